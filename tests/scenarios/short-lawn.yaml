# A court for the scenarios in which a ball must reach both pegs in one stroke.
format: 1
name: Short lawn
lawn: {length: 4, width: 2, speed: 8}
ball: {radius: 0.05, mass: 0.36}
mallet: {handle: 0.8, head_length: 0.2, head_width: 0.08}
pegs: {radius: 0.015, west: [-1.5, 0]}
legs: {radius: 0.004, apart: 0.148}
mousetrap: false
hoops: {left: [-0.5, 0], right: [0.5, 0]}
route: {outward: [left, right], homeward: [right, left]}
