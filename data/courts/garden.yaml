# The standard court. The Stolypin Club's rulebook gives the route (§19) but no sizes, so these are ours.
# Metres from the centre: x east, y north.
format: 1
name: Garden
lawn: {length: 11, width: 5, speed: 8}  # speed in Plummers
ball: {radius: 0.05, mass: 0.36}
mallet: {handle: 0.8, head_length: 0.2, head_width: 0.08}
pegs: {radius: 0.015, west: [-5, 0]}  # the east peg is opposite
legs: {radius: 0.004, apart: 0.148}  # centre to centre
mousetrap: true  # at the centre; its gates are ne, nw, se and sw
hoops:  # each is run along x
  west-outer: [-3.75, 0]
  west-inner: [-2.5, 0]
  south-west: [-1.25, -1.25]
  north-west: [-1.25, 1.25]
  south-east: [1.25, -1.25]
  north-east: [1.25, 1.25]
  east-inner: [2.5, 0]
  east-outer: [3.75, 0]
route:  # from the west peg; the other team's is the same, turned 180°
  outward: [west-outer, west-inner, south-west, mousetrap-ne, north-east, east-inner, east-outer]
  homeward: [east-outer, east-inner, south-east, mousetrap-nw, north-west, west-inner, west-outer]
