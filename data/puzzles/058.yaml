format: 3
name: Leave Black in the mousetrap this turn.
court: manor
balls:
  red:
    at: [1.56, -2.9]
    next: 10
  black:
    at: [0.88, -2.32]
    next: 12
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [0.946, -2.395]
  distance: 1.77
- croquet: free
  roll: stop
  send: [0.053, -0.046]
  toward: [-0.746, -0.994]
  distance: 4.38
  expect:
    balls:
      black: {status: mouse}
puzzle:
  goal:
    balls:
      black: {status: mouse}
  idea: trap
  obvious:
  - call:
    - {roquet: black}
    toward: [0.956, -2.385]
    distance: 1.39
  - croquet: free
    roll: 0.5177186918208492
    send: [2.623, 0.137]
    toward: [1.803, -1.166]
    distance: 4.86
  - call:
    - {hoop: 10}
    toward: [1.5, -1.5]
    distance: 1.05
  - call:
    - {hoop: 11}
    toward: [0.04, -0.059]
    distance: 2.28
  - call:
    - {hoop: 12}
    toward: [-1.455, 1.46]
    distance: 2.13
  - call:
    - {hoop: 13}
    toward: [-2.949, 0.054]
    distance: 2.55
  level: medium
