format: 1
name: Calls and extra strokes
balls: {red: in-hand, black: in-hand}
strokes:
  - name: double
    call: [hoop: 1, hoop: 2]
    toward: [-2.5, 0]
    distance: 2.5
    expect: {turn: red, strokes: 2, rules: [24], balls: {red: {next: 3}}}
  - name: position
    toward: [-1.8, -1.25]
    distance: 1.29
    expect: {turn: red, strokes: 1, balls: {red: {at: [-1.8, -1.25]}}, tolerance: 0.2}
  - name: silent
    toward: [-1.25, -1.25]
    distance: 1.1
    expect: {turn: black, rules: [20], balls: {red: {next: 4, status: lawn}}}
