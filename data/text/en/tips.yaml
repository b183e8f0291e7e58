lesson: Lesson
dismiss: Got it
route: Follow the gold badges out to the far peg and back. The first to hit their own peg wins.
opening: A ball that misses hoop 1 is taken off, and starts again on its next turn.
call: A hoop earns another stroke if you call it first, and your aim makes the call for you.
failed-call: A stroke that does not do all that was called earns nothing.
uncalled: A hoop that was not called counts, but earns no stroke.
oil: A ball that stops inside a hoop is in oil, and must come out backward.
mousetrap: The crossed hoops are the mousetrap. Run it firmly, on the diagonal, for two strokes.
mouse: A ball that stops in the mousetrap is a mouse, and is stuck until it is knocked clear.
knock: A ball that is merely knocked goes back to its spot.
out: A ball that crosses the line is put just inside it, and its turn ends.
wrong-way: Going backward through a hoop is a foul, so go round it.
drive: Call a drive and knock your partner through its hoop, and you both gain.
roquet: Straight after a hoop you may roquet. Aim at another ball, and a hit earns two strokes.
croquet: After a roquet you play from against that ball, and both must move.
far-peg: Now hit the far peg. It earns a stroke, and the way turns for home.
dead: From the far peg to its next hoop a ball is dead, and an opponent that touches it starts again.
killed: A ball that touches a dead opponent starts again from hoop 1.
staked: A ball that hits its own peg before its last hoop starts again.
rover: With every hoop run you are a rover. Hit your own peg to finish.
slope: This lawn is not level. A ball bends downhill, and most as it slows.
