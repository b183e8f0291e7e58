format: 3
name: Stake Black on its own peg and run hoop 7 this turn.
court: garden
balls:
  red:
    at: [2.96, 1.66]
    next: 7
  black:
    at: [3.0, 1.37]
    next: 14
turn: {ball: red, croquet: black}
strokes:
- call:
  - {stake: black}
  croquet: free
  roll: half-roll
  send: [4.938, 0.019]
  toward: [3.792, 0.083]
  distance: 4.95
- call:
  - {hoop: 7}
  toward: [3.75, 0.011]
  distance: 1.78
  expect:
    balls:
      black: {status: in-hand}
      red: {next: far-peg}
puzzle:
  goal:
    balls:
      black: {status: in-hand}
      red: {next: far-peg}
  idea: split
  obvious:
  - croquet: free
    roll: 0.5662254993580216
    send: [2.526, -0.027]
    toward: [2.753, 0.022]
    distance: 4.6
  - call:
    - {hoop: 7}
    toward: [3.75, -0.0]
    distance: 1.1
  - toward: [4.935, -0.0]
    distance: 1.25
  - call:
    - {hoop: 8}
    toward: [3.75, -0.0]
    distance: 1.64
  - call:
    - {hoop: 9}
    toward: [2.727, 0.0]
    distance: 1.25
  level: medium
