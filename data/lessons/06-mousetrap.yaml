format: 1
name: The mousetrap
balls:
  red: {at: [-0.6, -1.3], next: 4}
  black: {at: [1.6, 0.3], next: 3}
turn: {ball: red, may_roquet: true}
strokes:
  - name: line-up
    toward: [-0.4, -0.4]
    distance: 0.92
    expect: {balls: {red: {at: [-0.4, -0.4]}}, tolerance: 0.15}
  - pass: true
  - name: run
    call: [hoop: 4]
    toward: [0, 0]
    distance: 1.4
    expect: {turn: red, strokes: 2, rules: [24], balls: {red: {next: 5}}}
