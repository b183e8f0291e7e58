# A bot of one's own, named on the command line as FILE.py:FUNCTION.
failed: "the bot {bot} {cause}"
unreadable: "cannot be loaded: {why}"
no_function: "cannot be loaded: its file has no function '{name}'"
raised: "raised {said}"
raised_at: "raised, at line {line}, {said}"
not_a_stroke: "returned {found}, and a stroke is a dict of a scenario's keys"
bad_stroke: "returned a stroke that cannot be read: {why}"
not_its_own: "returned a stroke with 'swing', 'by' or 'fault', which are not a player's to choose"
refused: "was refused {n} times in a row. The last time: {why}"
not_named: is not seated, since a saved game runs no code. Only the command line can name such a bot
only_croquet: plays croquet, and this is a game of cards
stopped: "{error}\nThe game so far is in {file}"
stands_in: "The club bot plays on, because {error}"
title: The bot cannot go on
leave: Leave
stand_in: Seat the club bot
again: Reload it
