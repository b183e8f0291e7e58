name: Uncalled, it ends the turn
balls:
  red: {at: [3, -2], next: 5}
  black: {at: [1.1, 1.25], next: 9}
turn: {ball: red, croquet: black}
strokes:
  - croquet: free
    send: [5, 1.25]
    distance: 3
    expect: {turn: black, strokes: 1, rules_exactly: [20, 25], balls: {red: {next: 6}}}
