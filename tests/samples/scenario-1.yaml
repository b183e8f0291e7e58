format: 1
name: Every key of format 1
court: garden
lawn_speed: 10
red_home: east
options: {calls: true, strict_calls: true, self_release: false, mallet_faults: true}
balls:
  red: {at: [0, -2], next: home-peg}
  black: {at: [1, -2], next: 5, status: lawn}
  yellow: {status: in-hand}
  blue: {at: [4.5, 1], next: 8, dead: true}
turn:
  ball: red
  strokes: 2
  may_roquet: false
  barred: []
  last_roqueted: black
  croquet: black
  may_foot: true
forfeits: [black]
winner: null
strokes:
  - name: The rover sends Black away
    croquet: foot
    send: [5, -2]
    distance: 1
    expect:
      refused: false
      turn: red
      strokes: 1
      croquet: null
      winner: null
      rules: [25]
      text: from under the foot
      tolerance: 0.001
      balls: {black: {at: [2, -2], next: 5, status: lawn, dead: false}}
  - by: blue
    noticed: at-once
    angle: 90
    speed: 1
    expect: {turn: red, rules_exactly: [8]}
  - touch: true
    expect: {turn: yellow, rules_exactly: [13]}
  - from: [4.6, 0]
    call: [hoop: 1]
    toward: [3.75, 0.5]
    speed: 1.5
    swing: {angle: 180, speed: 1.5}
    expect: {turn: yellow, rules_exactly: [24], events: [{kind: cross, ball: yellow, other: east-outer, way: -1}]}
  - angle: 90
    speed: 1
    fault: side
    expect: {turn: blue, rules_exactly: [11, 12]}
  - pass: true
    expect: {turn: red, rules_exactly: [7]}
  - concede: true
    expect: {turn: null, winner: black, rules_exactly: [29]}
