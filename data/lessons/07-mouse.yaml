format: 1
name: The mouse
balls:
  red: {at: [-0.35, -0.35], next: 4}
  black: {at: [1.7, 0.5], next: 3}
  yellow: {at: [-0.65, -0.65], next: 4}
  blue: in-hand
strokes:
  - name: stick
    toward: [0, 0]
    distance: 0.495
    expect: {rules: [22], balls: {red: {status: mouse}}}
  - pass: true
  - name: release
    call: [release: red]
    toward: [0, 0]
    distance: 3.5
    expect: {rules: [22], balls: {red: {next: 5, status: lawn}}}
