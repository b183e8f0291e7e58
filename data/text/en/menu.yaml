title: Cr*quet
play: Play croquet
new_game: New game
play_again: Play again
cards_for: "Cards, {n} players"
not_recalled: "The last set-up could not be read. {cause}"
deck_not_recalled: "The last deck could not be read, so the built-in one is chosen. {cause}"
match_stands: "the match is at {red} : {black}"
strokes_played: "after {n} {n:stroke|strokes}"
friend: Play a friend
practice: Practice
cards: Squid Tug-of-War
settings: Settings
rules: Rules
quit: Quit
learn: Learn
past_games: Past games
first_lessons: Three short lessons
start_tour: Start the tour
continue_tour: Continue the tour
tour_finished: Every star of the tour is yours
with_a_friend: A game with a friend online
record: Your record
rating: "Rating {n}"
wins: "{n} {n:win|wins} in {of} {of:game|games}"
puzzle: Today's puzzle
puzzle_solved: Today's puzzle is solved
start: Start
singles: Singles
doubles: Doubles
kind: {easy: Easy bot, casual: Casual bot, keen: Keen bot, club: Club bot, veteran: Veteran bot, expert: Expert bot, master: Master bot}
who: {human: Someone here, bot: A bot, remote: A friend online}
join: Join a friend's game
own_court: Your own court
rated_court: A rated game is played on the standard court
terms: More terms
terms_title: The terms of the match
usual_terms: The usual terms
more_terms: "and {n} more"
option_off: "{option}: off"
hand: {beginner: Shaky, casual: Unsure, club: Ordinary, veteran: Sure, expert: Steady, none: Perfect}
hand_of: "{name}'s hand"
has_hand: "{name}: {hand} hand"
hand_note: A shaky hand strays by about 3°, an ordinary one by 1.5° and a steady one by 0.75°. Give the stronger player the shakier hand.
guide: {all: Path and odds, contact: First contact, short: Short, none: None}
one_game: One game
three_games: Best of three
toss: Toss
west_end: Left end
east_end: Right end
first_stroke: First stroke
toss_won: "{team:@player} won the toss"
toss_choose: The winner takes the first stroke or picks an end (§6). Whoever picks an end plays second.
toss_bot: The winner may take the first stroke or pick an end (§6), and takes the first stroke.
lawn:
  rough: Slow lawn ({n:g})
  garden: Garden lawn ({n:g})
  club: Club lawn ({n:g})
  fast: Fast lawn ({n:g})
option:
  calls: Calls
  calls_note: Say what the stroke will do; only a called hoop earns a stroke (§9)
  strict_calls: Strict calls
  strict_calls_note: Any failed call ends the turn, even with a stroke in hand (§9)
  self_release: Self-release
  self_release_note: A ball stuck in the mousetrap may get itself out; singles only (§22)
  mallet_faults: Fouls of the mallet
  mallet_faults_note: A push, or the mallet on another ball, ends the turn (§11, §14)
  uncalled_staking: Staking without a call
  uncalled_staking_note: An opponent knocked on to its home peg is staked, called or not (§26)
  dead_kills_partner: A dead ball kills its partner
  dead_kills_partner_note: Not only opponents start again after its touch; doubles only (§27)
  croquet_may_miss: Croquet may miss
  croquet_may_miss_note: The second stroke is kept even if the croqueted ball did not move (§25)
  hoop_after_roquet: A hoop after a roquet
  hoop_after_roquet_note: A hoop that is run after a roquet counts, but earns no stroke (§25)
  dead_ball_limit: Dead for three turns at most
  dead_ball_limit_note: After three turns it comes back to life, so it cannot lie in wait for ever (§27)
house_rules: House rules
house_rules_agreed: "House rules: {n}"
house_rules_note: The rulebook leaves these open. Turn on what your club plays.
house_rules_brief: Where your club reads the rules otherwise
ball_title: Choose the ball
striped: The striped set
striped_note: Everyone plays with plain wood, marked with one to four stripes (§2)
system_language: As the system
for_new_matches: offered for new matches
times: "{n:g}×"
setting:
  best_of: Match
  first: First stroke
  red_home: "{red} starts from"
  lawn: Lawn speed
  guide: Aim guide
  hand: Hand
  bot_pace: Pace of the bots
  language: Language
  animation_speed: Animation speed
  volume: Knocks and chimes
  full_screen: Full screen
  full_screen_note: F11 or Alt+Enter switches it anywhere
  strike_on_release: Strike on release
  strike_on_release_note: Letting go of a drag plays the stroke at once
  follow_stroke: Follow the stroke
  follow_stroke_note: The camera goes after the balls
  garden_volume: Wind and birds
  still_camera: Still camera
  still_camera_note: The whole court, and nothing moves the view but you
  details_open: Keep the details open
  details_open_note: Strength, odds, loupe and log stay beside the lawn
