format: 1
name: Oil
balls:
  red: {at: [1.9, 0], next: 6}
  black: {at: [3.3, 0.6], next: 2}
strokes:
  - name: stick
    toward: [2.5, 0]
    distance: 0.6
    expect: {rules: [21], balls: {red: {next: 6, status: oil}}}
  - pass: true
  - name: back
    toward: [2.0, 0]
    distance: 0.5
    expect: {rules: [21], balls: {red: {next: 6, status: lawn}}}
  - pass: true
  - name: through
    call: [hoop: 6]
    toward: [2.5, 0]
    distance: 1.1
    expect: {rules: [24], balls: {red: {status: lawn}}}
