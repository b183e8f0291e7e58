format: 1
name: Back yard
lawn: {length: 8, width: 4, speed: 7}
ball: {radius: 0.04, mass: 0.25}
mallet: {handle: 0.6, head_length: 0.15, head_width: 0.06}
pegs: {radius: 0.012, west: [-3.5, 0]}
legs: {radius: 0.003, apart: 0.13}
mousetrap: true
hoops:
  gate: [-2.5, 0]
  shed: [-1, -1]
  pond: [1, 1]
  fence: [2.5, 0]
route:
  outward: [gate, shed, mousetrap-ne, pond, fence]
  homeward: [fence, pond, mousetrap-sw, shed, gate]
