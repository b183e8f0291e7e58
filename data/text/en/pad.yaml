# The score pad, for a game that is played with the box.
title: Score pad
game: "Game {n}  ·  deck: {deck}"
intro: >-
  Add the players in clockwise order, and type their names. Then enter each team from left to right, by a few letters or by picture.
prompt: "{player}: type a few letters of a card, then Enter. Enter alone goes to the next player"
prompt_last: "{player}: type a few letters of a card, then Enter. Enter alone starts the count"
other: A card that is not here
no_match: "The deck has no “{name}”. Type its strength after the name, as in “{name} 5”, and press Enter."
will_add: "Enter adds “{name}” as a card that the deck lacks. Put what its ability is worth in the correction."
strength: Strength now
adjust: Correction
cross: Cross (blocked)
gender: {man: Man, woman: Woman, none: Mythical}
remove: Take the card off the table · Backspace
drop: Remove this player
drop_tip: "{player} leaves, with any cards and points"
unknown: Other card
count: Count
correct: Correct the table
evening: "Evening: {n} {n:point|points}"
next_note: Adds these place points to the evening's and clears the table.
games: Game
sum: Sum
first: Plays first
make_first: Make first
starts: "{player} starts game {n}."
surplus: "{card}: the deck has only {copies}, and there are {n} on the table"
only_words: "{card}: the text is not counted. Type what it is worth, as in =4"
new: New evening
new_title: Start a new evening?
new_text: The table and everyone's points are cleared. The names stay.
typing: Type, then Enter
example:
  card: {keys: nur, text: "Nurse; → goes to the next match"}
  token: {keys: nur+3, text: With a token of +3}
  cross: {keys: nur!, text: With a cross}
  other: {keys: "7", text: "A card that the deck lacks, of strength 7"}
  adjust: {keys: 7=4, text: "The same, with 4 more for its team"}
long_row: A team can have at most {n} cards.
changed_elsewhere: The score pad was changed in another window. This one now shows that; please repeat your last change.
unsaved:
  title: The score pad is not saved
  text: "{cause}\nIf you leave now, the latest entries are lost. Try again, or save the pad in another folder."
  stay: Go on scoring
  saved_title: The score pad is saved
  saved_text: "{files}\nTo go on with this evening later, move it to {folder} as score-pad.yaml"
