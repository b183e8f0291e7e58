reason:
  hoop: Run {point}, at a strength that leaves the best chance at {then}.
  hoop_mousetrap: "Go through {point}: it pays two strokes, and from here that is worth the risk."
  two_hoops: "Call both {point} and {then}: they are in line, and together they pay two strokes."
  hoop_and_peg: Run {point} and roll on to {then}, which is in line with it.
  far_peg: "Hit the far peg: it pays a stroke, and makes the ball dead."
  finish: Hit the home peg and finish.
  position: "Take position before {point}: that pays better than a shot from here."
  position_mousetrap: "Line up with {point} first: a ball that sticks there is a mouse."
  wait: "Wait a turn before {point}: going for it now would leave worse chances."
  approach: Move up to {point}, to be sure of it with the next stroke.
  get_out: Get out of oil backward, to the best spot for going on.
  get_out_mousetrap: Get out of the mousetrap backward, to the best spot for going on.
  move: No direct stroke pays from here, so move to a better spot.
  block: Get in the way of {ball}, which is lined up with {goal}.
  shun: "Find a safer spot: {ball} is dead, and its touch would send this ball back to the start."
  follow: Stay a rover, and move to where {ball} can be roqueted and helped on.
  stay_rover: "Do not finish yet: a rover can still help {ball}."
  roquet: Roquet {ball}, to take croquet from it and gain ground or spoil its game.
  roquet_partner: "Roquet {ball}: croquet from a partner helps the team on."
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
  send_away: Send {ball} where it will lose the most time.
  trap: Send {ball} into the mousetrap, where it may stick.
  pass: No fair stroke can be played from here, so pass.
  random: Any stroke will do.
selfplay:
  progress: "{done} of {total} played"
  won: "Game {n} of {total}: {team} won in {strokes} {strokes:stroke|strokes}, {turns} {turns:turn|turns}"
  unfinished: "Game {n} of {total}: stopped with no winner after {strokes} {strokes:stroke|strokes}"
  standing: "{team} ({kinds}): {wins} {wins:win|wins} of {total} ({share:.0%})"
  length: "Strokes a game: {mean:.1f} on average, {most} at most"
  thinking: "Thinking, in seconds a stroke: median {median:.3f}, longest {most:.3f}"
