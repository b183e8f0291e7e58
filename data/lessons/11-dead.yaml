format: 1
name: The far peg and dead balls
balls:
  red: {at: [4.2, 0.45], next: far-peg}
  black: {at: [4.35, -0.02], next: 13}
strokes:
  - name: peg
    toward: [5, 0]
    distance: 1.3
    expect: {turn: red, rules: [26, 27], balls: {red: {next: 8, dead: true}}}
  - name: kill
    toward: [4.35, -0.02]
    distance: 0.9
    expect: {rules: [27], balls: {black: {status: in-hand}, red: {dead: true}}}
  - pass: true
  - name: revive
    call: [hoop: 8]
    toward: [3.75, 0]
    distance: 1.2
    expect: {rules: [24], balls: {red: {dead: false, status: lawn}}}
