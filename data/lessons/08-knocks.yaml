format: 1
name: Knocked balls and out
balls:
  red: {at: [2.4, -1.3], next: 10}
  black: {at: [3.1, -1.6], next: 5}
strokes:
  - name: knock
    toward: [3.1, -1.64]
    distance: 2.4
    expect: {rules: [16]}
  - pass: true
  - name: out
    toward: [2.6, -2.5]
    distance: 1.6
    expect: {rules: [17]}
