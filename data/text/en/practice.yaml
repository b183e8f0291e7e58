retry: Retry
set_up: Set up
play: Play
go: Strike from here
prompt: Drag any ball, or click the lawn to put the chosen one there. Point at another ball to see whether it may be roqueted.
players: Players
retry_tip: Back to the position that you set up, with the same aim
game_over: Put a ball back on the lawn, or undo, to go on.
outward: Outward
homeward: Homeward
peg: {far-peg: far peg, home-peg: home peg}
next_tip: "Next point: {point:@bare}"
point: "{point:@bare}"
state_row: State
on_lawn: on the lawn
state:
  in-hand: Off the lawn, to start from hoop 1
  lawn: An ordinary ball, clear of the hoops
  oil: Stuck in its next hoop. Drag it into any other.
  mouse: Stuck in the mousetrap
  dead: Has made the far peg, but not the hoop after it
  rover: Has run every hoop, and has only its home peg left
  finished: Has hit its home peg as a rover
turn_tab: Whose turn
to_play: To play
strokes: Strokes
ran_hoop: Just ran a hoop
ran_hoop_tip: Its last stroke, in this turn, ran a hoop. That gives the right to roquet.
then_touched: then hit
takes_croquet: Must take croquet from
last_roqueted: Last roqueted
open: Open
save: Save
terms: Options
undo: Undo
save_position: Save the position
open_position: Open a position
name_it: A name for this position
saved: "Saved as a scenario: {path}"
shelf_told: "A stroke told in words · {balls}"
shelf_title: Saved positions
shelf_empty: Nothing has been saved yet.
shelf_note: "A scenario file can also be dropped on the window. These are kept in {folder}"
delete: Delete
delete_title: Delete this position?
delete_text: “{name}” will be deleted for good.
roquet:
  allowed: "{ball} may roquet {other}, for {n:one stroke|two strokes}."
  stuck: A ball that is stuck in a hoop must first get out, and may call nothing.
  "yes": may be roqueted
  "no": no roquet
