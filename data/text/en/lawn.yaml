standing: {in-hand: in hand, oil: in oil, mouse: mouse, dead: dead, rover: rover, finished: finished}
level: {easy: easy, casual: casual, keen: keen, club: club, veteran: veteran, expert: expert, master: master, random: random, own: own bot}
bot_name: "{ball} ({level})"
to_play: to play
next: "next: {point:@bare}"
game_of: Game {n} of {of}
log: The referee's log
called: "{ball:@player} called “{call}”."
stroke_number: Stroke {n}
handle_test: Handle test
handle_touches: the handle touches the ball
handle_clear: the ball is clear
millimetres: "{n:g} mm"
moved: {put_back: put back, moved_aside: moved aside, out: brought in}
headline:
  finished: Finished
  uprooted: Hoop uprooted
  push: Push
  side: Side of the mallet
  handle: Struck with the handle
  other_ball: Mallet on a ball
  wrong_way: Wrong way
  left_oil_forward: Out forward
  left_mousetrap_forward: Out forward
  killed: Killed
  staked: Staked
  foot_slipped: Slipped
  in_oil: In oil
  mouse: Mouse
  out: Out
  opening_failed: Back in hand
  call_unmet: Call failed
  call_out_of_order: Call failed
  call_spoilt: Call failed
  rover: Rover
  far_peg: Far peg
  roquet: Roquet
  driven: Driven through
  mouse_freed_through: Set free
  mouse_freed: Set free
  hoop_uncalled: "{hoop:@bare}, uncalled"
  hoop_called: "{hoop:@bare}"
  hoop_run: "{hoop:@bare}"
  out_of_oil: Out of oil
  self_released: Out of the trap
you: You
view:
  usual: Back to the usual view · V or Z
  along: Look along the stroke · V
  plan: The plan, from above · Z
  again: Let the camera choose again
state:
  oil: "stuck in the hoop: in oil"
  mouse: "stuck in the trap: a mouse"
  dead: "far peg made, not to be touched: “dead”"
  rover: "all hoops run: a rover"
