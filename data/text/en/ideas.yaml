times:
  tenths_0: less than once in twenty
  tenths_1: once in ten
  tenths_2: twice in ten
  tenths_3: three times in ten
  tenths_4: four times in ten
  tenths_5: half the time
  tenths_6: six times in ten
  tenths_7: seven times in ten
  tenths_8: eight times in ten
  tenths_9: nine times in ten
  tenths_10: nearly every time
attack:
  roquet: "{ball} can roquet {target}"
  restart: "{ball} can send {target} back to the start"
  hoop_first: "{ball} can run its hoop and then roquet {target}"
label:
  hits: "{ball} hits from here {times}"
  runs: "{ball} makes it from here {times}"
forgot-the-call:
  title: no call
  text: It runs {point} with no call. Called, the hoop pays another stroke.
misread-the-slope:
  title: misread the slope
  text: On level ground this stroke comes off {level}. Here the slope turns it, and it comes off {own}.
rolled-off-the-slope:
  title: misread the slope
  text: "On level ground this stroke leaves {point} to be made {level}. Here the slope takes the ball elsewhere: {own}."
foul:
  title: a foul
  text: This stroke is a foul {own}.
own-goal:
  title: back to the start
  text: This stroke sends a ball of its own side back to the start {own}.
into-the-mousetrap:
  title: into the mousetrap
  text: This stroke sticks in the mousetrap {own}, and the better one {better}.
into-oil:
  title: stuck in the hoop
  text: This stroke sticks in a hoop {own}, and the better one {better}.
left-in-reach:
  title: left within reach
  text: After this stroke {attack} {chance}. After the better one it is {better}.
off-line:
  title: the right idea, badly aimed
  text: As aimed, it comes off {own}. It could come off {better}.
too-risky:
  title: too risky for what it gains
  text: It comes off {own}, for a chance to win of {hit:.0%}, and a miss leaves {miss:.0%}. The safer stroke gives {safe:.0%}.
missed-win:
  title: a win was there
  text: The better stroke wins the game {better}, and this one {own}.
missed-restart:
  title: an opponent let off
  text: The better stroke sends an opponent back to the start {better}, and this one {own}.
missed-release:
  title: the partner left stuck
  text: The better stroke frees the partner from the mousetrap {better}, and this one {own}.
missed-roquet:
  title: a roquet was on
  text: The better stroke makes a roquet {better}, and this one {own}.
missed-double:
  title: two at once were on
  text: The better stroke makes two points at once {better}, and this one {own}.
missed-point:
  title: a point was there
  text: The better stroke makes {point} {better}, and this one {own}.
missed-drive:
  title: the partner left waiting
  text: The better stroke drives the partner through its hoop {better}, and this one {own}.
no-roquet-set-up:
  title: no roquet set up
  text: After the better stroke {attack} {chance}. After this one it is {own}.
hampered-mallet:
  title: no room for the mallet
  text: It stops where another ball is in the way of the mallet, so {point} is made {own}. After the better stroke it is {better}.
wrong-side:
  title: the wrong side of the hoop
  text: It stops behind {point}, which is then run {own}. After the better stroke it is {better}.
out-of-position:
  title: out of position
  text: From where it stops, {point} is made {own}. After the better stroke it is {better}.
hoop-left-open:
  title: a block was on
  text: "After this stroke {ball} makes {point} {own}. The better one gets in its way: {better}."
out-of-turn:
  title: out of turn
  text: "It was played out of turn: {ball} was to play."
unplayed:
  title: a stroke given up
  text: It gave up a stroke that was worth playing.
worth-the-risk:
  title: worth the risk
  text: "It comes off only {own}, but was right to try: success gives a chance to win of {hit:.0%} and a miss {miss:.0%}, against {safe:.0%} for the best other stroke."
set-up-roquet:
  title: set up a roquet
  text: It runs the hoop and stops where {attack} {chance}.
blocked-hoop:
  title: blocked a hoop
  text: "It gets in the way: {ball} would have made {point} {was}, and now makes it {now}."
read-the-slope:
  title: read the slope
  text: It allows for the slope, and comes off {own}. On level ground the same aim would come off {level}.
won:
  title: the winning stroke
  text: It wins the game, as it does {own}.
sent-back:
  title: sent back to the start
  text: It sends an opponent back to the start, which comes off {own}.
freed-partner:
  title: the partner freed
  text: It frees the partner from the mousetrap, which comes off {own}.
roquet:
  title: a roquet
  text: It makes the roquet, which comes off {own}.
double:
  title: two at once
  text: It makes two points at once, which comes off {own}.
point:
  title: a point made
  text: It makes {point}, which comes off {own}.
drove-partner:
  title: the partner driven on
  text: It drives the partner through its hoop, which comes off {own}.
took-position:
  title: in position
  text: From where it stopped, {point} is made {chance}.
best-stroke:
  title: the best stroke
better-stroke:
  title: there was a better one
unlucky:
  title: unlucky
mishit:
  title: a mishit
lucky:
  title: lucky
turning-point:
  title: the turning point
gave-a-point:
  title: an easy point given
  text: "After this stroke {ball} makes {point} {own}. The better one moves it away: {better}."
partner-not-helped:
  title: the partner not helped
  text: After the better stroke {ball} makes {point} {better}. After this one it is {own}.
ends-the-turn:
  title: the turn given away
  text: This stroke keeps the turn {own}, and the better one {better}.
