format: 1
name: Roquet and croquet
balls:
  red: {at: [0.75, 1.25], next: 5}
  black: {at: [1.3, 0.3], next: 10}
strokes:
  - name: hoop
    call: [hoop: 5]
    toward: [1.25, 1.25]
    distance: 0.9
    expect: {turn: red, rules: [24], balls: {red: {next: 6}}}
  - name: roquet
    call: [roquet: black]
    toward: [1.3, 0.3]
    distance: 1.6
    expect: {turn: red, strokes: 2, croquet: black, rules: [25]}
  - name: croquet
    croquet: free
    send: [2.5, -0.5]
    angle: -15
    distance: 4.1
    expect: {turn: red, strokes: 1, rules: [25], balls: {red: {at: [2.0, 0]}}, tolerance: 0.25}
  - name: onward
    call: [hoop: 6]
    toward: [2.5, 0]
    distance: 1.1
    expect: {rules: [24], balls: {red: {status: lawn}}}
