"""The kinds of player that can take a seat, in either game."""

HUMAN = "human"
REMOTE = "remote"  # a guest's seat, while a network game is set up; in the game itself a guest is `HUMAN`
RANDOM = "random"  # a bot that plays any fair move; it is a yardstick, and the window does not offer it
OWN = "own"  # a user's function. A file keeps only this word and a name, so opening one runs no code
OWN_FORM = "FILE.py:FUNCTION"  # how the command line names one
STAND_IN = "club"  # the level that plays on for one that has failed
CROQUET_LEVELS = ("easy", "club", "expert", "master")  # that a set-up offers
BOT_LEVELS = ("easy", "casual", "keen", "club", "veteran", "expert", "master")  # with the tour's steps
HABITS = ("rushing", "creeping", "hard_hitting", "blocking", "roqueting", "staking")  # of a croquet bot
CARD_LEVELS = ("easy", "club", "expert")
PLAYER_KINDS = (HUMAN, *BOT_LEVELS, RANDOM, OWN)  # all who can have played a game
SEAT_KINDS = (HUMAN, REMOTE, *BOT_LEVELS, RANDOM)  # all for whom a host can set a seat

# Each croquet level's usual hand.
HAND_OF = {
    "easy": "beginner",
    "casual": "casual",
    "keen": "club",
    "club": "club",
    "veteran": "veteran",
    "expert": "expert",
    "master": "expert",
}

BALL_COLOURS = ("red", "black", "yellow", "blue", "green", "orange", "pink", "white")  # to choose from (§2)
STRIPED = "striped"  # in place of a colour: a ball of the set that is marked with one to four stripes
