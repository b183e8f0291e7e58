# The rules by paragraph, numbered as in the Stolypin Club's rulebook. A blank line parts two
# paragraphs, and one that begins with "* " is our reading. After a change: python -m tools.release.rules_doc
p0:
  title: The game in brief
  text: >-
    Take your ball through fourteen hoops in order: seven on the way out to the far peg, and seven on the
    way back to your home peg. The first team to bring all its balls home wins.

    A turn is one stroke. Say what you mean to do before you strike: a hoop that you called earns another
    stroke, and the mousetrap, the two crossed hoops in the middle, earns two.

    Striker: the ball that is being played.

    Forward: along the lawn towards the far peg until the ball has made it, and towards home after that.

    Oil: where a ball is when it stops inside a hoop (§21).

    Mouse: a ball that has stopped inside the mousetrap (§22).

    Lamb: a ball that has not yet made the mousetrap on its way out (§25).

    Roquet: a called hit on another ball. It is followed by a croquet stroke, played with the two balls
    touching (§25).

    Dead ball: one that has made the far peg but not the hoop after it. An opponent that touches it is a
    corpse, and starts again (§27).

    Rover: a ball that has run every hoop and has only its home peg left (§28). Any other ball is plain.
p1:
  title: Players and teams
  text: >-
    Singles is Red against Black. Doubles is Red and Yellow against Black and Blue.

    * In doubles the turn goes round in the order red, black, yellow, blue.
p2:
  title: Balls, mallets and the court
  text: >-
    Each player has one ball and one mallet of the same colour, and strikes that ball only. Players choose
    their colours, or take the set that is marked with one to four stripes.

    * The club gives no sizes, so these are ours. The standard lawn is 11 m by 5 m. A ball is 10 cm across
    and a hoop is 14 cm wide inside. A mallet has a handle of 80 cm and a head 20 cm long.
p3:
  title: The aim
  text: >-
    Go round the whole route (§19) and hit your home peg before the other side does.
p4:
  title: Games and the match
  text: >-
    A match is two games, with a change of ends between them, and a third if each side has won one. The
    players may agree to play a single game instead.

    * The sides take it in turn to have the first stroke of a game.
p5:
  title: Ends
  text: >-
    The sides start from opposite pegs, so one side's home peg is the other's far peg.
p6:
  title: The toss
  text: >-
    The players agree who starts and from which end, or they toss. Whoever wins the toss chooses either the
    first stroke or the end, and the other side gets the remaining choice.
p7:
  title: Passing
  text: >-
    You may pass. Your turn ends, with whatever strokes you still had.
p8:
  title: Playing out of turn
  text: >-
    If it is noticed at once, every ball goes back and the game goes on as though the stroke had not been
    played.

    If it is noticed late, the stroke is judged and stands, but it earns no further stroke. Whoever was due
    plays on, and the offender misses their next turn.
p9:
  title: Calls
  text: >-
    Before a stroke, call what it will do, in the order in which it will happen. You may call hoops, a
    roquet (§25), driving your partner (§23), staking an opponent (§26), releasing a mouse (§22), your ball
    touching another, one ball knocking on into another and, last of all, a ball stopping in oil. You may
    also call nothing. A peg needs no call.

    The call fails if any part of it does not happen, or happens out of order. Points that were made still
    count, but a failed call earns nothing.

    The players may agree to play with calls off. Whatever happens is then taken to have been called.

    * A call also fails if, before it is complete, your ball touches a ball that you did not name. In a
    croquet stroke you need not name the croqueted ball.

    * After a failed call the turn ends if you had called a roquet, or if your ball made a point. Otherwise
    you have only used one stroke, and keep a second if you had it. With strict calls agreed, every failed
    call ends the turn.

    * A call that the rules forbid, or that cannot come true, is refused before the stroke and costs nothing.
p10:
  title: The opening stroke
  text: >-
    A ball in hand is put down between its home peg and hoop 1, no nearer to the hoop than the length of a
    mallet handle. Unless the stroke runs hoop 1, the ball is picked up again and waits for its next turn.
    Stopping in the hoop is not enough.

    * The ball must be within 15 cm of the centre line, and must touch nothing.
p11:
  title: A fair stroke
  text: >-
    Hold the mallet as you like and hit as hard as you like, but strike your own ball cleanly with the face
    of the head. A push is a fault, and so is a stroke with the side of the head or with the handle.

    * It is a push to play towards a ball that is less than 2 cm away, aiming within 45° of it. A croquet
    stroke is not a push.

    * So that play cannot jam, this test and the one in §14 are not applied to a ball in oil, to a mouse, or
    to a ball that they would leave with less than 30° to aim in.
p12:
  title: An unfair stroke
  text: >-
    After a fault under §11 every ball goes back, nothing that the stroke did counts, and the turn ends even
    if you had another stroke.
p13:
  title: Touching your own ball
  text: >-
    Touching your ball with the mallet counts as a stroke, and the ball stays where it is. You may do it on
    purpose, to use up a stroke without leaving a good spot. It can use up a croquet stroke too.
p14:
  title: Touching another ball
  text: >-
    The mallet must not touch any ball but your own. If it does, every ball goes back.

    * The whole turn is lost.

    * The head lies straight behind your ball, along the line of aim. It touches any ball that is in that
    space.
p15:
  title: No moving balls aside
  text: >-
    No ball may be shifted or lifted to make room for a stroke.
p16:
  title: Knocked balls go back
  text: >-
    A ball that is knocked in a stroke goes back to its exact spot, and no hoop or peg that it met counts.

    These balls stay where they stop: the striker; a ball that was roqueted or croqueted, and one that it
    knocks as called (§25); a mouse that is freed (§22); and a ball that is driven (§23) or staked (§26) as
    called.

    * If a ball has stopped on the spot to which another goes back, it is moved the shortest way that leaves
    3 cm between them and is clear of everything else.
p17:
  title: Out of bounds
  text: >-
    A ball that goes out is put back on the lawn where it left, a mallet head's length inside the line, and
    the turn ends. Points that it made on the way still count.

    * A ball is out once its centre crosses the line.

    * The turn ends whichever ball went out, unless it was a knocked ball that goes back anyway (§16).

    * Near a corner the ball is placed a head's length from both lines. If its spot is taken, it gets the
    nearest clear one along the line.
p18:
  title: An uprooted hoop
  text: >-
    If a stroke tears a hoop out of the lawn, the hoop and every ball go back and the stroke is played again.

    * A hoop is torn out when a ball runs into a leg at more than 6 m/s, measured straight at the leg. The
    mallet is taken never to hit a leg or a peg.
p19:
  title: The route
  text: >-
    Out from your home peg: the two hoops on the centre line (1, 2), the near side hoop on your right (3),
    the mousetrap on the diagonal (4), the far side hoop on your left (5), the two far hoops on the centre
    line (6, 7), and the far peg.

    Home again: the same two hoops (8, 9), the side hoop now on your left (10), the mousetrap on its other
    diagonal (11), the side hoop on your right (12), the last two hoops (13, 14), and the home peg. The ball
    has then finished, and the turn passes on.

    * The club's summary puts hoop 10 on the right, and its §19 on the left. We follow §19, which uses all
    four side hoops.
p20:
  title: Running a hoop
  text: >-
    Hoops are run in order and forward. The whole ball must come through, though it may rub a leg. If a
    handle laid along the legs would touch the ball, it is not through but in oil (§21).

    A hoop that you did not call counts, but earns no stroke. Extra strokes never add up: what a stroke earns
    takes the place of what you had left. So an uncalled hoop on its own ends the turn.

    Only a rover may pass backward through a hoop or the mousetrap, even just to get into position.

    * A backward pass is a fault: every ball goes back, nothing counts, and the turn ends.

    * Going forward through a hoop that is not your next does no harm and scores nothing.

    * A ball that goes through and comes straight back, or ends up in oil there, has not passed either way.
    But what it had passed before making the far peg, or before hitting its home peg, is final.
p21:
  title: Oil
  text: >-
    A ball that stops in a hoop is in oil, and if it is the striker the turn ends. Its whole next turn goes
    on getting out. That stroke takes no call and scores nothing, and if the ball is still in the hoop it
    stays where it stopped.

    * The ball must come out backward. Leaving forward is a fault: every ball goes back.

    * Any hoop holds a ball in oil, whether or not it is the ball's next. The ball counts as behind that hoop,
    on whichever side its centre is.
p22:
  title: The mouse
  text: >-
    A ball that stops in the mousetrap, or in oil in one of its four gates, is a mouse. Its player misses
    every turn until another ball knocks it clear, with or without a call.

    The freed ball stays where it stops. If the mousetrap was its next point, it has made it, whichever way
    it came out. A mouse that is knocked but not freed goes back.

    In singles the players may agree on self-release. A mouse then takes its turn like a ball in oil: it gets
    out backward, by either gate on that side, and scores nothing.

    * When every ball left in the game is a mouse, self-release is allowed without any agreement.
p23:
  title: Driving your partner
  text: >-
    You may call a drive, and knock your partner's ball through its own next hoop. The hoop counts for your
    partner, whose ball stays where it stops, and you get one more stroke. Your partner gets none. A mouse
    cannot be driven.
p24:
  title: Extra strokes
  text: >-
    A called hoop earns one more stroke. Two called hoops in one stroke earn two, and so does the mousetrap.

    The mousetrap is run in at one gate and out at the opposite one, on the diagonal that is due. A ball that
    comes out at the side has played an ordinary stroke, and must try again.

    * No stroke earns more than two.
p25:
  title: Roquet and croquet
  text: >-
    To roquet is to call a ball, of either team, and hit it. A hit that was not called is an ordinary stroke.

    A rover may roquet on any stroke but a croquet stroke, though not the same ball twice running in a turn.
    A plain ball may roquet only on the stroke straight after one in which it ran a hoop, in the same turn,
    and not a ball that it touched on rolling out of that hoop. Lambs and dead balls may not roquet.

    You may not roquet a lamb, a ball in oil, a mouse, or a ball that is nearer than the length of a mallet
    handle. Nor may you roquet a ball that has made the far peg until it has run hoop 8, even if oil there has
    brought it back to life.

    The roquet comes first in its call, and no hoop may be called with it. The hit must be direct: no leg, peg
    or ball first, and no hoop run on the way. Your ball must touch no other ball in the whole stroke. A
    roquet that fails ends the turn.

    A roquet earns two strokes, or one if the ball hit was a rover. The first is the croquet stroke: put your
    ball against the other, on any clear side, and strike.

    In a free stroke both balls move. A plain ball keeps its second stroke if the croqueted ball moved. A
    rover's turn ends.

    In a foot stroke, which is the rover's privilege, your ball is held still and the other is sent away. The
    second stroke is kept, unless your ball slips from under the foot.

    * A plain ball loses its second stroke if the croqueted ball did not move. Under the house rule “Croquet may
    miss” it keeps it.

    * The handle's length is measured between the centres of the balls.

    * A rover that roquets its partner rover gets two strokes. Any ball that roquets an opposing rover may play
    a foot stroke.

    * The ball slips when the other is sent off at more than 6 m/s. The move stands.

    * After a good roquet your ball is about to be lifted, so hoops that it then passes or stops in count
    neither for it nor against it. It can still go out, hit a peg or be killed. If it is not lifted after all,
    it is in oil or a mouse if that is where it lies. Under the house rule “A hoop after a roquet”, a hoop that
    it runs does count, and the roquet pays as before.

    * The croquet stroke must be taken. But if the other ball has left the lawn, or either ball has just
    become dead, there is none, and you play your strokes from where your ball lies.
p26:
  title: The pegs and staking
  text: >-
    Hitting the far peg when it is your next point earns one more stroke, played from where the ball stops.

    A ball that hits its own home peg is staked. A rover has then finished. Any other ball is taken off and
    starts again with an opening stroke.

    You may stake an opponent by calling it and knocking that ball on to its home peg, or by sending it there
    with a roquet or a croquet stroke. Staking earns no stroke.

    * A ball that is knocked on to its home peg without a call goes back to its spot. Under the house rule
    “Staking without a call”, an opponent's ball is staked all the same.
p27:
  title: The dead ball
  text: >-
    A ball is dead from the moment it makes the far peg until it runs hoop 8 or stops in oil there.

    An opponent that touches a dead ball, or is touched by it, is a corpse: it is taken off and starts again
    with an opening stroke. This holds even on the rebound from the peg.

    * A rover can be killed like any other ball, and two dead opponents kill each other. A partner is safe,
    except under the house rule “A dead ball kills its partner”.

    * If a ball is both killed and staked in one stroke, whichever came first decides.

    * The book sets no limit, so a dead ball that waits in hoop 8 can stop the game for ever. Under the house rule
    “Dead for three turns at most”, which rated games agree, a ball that ends three turns dead comes back to life
    where it lies. The turn in which it made the far peg does not count, and nor does one that it misses.
p28:
  title: The rover
  text: >-
    A ball that has run hoop 14 is a rover until it hits its home peg. It may go through any hoop either way,
    is never in oil or a mouse, and may roquet without running a hoop first (§25).
p29:
  title: The winner
  text: >-
    A side wins the game when all its balls have finished. A side may also concede.

    * If both sides finish in one stroke, the one that finished first wins.
# The rest of the page that tools/release/rules_doc.py writes, in Markdown.
page:
  title: The rules of croquet
  introduction: >-
    This is Russian garden croquet as the Stolypin Club plays it, retold in our own words. The paragraphs are
    numbered as in the club's rulebook, and they are what the referee cites. Where that book is silent or can be
    read two ways, our choice is marked **Our reading**, and the referee says when a ruling rests on one. To see
    how a stroke would be ruled, write it as a [scenario](formats.md#scenarios). [По-русски](rules.ru.md).
  reading: Our reading
  diagram: The court, with the route from the west peg
  caption: "{length:g} × {width:g} m. The other team's route is the same, turned 180°."
  house_rules: >-
    Each is off unless it is agreed: under **House rules** in the set-up, in Practice and in Ask the referee, or
    by its key among a scenario's `options`.
  peg: "{peg:@bare}"
  columns: house rule | key | when agreed
