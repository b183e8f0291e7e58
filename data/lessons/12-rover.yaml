format: 1
name: Rovers and staking
balls:
  red: {at: [3.5, 1.3], next: home-peg}
  black: {at: [4.3, 0.65], next: 14}
strokes:
  - name: roquet
    call: [roquet: black]
    toward: [4.3, 0.65]
    distance: 1.35
    expect: {turn: red, strokes: 2, croquet: black, rules: [25]}
  - name: stake
    call: [stake: black]
    croquet: foot
    send: [5, 0]
    distance: 1.3
    expect: {turn: red, strokes: 1, rules: [26], balls: {black: {status: in-hand}}}
  - name: home
    toward: [-4.5, 0.55]
    distance: 8.9
    expect: {balls: {red: {at: [-4.5, 0.55]}}, tolerance: 0.45}
  - pass: true
  - name: finish
    toward: [-5, 0]
    distance: 1.4
    expect: {winner: red, rules: [19, 26]}
