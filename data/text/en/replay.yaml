verified: "{file}: OK, {n} {n:stroke|strokes} played again with the same result"
failed: "{file}: FAILED, stroke {n} differs: {what}"
stored: "stored:   {ruling}"
replayed: "replayed: {ruling}"
exported: Stroke {n} is written to {file}
differs:
  ruling: the ruling is not the stored one
  rules: other paragraphs are cited
  state: the turn, or a ball's progress, is not the stored one
  stop: "{ball} stops {mm:.1f} mm from where the trace has it"
  spot: "{ball} is left {mm:.1f} mm from where the trace has it"
  path: "{ball} takes another path"
  events: the contacts and crossings are not the stored ones
  swing: the swing is not the aim and speed plus the hand's error

work: {opening: Opening the replay, verifying: Verifying, drawing: Drawing the stroke}
failure: {opening: This file cannot be replayed, drawing: The picture was not saved}
no_strokes: "{file} holds no strokes."

attempt:
  strike: "{ball} plays"
  free: "{ball} takes croquet"
  foot: "{ball} takes croquet from under the foot"
  called: "{played}, calling “{call}”."
  uncalled: "{played}, with no call."
outcome:  # of the findings that have no headline on the lawn
  nothing: No point
  refused: Refused
  passed: Pass
  touched: Touch
  conceded: Conceded
  out_of_turn: Out of turn
  out_of_turn_late: Out of turn
  free_stroke: Croquet
  free_stroke_unmoved: Croquet
  free_stroke_of_rover: Croquet
  foot_stroke: From under the foot
  hoop_knocked: Knocked through
pair: "{one} and {other}"
against: "{red} vs {black}"
result: {unfinished: Unfinished, won: "Won by {side}"}
months: January February March April May June July August September October November December
date: "{day} {month} {year}, {time}"

stroke_of: Stroke {n} of {of}
stroke_tip: "Stroke {n}: {outcome}"
clock: "{t:.2f} s"
speed: "{n:g}×"
transport:
  previous: Previous stroke · Left arrow
  next: Next stroke · Right arrow
  pause: Pause
  resume: Play
  again: This stroke again
event:
  ball: "{t:.2f} s: {ball} hits {other}"
  leg: "{t:.2f} s: {ball} hits a hoop's leg"
  peg: "{t:.2f} s: {ball} hits a peg"
  cross: "{t:.2f} s: {ball} passes between a hoop's legs"
  out: "{t:.2f} s: {ball} crosses the boundary"
action:
  trails: Trails
  follow: Camera follows
  save_shot: As a shot
  save_scenario: As a scenario
  gif: As a GIF
  png: As a PNG
  play_on: Play on from here
  practice: Practise it
  save: Save…
tip:
  practice: Open this stroke in Practice, aimed as it was
  clock: Time since the mallet struck. Comma and full stop step it; the up and down arrows change the speed.
  save_shot: Keep this stroke as a replay of its own
  save_scenario: Keep this position, stroke and ruling as a file for Practice and the referee command
  gif: A moving picture of this stroke
  png: A picture of the balls' paths
play_on:
  text: A new game goes on from this position. The one you are watching stays as it is.
  before: Before this stroke
  after: After this stroke
shot_title: "{outcome}: stroke {n} of {source}"
picture_name: "{sides}, stroke {n}, {outcome}"
saved:
  shot: {title: The shot is saved, text: "It is listed under Past games. To share it, send this file:"}
  picture: {title: The picture is saved, text: "You will find it here:"}
  scenario:
    title: The scenario is saved
    text: "Open it in Practice, or give it to “croquet-sim referee”:"
  scenario_differs:
    title: The scenario is saved
    text: "Played again now, this stroke does not end as the replay shows. The scenario expects the new result:"

list:
  title: Past games
  section: {all: All, games: Croquet, cards: Cards, shots: Shots, examples: Examples}
  kind: {cards: Finished, shots: Saved shot, examples: Example}
  hint: Every game is saved here as you play. To watch a friend's, drop its file on this window.
  empty:
    all: Nothing is saved yet.
    games: No games yet. Each is saved from its first stroke.
    shots: No shots yet. In any replay, choose “Save…”.
    examples: The examples are missing from this installation.
    cards: No card games yet.
  strokes: "{n} {n:stroke|strokes}"
  damaged: Damaged
  newer: From a newer version
  watch: Watch
  continue: Continue
  rename: Rename
  delete: Delete
  new_name: Name this replay
  delete_title: Delete this for good?
  delete_text: “{name}” will be gone for good.
  unchanged: Nothing was changed
  in_use: This game is being played in another window.
  review: Review
example:
  break: Through the mousetrap in one turn
  rover: A rover at work
  oil: A matter of millimetres
told: This stroke was told in words.
page: {story: Story, stroke: Replay, figures: Figures}
saving: Save this stroke
score:
  won: "You won {first} : {second}"
  lost: "You lost {first} : {second}"
  winner: "{side} won {first} : {second}"
  unfinished: "Unfinished, {first} : {second}"
