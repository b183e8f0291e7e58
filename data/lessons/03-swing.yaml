format: 1
name: Your own swing
balls:
  red: {at: [-3, -1.25], next: 3}
  black: in-hand
strokes:
  - name: through
    toward: [-2, -1.25]
    distance: 1
    expect: {balls: {red: {at: [-2, -1.25]}}, tolerance: 0.4}
  - pass: true
  - name: straight
    call: [hoop: 3]
    toward: [-1.25, -1.25]
    distance: 1.4
    expect: {rules: [24], balls: {red: {next: 4, status: lawn}}}
