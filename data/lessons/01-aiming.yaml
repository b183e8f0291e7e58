format: 1
name: Aiming
balls:
  red: {at: [-3.9, -1.75], next: 3}
  black: in-hand
strokes:
  - name: point
    toward: [-2.9, -0.85]
    distance: 1.35
    expect: {balls: {red: {at: [-2.9, -0.85]}}, tolerance: 0.25}
  - pass: true
  - name: pull
    toward: [-1.85, -1.25]
    distance: 1.12
    expect: {balls: {red: {at: [-1.85, -1.25]}}, tolerance: 0.22}
  - pass: true
  - name: hoop
    call: [hoop: 3]
    toward: [-1.25, -1.25]
    distance: 1.2
    expect: {rules: [24], balls: {red: {next: 4, status: lawn}}}
