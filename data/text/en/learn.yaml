the_game: Take your ball through 14 hoops, out to the far peg and back, and hit your own peg first. Each lesson takes a minute.
finished_of: "{n} of {of} finished"
begin: Start
play_a_game: Play a game
game_about: Three lessons are enough. Other rules are explained as they come up.
skip: Skip to the game
play_clicking: Play, clicking
play_swinging: Play, swinging
back_to_game: Back to the game
take_lesson: "Lesson: {title}"
take_on: "Next: {level}"
heading: "Lesson {n}: {title}"
show_me: Show me
retry: Retry
try_again: Try again
next_task: Next
next_lesson: Next lesson
well_done: Well done
lesson_done: Lesson finished
not_quite: Not quite
shown: Here is one way. Now strike
good_aim: That will do it. Now strike
let_go: That will do it. Let go.
not_yet: This will not do it yet. Aim again, or try it
set_out: The balls have been set out for this task.

lesson:
  aiming:
    title: Aiming
    about: Two ways to aim, and your first hoop.
    point:
      do: Click inside the white ring, then press Strike.
      done: You point to where the ball should stop, and the strength follows.
      tip: The ball has to stop inside the ring. Click in its middle.
    pull:
      do: Or drag back from the ball, like a catapult, until the ring turns green.
      done: The farther you pull, the harder the stroke. Aim whichever way you like.
      tip: Press on the ball, and pull away from the ring.
    hoop:
      do: Now run the gold hoop. Aim through it, and well beyond.
      done: Your first hoop! The gold one is always your next.
      tip: Aim behind the hoop, so that the dashes pass between its legs.
  opening:
    title: Hoops
    about: How a game starts, and how a turn goes on.
    first:
      do: A game starts at your peg. Run hoop 1, and stop before hoop 2.
      done: A hoop earns you another stroke.
      tip: Click on the grass halfway between hoops 1 and 2.
    second:
      do: It is still your turn. Run hoop 2.
      done: Run the hoops in order, out to the far peg and back. First home wins.
      tip: Click on the hoop itself, and the aim goes through its middle.
  swing:
    title: The swing
    about: Strike with your own hand, if you like.
    through:
      do: Aim at the ring and press Strike. Then hold the button, draw back, and push through the ball.
      done: That was your own swing. Its pace gave the strength.
      tip: Draw back to the mark, then push smoothly, at the pace of the gold dot.
    straight:
      do: Swing through the gold hoop. Keep the mallet in its lane.
      done: Swing, or just click and trust to chance. X switches at any stroke.
      tip: Aim well beyond the hoop, and push straight along the lane.
  slopes:
    title: Reading a slope
    about: A real lawn is never level. Allow for it.
    across:
      do: The specks drift downhill. Click in the ring and see the path curl away. Then aim uphill of it, against the specks, until the path ends in the ring.
      done: Pointing gives the stroke for a level lawn, and the slope does the rest. A ball bends most as it slows, in the last of its roll.
      tip: Move the pointer against the specks, and a little nearer. Watch where the path ends, and not the pointer.
    down:
      do: Now the guide is short, and you judge for yourself. The next ring is straight downhill, so stop the ball in it with less strength than it seems to need.
      done: Downhill a ball runs about a sixth further here, and uphill it stops that much short. A ball that has stopped never rolls away.
      tip: Point about half a metre short of the ring.
    hoop:
      do: Hoop 3 lies across the slope. Aim well past it, and a little uphill of its middle.
      done: The firmer the stroke, the less it bends. To read the ground yourself in a match, choose the short guide.
      tip: Point well beyond the hoop, so that the ball is still quick when it gets there.
  calls:
    title: Calls and extra strokes
    about: Say what the stroke will do, and earn more strokes by doing it.
    double:
      do: Before a stroke you say what it will do. This call, in the bar below, follows your aim. Put the ball down and run hoops 1 and 2 in one stroke.
      done: Two hoops called and run earn two strokes, which is the most you can hold. Had you run only one of the two, it would have counted, but the failed call would have ended your turn.
      tip: Put the ball in line with both hoops and aim beyond the second. The call must read “hoop 1, hoop 2”.
    position:
      do: Hoop 3 cannot be run from here. Spend one of your two strokes on getting into the ring in front of it.
      done: "That is what two strokes are for: one to take position, and one to run the hoop. They never add up: what a new hoop earns replaces what you had."
      tip: Click in the middle of the ring. This stroke needs no call.
    silent:
      do: See what silence costs. Aim through hoop 3, click the call in the bar below, choose “No call” and “Done”, and strike.
      done: An uncalled hoop counts, but it earns no stroke and ends the turn. So call every hoop that you expect to run. The proposed call does that for you.
      tip: The ball must run hoop 3 with no call. After aiming, click the call in the bar below and choose “No call”.
  oil:
    title: Oil
    about: A ball that stops inside a hoop is stuck.
    stick:
      do: Make a beginner's mistake on purpose. Strike so gently that the ball stops right between the legs of hoop 6.
      done: The ball is in oil. If a mallet handle laid along the legs touches it, it has not run the hoop, and the turn ends.
      tip: Click exactly between the two legs. The up and down arrow keys make the stroke a little harder or softer.
    back:
      do: A ball in oil may only come out backward. Knock it half a metre back, the way it came.
      done: Getting out took the whole turn. Knocking the ball out forward would have been a foul, and it would have gone back into the hoop.
      tip: Aim to the left, away from the next hoop. Forward is a foul, and too soft a stroke leaves the ball in oil.
    through:
      do: Now run hoop 6 firmly, so that the ball rolls well clear.
      done: Oil costs you the rest of one turn and all of the next. So when in doubt, strike a hoop a little harder.
      tip: Aim through the middle of the hoop, at a spot half a metre behind it.
  mousetrap:
    title: The mousetrap
    about: The crossed hoops in the middle pay double.
    line-up:
      do: Point 4 is the mousetrap, two crossed hoops that are run on the diagonal. Line up for it by stopping in the ring.
      done: From here the way is straight in by one gate and out by the opposite one. Leaving by a side gate counts for nothing.
      tip: Click in the middle of the ring. The mousetrap is narrow, so a straight approach matters.
    run:
      do: Run the mousetrap. Aim through its very centre, and firmly, so as not to stop inside.
      done: The mousetrap earns two strokes. Until now your ball was a lamb, which may neither roquet nor be roqueted. On the way home you cross on the other diagonal.
      tip: Drag until the dashes pass through the centre without touching a leg, and end well beyond.
  mouse:
    title: The mouse
    about: Caught in the trap, and rescued by a partner.
    stick:
      do: "This is doubles: Red and Yellow against Black and Blue. Get caught on purpose: make Red stop inside the mousetrap."
      done: Red is now a mouse. It misses every turn until another ball knocks it clear. In singles the players may agree that a mouse gets itself out backward, as from oil.
      tip: Click the very centre of the mousetrap, so that the ball stops there.
    release:
      do: Now you play Yellow, Red's partner. Knock Red out of the trap. That takes a hard stroke, so aim through Red and far beyond.
      done: Red is free, and stays where it stopped. Whichever way it leaves, a freed mouse has made the mousetrap if that was its next point.
      tip: Aim straight through Red, at a spot two or three metres behind it. A mouse that is only nudged goes back.
  knocks:
    title: Knocked balls and out
    about: What goes back, and what happens at the line.
    knock:
      do: Black is in your way. Try knocking it aside, and watch what the referee does.
      done: A ball that is merely knocked goes back to its spot. To move another ball for good you need the right call, such as a drive or a roquet. Those come next.
      tip: Aim through Black, at a spot well behind it.
    out:
      do: Now send your own ball over the white line.
      done: A ball that goes out is placed a mallet head inside the line. Any hoop that it ran counts, but the turn ends, even with a stroke in hand.
      tip: Aim at the darker grass beyond the white line.
  drive:
    title: Driving a partner
    about: Knock your partner through its hoop.
    drive:
      do: Your partner Yellow lies in front of its hoop. Drive it through by aiming through Yellow, at a spot half a metre beyond the hoop. The call will read “drive Yellow”.
      done: A called drive stands. Yellow has made its hoop without using a turn, and you get one more stroke. Without the call Yellow would have gone back.
      tip: Hit Yellow full in the middle. Drag to change the strength until Yellow gets through and your own ball stays out of oil.
    follow:
      do: Hoop 6 is your own next hoop too. Use the extra stroke to run it gently, stopping short of Yellow.
      done: Two balls through in one turn, and you still have a stroke. In doubles, partners gain by keeping together.
      tip: Aim just beyond the hoop, far enough to be clear of oil.
  roquet:
    title: Roquet and croquet
    about: Hit another ball to win two strokes.
    hoop:
      do: You may roquet only on the stroke straight after a hoop. So first run hoop 5, gently.
      done: Now you may roquet any ball that is at least a mallet handle (0.8 m) away, unless it is a lamb, dead, in oil or a mouse.
      tip: Aim through hoop 5, at a spot a little way behind it.
    roquet:
      do: Roquet Black. Aim straight at it and a little beyond. The call will read “roquet Black”.
      done: A roquet is a called, direct hit on one ball. That ball stays where it stops, and you get two strokes. Miss, and the turn is over.
      tip: The dashes must reach Black before they touch anything else, and the call must be the roquet.
    croquet:
      do: Now take croquet. Click to put your ball against Black, on the side away from the ring. Then click in the ring and strike, so that both balls move.
      done: That was the croquet stroke. Black moved, so you keep your second stroke. With practice you can take position and send an opponent far away at once.
      tip: Your ball must stop in the ring, and Black must move. Put your ball behind Black and a little to one side, then click in the ring.
    onward:
      do: Use the second stroke to run hoop 6.
      done: "Hoop, roquet, croquet, hoop: the new hoop gives you the right to roquet again. This is how strong players go far in one turn."
      tip: Aim through the middle of hoop 6, at a spot well behind it.
  dead:
    title: The far peg and dead balls
    about: At the turn for home, your ball is dangerous.
    peg:
      do: After hoop 7 comes the far peg. Hit it; it needs no call.
      done: The peg earns one more stroke, and the way now leads home. Until it runs hoop 8 your ball is dead, and dangerous to opponents.
      tip: Aim through the foot of the peg, at a spot just behind it.
    kill:
      do: An opponent that touches a dead ball, or is touched by one, starts all over again. Touch Black.
      done: Black had only two hoops left, and now it starts again from hoop 1. Partners are safe. Keep well away when your opponent is about to make the far peg.
      tip: Aim through Black. Any touch will do.
    revive:
      do: Run hoop 8, which is hoop 7 from the other side, to bring your ball back to life.
      done: Your ball is alive again. From now on forward means towards home, and passing any hoop the other way is a foul.
      tip: Aim through the middle of the hoop, from right to left, and well beyond it.
  rolls:
    title: Splits and rolls
    about: Send two balls where you want them.
    split:
      do: Take croquet with the markers. Drag the red one into the ring before hoop 6, and the black one into the far ring. Then strike.
      done: The game found the placing, the aim, the strength and the roll. When no stroke can do both, it shows the nearest one.
      tip: Hold the button on a marker and drag it. By keyboard, M picks a marker and the arrows move it.
    hoop:
      do: Use your second stroke to run hoop 6. Click on the hoop itself, and the aim goes through its middle.
      done: The hoop lets you roquet again, and Black is waiting where you sent it.
      tip: Click on the hoop, see that the dashes clear both legs, and strike.
    roquet:
      do: Green corners mark a ball that you may roquet. Click on Black, and strike.
      done: You take croquet again. This time you will set the stroke by hand.
      tip: Click on Black itself, and see that the call is the roquet.
    roll:
      do: Click behind Black to put your ball down, with the dashes through the rings. Choose “Full roll” on the dial, click in the nearer ring, and strike.
      done: In a full roll both balls go nearly as far. A stop shot sends the other ball about four times as far as yours, and the very end of the dial eight times.
      tip: Choose “Full roll” before you aim, or Black will run far past. If the dashes miss the rings, press “By hand” and place again.
  rover:
    title: Rovers and staking
    about: The strongest ball of all, and the win.
    roquet:
      do: Red has run all 14 hoops, and is a rover. A rover needs no hoop before a roquet. Black is catching up, so roquet it, gently.
      done: A rover may pass any hoop either way, and never sticks in oil. It may also take croquet from under the foot, so that only the other ball moves.
      tip: Aim straight at Black and just beyond it.
    stake:
      do: Stake Black on its own peg. Choose “Foot stroke” below, put your ball behind Black so that the dashes cross the peg, then aim just beyond the peg.
      done: A ball that hits its own peg before it is a rover is staked, and starts again. That goes for your own ball too, so take care near home.
      tip: Choose “Foot stroke” first, since a free stroke ends a rover's turn. Black goes where the dashes point when you put your ball down.
    home:
      do: You have one stroke left. Roll the whole way home, into the ring.
      done: A rover need not finish at once. In doubles it often stays on the lawn, to help its partner and hinder the other side.
      tip: Click in the middle of the ring, and see that the dashes meet no hoop on the way.
    finish:
      do: Hit your own peg to finish.
      done: You have won! A side wins when all its balls have finished. You now know the whole game.
      tip: Aim through the foot of the peg, at a spot just behind it.

saved: "Saved as a scenario: {path}"
too_hard: "The right way, but too hard: the ball rolled past the ring."
too_soft: "The right way, but too soft: the ball stopped short of the ring."
