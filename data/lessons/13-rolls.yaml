format: 2
name: Splits and rolls
balls:
  red: {at: [-0.3, -0.5], next: 6}
  black: {at: [0.1, -0.6], next: 9}
turn: {croquet: black}
strokes:
  - name: split
    croquet: free
    send: [3.3, -1.2]
    angle: -1.5
    distance: 5.77
    roll: 0.7
    expect: {turn: red, rules: [25], balls: {red: {at: [1.95, 0]}, black: {at: [3.3, -1.2]}}, tolerance: 0.25}
  - name: hoop
    call: [hoop: 6]
    toward: [2.5, 0]
    distance: 1.05
    expect: {turn: red, rules: [24], balls: {red: {next: 7}}}
  - name: roquet
    call: [roquet: black]
    toward: [3.3, -1.2]
    distance: 1.75
    expect: {turn: red, strokes: 2, croquet: black, rules: [25]}
  - name: roll
    croquet: free
    send: [3.1, 0.35]
    distance: 4.15
    roll: full-roll
    expect: {turn: red, rules: [25], balls: {red: {at: [3.15, 0]}, black: {at: [3.07, 0.55]}}, tolerance: 0.3}
