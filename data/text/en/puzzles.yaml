about: Reach the goal in one turn. Your hand is steady, and any way counts.
solved_count: "{n} solved"
daily: Puzzle of the day
daily_done: Solved. There is a new one tomorrow.
streak: "{n} {n:day|days} running"
level: {easy: Easy, medium: Medium, hard: Hard, own: From your games}
none_of_your_own: Review a game that you have played, and your mistakes will come here as puzzles.
kept: "{n} {n:mistake|mistakes} from this game {n:is|are} now among your puzzles."
heading: "Puzzle {n} · {level}"
in_hand: "{n} {n:stroke|strokes} in hand"
own_task: Find a better stroke for {ball} than the one in your game.
good_aim: This stroke reaches the goal.
goal:
  this_turn: "{what} this turn."
  plain: "{what}."
  both: "{first} and {last}"
  partner: your partner {ball}
  hoop: run {point}
  hoops: {2: run two hoops, 3: run three hoops, 4: run four hoops, many: "run {n} hoops"}
  peg: hit {point}
  drive: get {ball} through {point}
  drive_peg: send {ball} on to {point}
  stake: stake {ball} on its own peg
  kill: send {ball} back to the start
  trap: leave {ball} in the mousetrap
  oil: leave {ball} stuck in a hoop
  free: free {ball}
  finish: finish {ball}
  ring: stop {ball} in the ring
  roquet: roquet {ball}
  keep: keep the turn
  win: win the game
mark: {stake: "{ball}'s peg", drive: "{ball}'s hoop"}
idea:
  rush: The roquet can send the other ball to a better spot.
  send: Roquet first, and croquet will send the ball just where you choose.
  split: One croquet stroke can do a job with each ball.
  peel: A croquet stroke can send your partner through its hoop.
  double: Two hoops in one stroke earn two more strokes.
  spare_stroke: Spend one stroke on getting into position.
  croquet_position: The croquet stroke can take you to the front of the hoop.
  rebound: A ball is dead as soon as it leaves the far peg, and kills what it hits.
  hoop_release: One stroke can make a point and free the mouse.
  cut: A ball that is hit off centre goes off at an angle.
  in_off: Glance off the other ball.
  stake: Send an opponent on to its own peg.
  kill: A dead ball's touch sends an opponent back to the start.
  trap: Send an opponent into the mousetrap.
  drive: Driving your partner through its hoop earns a stroke.
  release: Knock your partner out of the mousetrap.
  roquet: A roquet earns a croquet stroke.
  croquet_hoop: The croquet stroke itself can run the hoop.
  slope: The slope bends the ball, so aim off.
  off_the_leg: A hoop's leg can turn the ball your way.
hint: "Hint: {hints}"
enough: "It can be done in {n} {n:stroke|strokes}."
call_hint: "Begin with the call: {call}."
no_call_hint: The solution calls nothing.
solution: Solution
watch: Watch again
played: Your game
retry: Try again
take_back: Undo a stroke
next: Next puzzle
skip: Another puzzle
done: Done
weighing: Weighing your stroke…
solved: Solved
own_way: You found a way of your own.
length: You took {n} {n:stroke|strokes}, and our solution takes {of}.
uncounted: You had seen the solution, so it will count when you come back to it.
missed: Not this time
no_change: A stroke that changes nothing is no answer.
chance:
  answer: Yours wins {answer:.0%} of the time, and the solution {solution:.0%}.
  other: The solution wins {solution:.0%} of the time, and the stroke in your game {obvious:.0%}.
watching: {solution: The solution, obvious: The stroke in your game}
