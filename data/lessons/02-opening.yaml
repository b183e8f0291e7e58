format: 1
name: The opening stroke
balls: {red: in-hand, black: in-hand}
strokes:
  - name: first
    call: [hoop: 1]
    toward: [-3.75, 0]
    distance: 1.5
    expect: {turn: red, strokes: 1, rules: [24], balls: {red: {next: 2}}}
  - name: second
    call: [hoop: 2]
    toward: [-2.5, 0]
    distance: 1.2
    expect: {turn: red, strokes: 1, rules: [24], balls: {red: {next: 3}}}
