title: On a real lawn
referee:
  title: The referee
  note: Keeps your game stroke by stroke, and settles disputes by the rules.
court:
  title: Your court
  note: Enter the lawn that you have, and print a plan for setting it out.
  open: Choose or edit
pad:
  title: Squid Tug-of-War
  note: Count a game that you have played with the box.
keep: Keep a game
ask: Ask the referee
new_game: New game
new_question: New question
start: Start
names: Players
names_note: A player with a name gets the result in their record. Click a ball to change its colour.
recolour: Change the colour
begins: "{name} begins"
terms: "{court} · Options"
replace:
  title: Give up the unfinished game?
  text: Only one real game is kept at a time. The unfinished one will be forgotten, and will not count in the record.
unreadable: "The last real game could not be read. {cause}"
no_game: There is no real game to go on with.
leave: Leave. Everything is saved
save: Save this stroke as a scenario
correct: Correct the position
correct_how: Set a ball's next hoop, or whose turn it is. A ball that nobody has placed is drawn before its next hoop.
set_out: Set the balls out
set_out_how: Set the balls as they lay before the stroke. Drag them roughly into place, and give each its next point.
done: Done
tell_the_win: To end the game, tell the winning stroke, or a concession.
forfeit: misses a turn
so_far: Told so far
last: "{ball:@player}: {outcome}"
no_ruling_yet: Say what happened. The ruling will appear here, with the rules that it rests on.
recorded: The result is in the record, and the game is under Past games.
not_recorded: The game is under Past games. Only a player with a name gets a result in the record.
hoop: "{hoop:@bare}"
named_hoop: "“{name}”"
question:
  first: "{ball:@player} to play"
  out_of_turn: "{ball:@player} played out of turn"
  over: The game is over
  rarer: What happened, then?
  noticed: When was that noticed?
  who_concedes: Who gives up?
  which: Which one?
  other_call: Choose it, to see why it is not allowed
  distance: How far away was {other}?
  croquet: How was croquet taken?
  call: What was called?
  more_called: Was anything else called?
  foul: What was the foul?
  what_next: What did {ball} do next?
  anything_more: Is that all?
  at_a_hoop: What did {ball} do there?
  which_hoop: Which hoop?
  where: Where did {ball} stop?
  impossible: That cannot be
note:
  what_happened: What happened?
  two_strokes: Two strokes are left. What happened on the first?
  croquet: Croquet is due from {other}. What happened?
  stuck: The ball is stuck, and must first get out backward. What happened?
  blocked: "{other} lies in {point}, so there is no clear way through. What happened?"
  click_the_spot: If the exact spot matters, click it on the plan.
answer:
  ran_as_called: Called and ran {point}
  ran: Ran {point}
  ran_two: Ran {point} and {then}
  ran_and_peg: Ran {point} and hit {then}
  ran_two_as_called: Called and ran {point} and {then}
  ran_and_peg_as_called: Called and ran {point}, and hit {then}
  peg: Hit {point}
  nothing: Only rolled
  not_in: Missed the first hoop
  missed: Called {point} and missed
  roqueted: Roqueted {other}
  released: Knocked {other} out of the mousetrap
  missed_roquet: Missed a roquet on {other}
  stuck: Stuck in {point}
  out: Went out
  foot: Foot stroke on {other}
  free: Croquet, and both balls moved
  unmoved: "Croquet, but {other} kept still"
  got_out: Got out backward
  still_stuck: Is still stuck
  came_forward: Came out forward
  else: Something else…
  step_by_step: Tell it step by step
  knocked: Hit {other} with no call
  uncalled: Ran {point} with no call
  foul: A foul…
  pass: Passed the turn
  touch: The mallet only touched the ball
  by: "{other:@player} played out of turn"
  concession: A side gives up…
  concedes: "{team:@player}"
  at_once: At once
  late: After play had gone on
  far: A mallet's handle away, or more
  near: Nearer than a mallet's handle
  no_call: Nothing was called
  other_call: A call that is not here…
  whole_call: That was the whole call
  done: That is all. Give the ruling
  as_called: Everything that was called
  actor: Now about {other}
  touched: Touched {other}
  at_a_hoop: At another hoop or a peg…
  stopped: Stopped, or went out…
  hoop_ran: Went through a hoop…
  hoop_backward: Went backward through a hoop…
  hoop_stuck: Stuck in a hoop…
  leg: Hit a hoop's leg
  side_exit: Left the mousetrap sideways
  other_diagonal: The mousetrap, the other way across
  on_the_lawn: On the open lawn
  in_place: Where {other} had lain
group:
  roqueted: Roqueted a ball…
  missed_roquet: Missed a roquet…
  knocked: Hit a ball with no call…
  by: Someone played out of turn…
  actor: Now about another ball…
  touched: Touched a ball…
  call_hoop: A hoop…
  call_roquet: A roquet…
  call_drive: To drive a ball through…
  call_stake: To stake a ball…
  call_release: To release a mouse…
  call_touch: To touch a ball…
  call_chain: One ball to touch another…
  call_oil: A ball into oil…
fault:
  push: The ball was pushed
  side: Struck with the mallet's side
  handle: Struck with the handle
  other-ball: The mallet touched another ball
  uprooted: A hoop was uprooted
  slipped: The ball slipped from the foot
told:
  out_of_turn: "{ball:@player} played out of turn"
  call: "Called: {call}"
