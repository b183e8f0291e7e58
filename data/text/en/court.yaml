garden:
  yard: {name: The yard, plays: "Four wide hoops: a game of five minutes"}
  garden: {name: The garden, plays: "The standard court, level and kind"}
  orchard: {name: The orchard, plays: "Slow grass, with humps and hollows"}
  manor: {name: The manor, plays: "Long and fast, with tight hoops"}
  hillside: {name: The hillside, plays: "Nothing is level, and every stroke bends"}
size: "{length:g} × {width:g} m"
metres: "{n:g} m"
centimetres: "{n:g} cm"
number: "{n:g}"
label: Court

shelf: Where shall we play?
moved: "{old} has been changed in the meantime, so it is left as it is. Your court is in {new}"
none_yet: Your own courts will be here. Set one out, or drop a court file on this window.
new_tip: "Set out a lawn of your own. Your courts are kept in {folder}"
unreadable: This file cannot be used
ends_differ: The ends differ
new: Your own court
new_name: Our lawn
action:
  edit: Edit
  edit_copy: Make your own court from this one
  plan: Save a plan to print, with all the dimensions
  delete: Delete
delete_title: Delete this court?
delete_text: "“{name}” will be deleted. Games that were played on it will still open."

name_hint: A name for this court
save: Save
undo: Undo · Ctrl+Z
redo: Redo · Ctrl+Y
remove: Remove
page: {lawn: Lawn and kit, hoops: Hoops, route: Route, ground: Ground}
set: Balls, hoops and mallets
from_left: From left line, m
from_bottom: From bottom, m
spread: Fit hoops to the lawn
spread_tip: Stretch or shrink the whole layout to this length and width
how:
  lawn: Begin with the lawn's size, since all else is measured from its lines.
  hoops: Drag a hoop or a peg, or type what the tape says.
  hoop: The arrows move it by 1 cm, or by 10 cm with Shift. Delete removes a hoop.
  spare: "{name} is not on the route. Put it in under Route."
  route: Click a hoop to put it in or leave it out.
  outward: Click the hoops in order, and then the right peg. A second click takes the last one back.
  homeward: Now the way home. Click the hoops in order, and then the left peg.
  ground: Type each corner's height, from any one level. The arrows point downhill.
  hump: Drag its middle or the dot on its rim. The wheel or + and − raise it; [ and ] resize it.
  twist: No flat tilt meets all four corners. The nearest misses them by {n:g} cm.
hoops:
  add: Hoop
  follows: Drag the opposite one too
  last: The route needs this, since each half of it must have a hoop.
route:
  outward: Outward
  homeward: Homeward
  note: This is the route from the left peg. The other team takes the hoops that stand opposite.
  exit: Out of the mousetrap
  up: Up
  down: Down
  anew: Click the hoops in a new order
  done: Done
  limits: Each half of the route has from 1 to {most} hoops.
ground:
  level: The lawn is level
  steepest: "Steepest slope: {n:g}%"
  limit: At this lawn's speed the limit is {n:g}%
  too_steep: "{slope:g}%, limit {limit:g}%"
  corner: Height of a corner
  hump: Hump
  hollow: Hollow
  height: Height, cm
  across: Across, m
  raise: Raise · +
  sink: Sink · −
more: "and {n} more"
not_a_number: "{label}: type a number from {low:g} to {high:g} {unit}"
unit: {m: m, cm: cm, mm: mm, g: g, s: s}
measure:
  length: Length
  width: Width
  plummers: Lawn speed
  ball_radius: Diameter of a ball
  ball_mass: Weight of a ball
  half_gate: Width of a hoop
  leg_radius: Thickness of its wire
  peg_radius: Thickness of a peg
  handle: Mallet handle
  head_length: Length of its head
  head_width: Width of its head
note:
  half_gate: From the middle of one leg to the other's
  handle: The least distance for a roquet (§25)
  head_length: A ball that goes out is put this far in (§17)
post:
  west: left peg
  east: right peg
  mousetrap: mousetrap
  hoop: hoop {tag}
fault:
  narrow: A ball {ball_cm:g} cm across cannot pass between legs that leave {gap_cm:g} cm.
  near-boundary: "{one} must stand at least {margin_cm:g} cm inside the line."
  crowded: "{one} and {other} leave no room for a ball between them."
  steep: "A slope of {slope:g}% is too steep: at this lawn's speed the limit is {limit:g}%. Flatten it, or slow the lawn to {fastest:g}."
  cliff: "A slope of {slope:g}% is too steep: at this lawn's speed the limit is {limit:g}%."
  first-hoop: The route must begin with a plain hoop.
  backward: The route leaves the mousetrap backward.
  east-peg: The right peg must be on the right half of the lawn.
  no-east-opening: "No room for the opening stroke (§10): {one} must be at least {room_cm:g} cm to the left of the {other}."
  west-peg: The left peg must be on the left half of the lawn.
  no-opening: "No room for the opening stroke (§10): {one} must be at least {room_cm:g} cm to the right of the {other}."
  askew: "{one} and {other} are {cm} cm out of symmetry, so the ends differ."
unsaved:
  title: The court is not saved
  text: Save your changes before you leave?
  unsound: It cannot be saved until its mistakes are put right.
  stay: Go on editing
  discard: Leave unsaved

roll:
  open: Time a roll
  title: The lawn's speed, from a timed roll
  how: >-
    Strike a ball along a level part of the lawn, so that it goes five metres or more. Time it from the stroke
    until it stops, and measure how far it went. If the lawn slopes, roll there and back and take the averages.
  distance: Distance in metres
  seconds: Time in seconds
  use: Use this speed
  unlikely: That comes to a speed of {n:g}, and a lawn has from {low:g} to {high:g}. Check both measurements.

plan:
  title: "{name}: plan for setting out"
  how: >-
    Mark the lines first: the corners are square when both diagonals measure {diagonal:.2f} m.
    Distances are in metres from the left and bottom lines, to the middle of a hoop.
  hoops: Each hoop stands across the lawn, with its legs {apart:g} cm apart between their middles. The numbers are the route from the left peg.
  mousetrap: The mousetrap's four legs stand {reach:g} cm from the centre, along and across the lawn.
  ground: Corners' heights are above the lowest. Dashes are the rims of humps and hollows.
  corner: height {n:g} cm
  hump: "{name} {height}, {across:g} m across"
  cm: "{n:.2f}"
  mm: "{n:.3f}"
  saved: The plan is saved
  where: "It prints on A4, and is here:"
