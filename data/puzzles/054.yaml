format: 3
name: Stake Black on its own peg this turn.
court: yard
balls:
  red:
    at: [1.21, -0.69]
    next: 3
  black:
    at: [1.81, 0.17]
    next: 6
turn: {ball: red, may_roquet: true}
strokes:
- call:
  - {roquet: black}
  toward: [1.718, 0.131]
  distance: 2.4
- call:
  - {stake: black}
  croquet: free
  send: [2.954, 0.046]
  toward: [2.435, 0.297]
  distance: 1.48
  expect:
    balls:
      black: {status: in-hand}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
  idea: send
  obvious:
    call:
    - {hoop: 3}
    toward: [1.746, 0.078]
    distance: 1.55
  level: medium
