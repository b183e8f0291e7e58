reason:
  hoop: Run {point}.
  hoop_mousetrap: Go through {point}, which pays two strokes.
  two_hoops: Call both {point} and {then}, which together pay two strokes.
  hoop_and_peg: Run {point} and roll on to {then}.
  far_peg: "Hit the far peg: it pays a stroke, and makes the ball dead."
  finish: Hit the home peg and finish.
  position: Take position before {point}.
  position_mousetrap: "Line up with {point} first: a ball that sticks there is a mouse."
  wait: Wait a turn before {point}.
  approach: Move up to {point}, to hit it with the next stroke.
  get_out: Get out of oil backward.
  get_out_mousetrap: Get out of the mousetrap backward.
  move: Play a quiet stroke, with no call.
  shun: "Move away from {ball}, which is dead: its touch would send this ball back to the start."
  follow: Stay a rover, and keep near {ball}.
  block: Get in the way of {ball}, which is lined up with {goal}.
  stay_rover: "Do not finish yet: a rover can still help {ball}."
  roquet: Roquet {ball}, to take croquet from it.
  roquet_partner: Roquet {ball}, to take croquet from a partner.
  drive: "Drive {ball} through {goal}: the point counts, and it pays a stroke."
  release: "Knock {ball} out of the mousetrap: until then it misses every turn."
  unblock: "Knock {ball} out of the mousetrap: there is no way through while it sits there."
  stake: Send {ball} against its own peg, so that it must start again.
  kill: "Hit {ball}: an opponent that a dead ball touches must start again."
  stake_and_go_on: Send {ball} against its own peg, so that it must start again, and play on for {point}.
  kill_and_go_on: Kill {ball}, so that it must start again, and play on for {point}.
  croquet_hoop: Run {point} with the croquet stroke itself.
  croquet_position: Use the croquet stroke to take position for {point}.
  send_partner: Use the croquet stroke to help {ball} towards {goal}.
  send_away: Send {ball} further from {goal}.
  trap: Send {ball} into the mousetrap, to stick there.
  pass: No fair stroke can be played from here, so pass.
  random: Any stroke will do.
  towards: Move nearer to {point}.
  stay_oil: Stay in oil for now, where the ball cannot be roqueted.
  stay_mouse: Stay in the mousetrap for now, where the ball bars the way.
  croquet: Take croquet from {ball}.
selfplay:
  progress: "{done} of {total} played"
  won: "Game {n} of {total}: {team} won in {strokes} {strokes:stroke|strokes}, {turns} {turns:turn|turns}"
  unfinished: "Game {n} of {total}: stopped with no winner after {strokes} {strokes:stroke|strokes}"
  standing: "{team} ({kinds}): {wins} {wins:win|wins} of {total} ({share:.0%})"
  length: "Strokes a game: {mean:.1f} on average, {most} at most"
  thinking: "Thinking, in seconds a stroke: median {median:.3f}, longest {most:.3f}"
