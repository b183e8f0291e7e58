metres: "{n:g} m"
degrees: "{n:.1f}°"
tick: "{n:g}"
call: "Call: {call}"
no_call: No call
change_call: Change the call
as_aimed: From the aim
done: Done
strength: Strength
strokes_left: Strokes left
referee: Referee
first_stroke: "First stroke: {name}."
to_play: "{name} to play."
free_stroke: Free stroke
foot_stroke: Foot stroke
odds_tip: The referee's rulings on {n} trial strokes, each with this player's hand error. The patch on the lawn is where they stop.
verdict: {made: made, clean: clean, stuck: stuck, missed: missed, foul: foul}
hint: Hint
undo: Undo
pass: Pass
menu: Menu
replay: Replay
main: {wait: Waiting, swing: Swing, strike: Strike, take_aim: Aim, done: Done, skip: Skip, skip_bots: Skip ahead}
kind:
  hoop: {title: Hoops, note: "in order; 1 stroke each, the mousetrap 2"}
  roquet: {title: Roquet, note: hit a ball directly and take croquet}
  drive: {title: Drive, note: knock your partner through its hoop}
  stake: {title: Stake, note: knock an opponent on to its home peg}
  release: {title: Release, note: knock a mouse out of the trap}
  touch: {title: Touch, note: a ball that you will touch on the way}
  chain: {title: Chain, note: one ball knocks another}
  oil: {title: Oil, note: a ball stops in a hoop}
prompt:
  place_opening: Click to aim, or move your ball in the box
  place_croquet: Drag each marker to where its ball should stop
  hampered: "A ball is in the way: only green is fair"
  marker_held: Shift is finer, Esc cancels
  marker_keys: Arrows move the marker, M takes the next
  marked: Strike, or drag a marker
  nearest: No stroke stops on both, so this is the nearest
  aim: Click where the ball should stop
  get_out: "Stuck in the hoop: knock the ball out backward"
  get_out_of_trap: "Stuck in the trap: go out by a gate behind"
  release_holds: Shift is finer, Esc cancels
  release_strikes: Let go to strike
  held: Space strikes. Arrows trim the aim
  pick: Click the things that will happen, in their order. Whatever is dim is forbidden, and says why.
  hinting: Looking for the best stroke… Esc stops it.
  hint: "Hint: {reason}"
  thinking: "{name} is thinking…"
  bot: "{name}: {reason}"
  showing: A click skips
  replay: The last stroke again
  for_position: The figure is for the next point, from there
warning:
  push: "That would be a push: another ball lies just ahead. Aim more to one side."
  other_ball: The mallet would touch the ball behind. Aim another way.
  wrong_way: The ball would pass backward through a hoop, which is a foul.
  left_oil_forward: The ball would leave oil forward, which is a foul. Knock it out backward.
  left_mousetrap_forward: The ball would leave the mousetrap forward, which is a foul. Knock it out backward.
  uprooted: So hard a stroke would uproot the hoop, and be played again.
  foot_slipped: So hard a stroke would slip from under the foot, and end the turn.
  killed: The ball would touch a dead opponent, and have to start again.
  staked: The ball would hit its home peg too early, and have to start again.
  in_oil: The ball would stop inside the hoop and be stuck in oil. To run a hoop, aim well past it.
  mouse: The ball would stop inside the mousetrap and be stuck. To run it, aim well past it, along its diagonal.
this_stroke: This stroke
read_rule: Read §{n} in the rules
clear_title: Just clear
clear_sentence: The ball is clear of the hoop, so it is not stuck
handle_touches: A mallet handle laid along the legs touches {ball} by {n:g} mm, so the ball has not cleared the hoop.
handle_clear: A mallet handle laid along the legs misses {ball} by {n:g} mm.
why:
  uprooted: A ball struck a leg too hard. The hoop is set up again, and there is no penalty.
  push: A stroke is one clean blow. With another ball so close ahead, the mallet stays on the ball.
  side: Only the end of the mallet's head may strike the ball.
  handle: Only the end of the mallet's head may strike the ball.
  other_ball: The mallet may touch no ball but the striker's, and no ball is moved aside to make room.
  wrong_way: Only a rover may pass a hoop against its way. Go round the hoop to get behind it.
  left_oil_forward: A ball in oil counts as behind its hoop, and must come out on that side.
  left_mousetrap_forward: A mouse that frees itself must come out by one of the two gates behind it.
  killed: From the far peg until its next hoop a ball is dead, and any opponent that touches it starts again.
  staked: Only a rover finishes at the home peg. Any other ball that hits it starts again from hoop 1.
  foot_slipped: The stroke was too hard for the foot to hold the ball.
  in_oil: The ball stopped between the legs, so it has not run the hoop.
  mouse: A mouse waits until another ball knocks it clear.
  mouse_self_release: As agreed for this game, a mouse may knock itself out backward, which takes its turn.
result:
  score: The match stands at {red} – {black}. The teams now change ends.
  final_score: The match ended {red} – {black}.
  next_game: Next game
  rematch: Play again
replay_last: Watch the last stroke again
touch: Touch the ball (uses a stroke)
concede: Concede the game
concede_title: Concede the game?
concede_text: "{name} gives up this game, and the other side wins it."
leave: Save and leave
exit: Leave
controls_title: Controls
controls:
  mouse: Mouse or trackpad
  pull: Drag from the ball | Pull back to aim and set the strength
  point: Click or drag | Point to where the ball should stop
  thing: Hoop, peg or ball | Point at it, on the lawn or the map, to aim through it
  marker: Drag a marker | In croquet, say where that ball should stop
  fine: Shift + drag | Move the aim finely, even on to a hoop or ball
  wheel: Wheel, Shift + wheel | Trim the angle by 0.1°, or the strength
  cancel: Right click | Cancel the aim; again to pick the ball up
  zoom: Wheel, Ctrl + wheel | Zoom (with Ctrl while aiming)
  pan: Middle or Shift + right drag | Move the view
  keys: Keyboard
  arrows: Arrows | Turn by 0.1° (1° with Shift); harder, softer
  next: N | Aim at the next point, then at each ball
  strike: Space, X, Esc | Strike; click or swing; cancel or menu
  call: C, then Tab and Space | Change the call
  foot: F, B | Foot or free stroke; place the ball again
  roll: "M; [ and ] | Move a marker by the arrows; turn the dial"
  hint: H, U, Ctrl+Y, P, T | Hint, undo, redo, pass, touch
  replay: R, L, I | The last stroke again; the log; the details
  view: V, Z | Look along the stroke; the plan
  rules: F1, K, F11 | Rules, controls, full screen
  turn: Right drag | Turn and tilt the view
  camera: Q, E, +, −, W A S D | Turn, zoom and move the view
due: "{point:@bare}"
croquet: Croquet stroke
for_position: For position
odds: Odds
details: Strength, odds, loupe and log
pass_turn: Pass the turn
