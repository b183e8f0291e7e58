# A finding's sentence is under its kind. KIND_CIRCUMSTANCE takes its place when that holds: see referee/words.py.
# A named player's ball is "Ann's ball"; the form @player asks for "Ann", and @colour for "Red".
colour: &colours
  red: Red
  black: Black
  yellow: Yellow
  blue: Blue
  green: Green
  orange: Orange
  pink: Pink
  white: White
  striped: Ball {n}
ball: *colours
named: "{name}'s ball"
named@player: "{name}"
named@colour: "{colour}"
colour_of: "{ball:@colour}"
pair: "{one:@player} and {other:@player}"
reading:
  ours: our reading
  open: our reading, see the option {option}
  agreed: by the agreed option {option}
  label: “{label}”
  ours_in_part: "our reading: {point}"
  point:
    croquet_missing: it cannot be waived
    other_ball: the whole turn is lost
    wrong_way: the book gives no penalty
    uprooted: it takes over {uprooting:g} m/s
    foot_slipped: it slips at over {slipping:g} m/s
    foot_stroke: the roquet of an opposing rover allows it
    killed: rovers and dead balls can be killed too
    out: any ball that goes out ends the turn
    in_oil: a hoop that is not due holds a ball too
    extra_strokes: the book gives no number for this case
    self_released: it is allowed when every ball is a mouse
point:
  hoop: hoop {n}
  mousetrap: the mousetrap ({n})
  mousetrap@bare: mousetrap ({n})
  unnumbered: a hoop
  far-peg: the far peg
  far-peg@bare: far peg
  home-peg: the home peg
  home-peg@bare: home peg
item:
  none: no call
  hoop: "{hoop:@bare}"
  roquet: roquet {ball}
  drive: drive {ball}
  stake: stake {ball}
  release: release {ball}
  touch: touch {ball}
  chain: "{ball} touches {other}"
  oil: "{ball} into oil"

game_over: "The game is over: {team:@player} won"
not_in_play: "{ball} is not in the game and may not play"
mouse_may_not_play: "{ball} is a mouse and may not play until another ball frees it"
bad_speed: "the speed of a stroke must be above 0 and at most {top_speed:g} m/s"
bad_angle: "the direction of a stroke must be a number of degrees, at most a million either way"
bad_roll: "only a free croquet stroke has a roll, and it lies between a stop shot and a full roll"
bad_place: "the spot for the ball must be a point on the lawn"
bad_start: "{ball} must start on a clear spot between its peg and hoop 1, at least {handle:g} m from the hoop and, as we read it, within {off_centre:g} m of the centre line"
not_in_hand: "{ball} is on the lawn, and only a ball in hand may be placed"
croquet_missing: "{ball:@player} must first take croquet from {other}"
croquet_not_due: "{ball:@player} has no croquet to take"
bad_croquet_spot: "{ball} must be placed touching {other}, on the lawn and clear of all else"
no_foot_stroke: Only a rover, or a ball that roqueted an opposing rover, may play from under the foot
held_ball_called: "{ball} stays under the foot, so “{item}” cannot be called"
call_from_oil: "{ball} is in oil, and the stroke that gets it out takes no call"
call_from_mousetrap: "{ball} is a mouse, and the stroke that gets it out takes no call"
called_twice: “{item}” is already in the call
oil_not_last: Stopping in oil can only come last in a call
rover_in_oil: "{other} is a rover, and a rover is never in oil"
not_on_lawn: "{other} is not on the lawn, so it cannot be called"
touch_of_itself: "{other} cannot touch itself"
hoop_not_due: "Hoops are run in order: {hoop} comes next, not {item}"
no_hoop_left: "{ball} has no further hoop to run"
drive_not_partner: Only a partner's ball on the lawn may be driven
drive_of_mouse: "{other} is a mouse: it can be released, but not driven"
drive_without_hoop: "{other} is due at a peg, so there is no hoop to drive it through"
stake_not_opponent: Only an opponent's ball on the lawn may be staked
release_not_mouse: "{other} is not a mouse, so there is nothing to release"
roquet_not_first: A roquet must come first in its call
roquet_with_hoop: A roquet and a hoop cannot be called in one stroke
roquet_in_croquet: No roquet may be called in a croquet stroke
roquet_by_lamb: "{ball} is a lamb, and may not roquet until it has made the mousetrap"
roquet_by_dead: "{ball} is dead and may not roquet"
roquet_without_hoop: "{ball:@player} may roquet only straight after running a hoop"
roquet_of_nothing: Only another ball on the lawn may be roqueted
roquet_of_lamb: "{other} is a lamb, and may not be roqueted until it has made the mousetrap"
roquet_of_dead: "{other} is dead and may not be roqueted"
roquet_after_far_peg: "{other} has made the far peg, and may not be roqueted until it has run its next hoop"
roquet_of_oil: "{other} is in oil and may not be roqueted"
roquet_of_mouse: "{other} is a mouse and may not be roqueted"
roquet_too_near: "{other} is nearer than a mallet handle ({handle:g} m) and may not be roqueted"
roquet_of_touched: "{ball} touched {other} after the hoop, and may not roquet it now"
roquet_again: "{ball:@player} may not roquet {other} twice running"

push: "{ball} was pushed, not struck: every ball goes back, and the turn ends"
push_as_we_read: "{ball} was played into a ball that almost touched it, which is a push: every ball goes back, and the turn ends"
side: "{ball} was struck with the side of the mallet: every ball goes back, and the turn ends"
handle: "{ball} was struck with the handle: every ball goes back, and the turn ends"
other_ball: "{ball:@player}'s mallet touched another ball: every ball goes back, and the turn ends"
wrong_way: "{ball} passed backward through {hoop}: every ball goes back, and the turn ends"
left_oil_forward: "{ball} must leave oil backward, not forward: every ball goes back, and the turn ends"
left_mousetrap_forward: "{ball} must leave the mousetrap backward, not forward: every ball goes back, and the turn ends"

uprooted: "A hoop was uprooted: every ball goes back, and {ball:@player} plays the stroke again"
hoop_called: "{ball:@player} ran {hoop} as called"
hoop_called_in_failed_call: "{ball:@player} ran {hoop}, and it counts"
hoop_run: "{ball:@player} ran {hoop}"
hoop_uncalled: "{ball:@player} ran {hoop} uncalled: it counts, but only a called hoop earns a stroke"
hoop_after_roquet: "{ball:@player} ran {hoop} after the roquet, and it counts"
hoop_knocked: "{ball} was knocked through {hoop}, and it counts"
hoop_undue: "{ball} passed through {hoop} out of order, which counts for nothing"
wrong_diagonal: "{ball} passed through the mousetrap on the wrong diagonal, which counts for nothing"
far_peg: "{ball} made the far peg, and is dead until it runs its next hoop"
driven: "{other:@player} drove {ball} through {hoop}"
mouse_freed: "{ball} was knocked free of the mousetrap"
mouse_freed_through: "{ball} was knocked free, and so has made the mousetrap"
call_unmet: "{ball:@player}'s call of “{item}” failed"
call_out_of_order: "{ball:@player}'s call failed: it all happened, but in another order"
call_spoilt: "{ball:@player}'s call failed: the ball first touched {other}, which was not called"
roquet: "{ball:@player} roqueted {other}"
roquet_missed: "{ball:@player} missed {other}: no roquet"
roquet_indirect: "{ball} met a hoop or a peg before {other}: a roquet must be direct"
roquet_forbidden: "{ball} played a roquet that was not allowed, so it counts as a failed call"
roquet_spoilt: "{ball} touched {other}, which was not its target: no roquet"
no_croquet: "No croquet can be taken from {other}, so {ball} plays on from where it lies"
chained: "{ball} touched {other} as called, so neither is put back"
chained_in_failed_call: "{ball} touched {other}, which was part of the call, so neither is put back"
free_stroke: "{ball:@player} played the croquet stroke, and {other} moved"
free_stroke_unmoved: "{ball:@player} played the croquet stroke, and {other} did not move"
free_stroke_unmoved_as_we_read: "{ball:@player} played the croquet stroke but {other} did not move, so the second stroke is lost"
free_stroke_of_rover: "{ball:@player} played the croquet as a free stroke, which ends a rover's turn"
foot_stroke: "{ball:@player} sent {other} away with a stroke from under the foot"
foot_slipped: "{ball} slipped from under the foot: the move stands, but the turn ends"
killed: "{other}, which is dead, killed {ball} by a touch: the corpse is taken off and starts again"
staked: "{ball} is staked: it hit its home peg too early, and starts again"
staked_by_itself: "{ball} staked itself: it hit its home peg too early, and starts again"
staked_by_another: "{other:@player} staked {ball}, which hit its home peg too early and starts again"
finished: "{ball} hit its home peg and has finished"
finished_by_itself: "{ball} hit its home peg as a rover, and has finished"
finished_by_another: "{other:@player} sent {ball}, a rover, on to its home peg, so it has finished"
opening_failed: "{ball} did not run hoop 1 and is taken off until its next turn"
put_back: "{ball} was knocked and goes back to its spot"
put_back_as_we_read: "{ball} was knocked on to its home peg, but no staking was called: it goes back to its spot"
moved_aside: "{ball} stopped on the spot to which {other} goes back, and is moved aside"
out: "{ball} went out and is placed inside the line: the turn ends"
in_oil: "{ball} is in oil in {hoop}, and will spend its next turn getting out backward"
in_oil_with_croquet: "{ball} stopped in oil in {hoop}"
mouse: "{ball} is stuck in the mousetrap: it is a mouse"
out_of_oil: "{ball} got out of oil, which takes the whole turn"
self_released: "{ball} got out of the mousetrap, which takes the whole turn"
passed: "{ball:@player} passed"
touched: "{ball} was touched with the mallet, which counts as a stroke"
out_of_turn: "{ball:@player} played out of turn: every ball goes back"
out_of_turn_late: "{ball:@player} played out of turn, and it was noticed late: the stroke is judged as usual, but earns no other, and the next turn is lost"
won: "{team:@player} won the game"
conceded: "{team:@player} conceded, so {other_team:@player} won the game"

nothing: "{ball:@player} made no point"
hoop_while_lifted: "{ball} passed through {hoop} after the roquet, which does not count"
partner_spared: "{ball} met {other}, which is dead, but a partner is safe"
side_exit: "{ball} left the mousetrap by a side gate, which does not count as running it"
rover: "{ball} has run every hoop and is now a rover"
dead_too_long: "{ball} has ended three turns dead, and comes back to life where it lies"
alive: "{ball} is no longer dead"
mouse_skipped: "{ball} is a mouse and misses its turn"
forfeit_skipped: "{ball:@player} misses this turn for playing out of turn"
croquet_due: "{ball:@player} now takes croquet from {other}"
extra_strokes: "{ball:@player} gets {n:one more stroke|two more strokes}"
extra_strokes_with_croquet: "That is {n:the one stroke|the first of the two strokes} earned"
strokes_left: "{ball:@player} has {n:one stroke|two strokes} left"
next_turn: "{ball:@player} to play"
