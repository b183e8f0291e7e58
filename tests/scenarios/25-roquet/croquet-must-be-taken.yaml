name: The croquet stroke must be taken, and is no time for another roquet
balls:
  red: {at: [-4, 2], next: 5}
  black: {at: [-1, 2], next: home-peg}
  yellow: {at: [-2, 2], next: 5}
  blue: {at: [0, -2.2], next: 5}
turn: {ball: black, croquet: yellow}
strokes:
  - angle: 270
    distance: 0.5
    expect:
      refused: true
      turn: black
      strokes: 2
      croquet: yellow
      rules_exactly: [25]
      text: must first take croquet
  - croquet: foot
    send: [-4, 2]
    call: [roquet: red]
    distance: 3
    expect: {refused: true, turn: black, strokes: 2, rules_exactly: [25], text: No roquet may be called}
