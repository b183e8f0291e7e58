format: 3
name: Win the game this turn.
court: hillside
balls:
  red:
    at: [-1.86, -0.04]
    next: home-peg
  black:
    at: [-1.76, 1.11]
    next: 10
turn: {ball: red}
strokes:
- call:
  - {roquet: black}
  toward: [-1.822, 1.026]
  distance: 1.6
- croquet: foot
  send: [-1.581, 0.978]
  distance: 0.14
- toward: [-4.993, 0.16]
  distance: 5.38
  expect: {winner: red}
puzzle:
  goal: {winner: red}
  idea: roquet
  obvious:
  - call:
    - {roquet: black}
    toward: [-1.769, 1.011]
    distance: 1.65
  - croquet: free
    roll: 0.6775178776521088
    send: [-3.892, -0.826]
    toward: [-2.965, 0.399]
    distance: 4.71
  level: hard
