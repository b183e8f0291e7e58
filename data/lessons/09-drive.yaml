format: 1
name: Driving a partner
balls:
  red: {at: [1.7, 0], next: 6}
  black: {at: [3.4, 0.7], next: 3}
  yellow: {at: [2.25, 0], next: 6}
  blue: in-hand
strokes:
  - name: drive
    call: [drive: yellow]
    toward: [2.25, 0]
    distance: 1.55
    expect: {turn: red, rules: [23], balls: {yellow: {next: 7}}}
  - name: follow
    call: [hoop: 6]
    toward: [2.5, 0]
    distance: 0.3
    expect: {rules: [24], balls: {red: {next: 7, status: lawn}}}
