# The causes of errors. Those that `cardgame` finds have their English in cardgame/causes.py.
and: and
or: or

place:
  line: "{file}, line {line}"
  column: column {n}
  card: card '{card}'
  in-card: card '{card}', {within}

file:
  set-aside: "{cause}. The damaged file was set aside as {name}"
  salvaged: "{cause}. All else in the file was read, and the damaged one is kept as {name}"
  left-alone: "{cause}. The file is left as it is, so changes are not saved"
  changed: another window has changed this file in the meantime
  locked: another window is writing this file, and has not finished
  is-input: writing here would replace the input {input}; give the output another name
  folder: this is a folder, not a file
  missing: no such file
  empty: the file is empty
  unreadable: "cannot be read: {reason}"
  unwritable: "cannot be written: {reason}"
  undeletable: "cannot be deleted: {reason}"
  device: "cannot be written: this is a device or a pipe, not a file"
  too-large: larger than the limit of {most:,} bytes
  not-text: not text, or {encoding} text that is cut off
  encoding: the encoding is not UTF-8 (it may be {guess}); save the file as UTF-8
  in-use: this game is being played in another window
  newer: format {version} is from a newer version of croquet-sim; this one reads {newest}

yaml:
  no-space: put a space after the colon in '{key}:'
  no-colon: "this line has no colon after a key; write key: value, and indent text that runs on"
  backslash: in double quotes a backslash begins an escape; write a path in single quotes, or with /
  bullet: an item of a list begins with a hyphen (-), not with {sign}
  sign: YAML takes {sign} at the start of a value for its own; put the whole text in quotes
  curly-quotes: curly quotes do not hide a colon from YAML; put the text in straight quotes (")
  inner-quote: the {sign} inside ends the text early; put the text in the other kind of quotes
  hash: "'{lost}' is read as a comment, which leaves '{kept}'; put text that has # in quotes"
  anchor: "'{lost}' is read as an anchor, which leaves '{kept}'; put text that begins with & in quotes"
  too-deep: nested deeper than the limit of {most} levels
  too-many: over the limit of {most:,} values, aliases included
  control: "a control character (U+{code:04X}): is this a text file?"
  invalid: "not valid YAML: {problem}"
  syntax: not valid YAML ({problem}); check the indentation and the colons
  tab: a tab; indent with spaces
  fence: a Markdown code fence; delete the lines that begin with ```
  unclosed: a bracket or quote is not closed, or a comma is missing; is the file cut off?
  colon: a colon out of place; check the indentation, and put text that has a colon in quotes
  second-document: a second document; keep one to a file
  alias: the alias *{anchor} has no finished anchor above it; put text that begins with * in quotes
  tag: tags such as {tag} are not read; put the text in quotes
  twice: "'{key}' is given twice; the first is on line {line}"

value:
  too-deep: "nested deeper than the limit of {most} levels, or contains itself"
  too-many: over the limit of {most:,} values
  long-number: a number has thousands of digits
  not-a-point: expected [x, y], found {n} values
  point-with-commas: expected [x, y], found {n} values; write decimals with a point, as in 1.5, not a comma

spot:
  refused: "{ball} at {at} {fault}"
  not-finite: is not at a finite position
  off-lawn: is off the {length:g} × {width:g} m lawn
  on-peg: overlaps the {peg} peg at {at}
  on-leg: overlaps a leg of the hoop '{hoop}' at {at}
  on-ball: overlaps {ball} at {at}

court:
  narrow: a ball {ball:g} m across cannot pass a gap of {gap:g} m
  hoops: a court has from 1 to {most} hoops, not {n}
  kept-name: the name '{name}' is kept for the pegs and the mousetrap; choose another
  lap: each half of the route has from 1 to {most} hoops, not {n}
  near-boundary: "'{name}' must stand at least {margin:g} m inside the boundary"
  crowded: "'{one}' and '{other}' leave no room for a ball"
  askew: "the ends differ: '{one}' and '{other}' are {cm} cm out of symmetry; the court is played as it was measured"
  humps: a lawn has up to {most} humps, not {n}
  steep: >-
    the ground slopes by {slope:g}% at [{x:g}, {y:g}], and a lawn of speed {speed:g} holds a ball only up to {limit:g}%;
    flatten it, or give a speed of {fastest:g} or less
  cliff: >-
    the ground slopes by {slope:g}% at [{x:g}, {y:g}], and a lawn of speed {speed:g} holds a ball only up to {limit:g}%;
    the tilt is in per cent, and heights are in metres
  unknown: no such file, and our courts are {names}
  east-peg: the east peg must be east of the centre
  no-east-opening: "no room for the opening stroke (§10): '{name}' must be at least {room:g} m west of the east peg"
  backward: leaving the mousetrap by '{name}' is backward on the {half} half
  first-hoop: the route must begin with a plain hoop
  west-peg: the west peg must be west of the centre
  no-opening: "no room for the opening stroke (§10): hoop 1 must be at least {room:g} m east of the peg"

position:
  give-balls: give red and black, and yellow and blue too for doubles
  wrong-balls: a game has red and black, and yellow and blue too for doubles; found {found}
  no-court: no court file at {path}, and ours are {names}
  cannot-be-dead: only a ball on the lawn that is due hoop {due} can be dead
  finished-with-next: a finished ball has no next point
  in-hand-with-next: a ball in hand starts from hoop 1; give 'at' to put it on the lawn
  needs-spot: a ball with the status '{status}' needs 'at'
  other-status: "{ball} at {at} has the status '{status}', not '{said}'"
  not-dead: "only a ball with `dead: true` has dead turns left"
  revived: a ball in oil in its next hoop is no longer dead (§27)
  turn-of-finished: "it cannot be {ball}'s turn: {ball} has finished"
  turn-of-mouse: "it cannot be {ball}'s turn: {ball} is a mouse, and is skipped (§22)"
  name-winner: every ball has finished, so name the 'winner'
  other-winner: "{finished} has finished, so {winner} cannot be the winner"
  no-croquet: for croquet, both balls must be on the lawn and neither may be dead (§25)
  no-balls: none

drill:
  too-long: over the limit of {most} characters
  game-over: the game is over in this position, so there is no stroke to play
  goal-or-until: "give either 'goal', for what each try must do, or 'until', to count the strokes up to a point"
  one-try: "a drill with 'until' has one try: leave 'tries' out"
  too-many-starts: over the limit of {most} starts
  not-a-goal: "'{key}' cannot be part of a goal: say where the balls end up, or whose turn it is"
  empty-goal: "the goal asks for nothing: give 'balls', 'turn', 'strokes', 'croquet', 'winner' or 'rules'"
  not-a-puzzle: "a puzzle is a scenario of an unfinished game, with its solution in 'strokes', and the key 'puzzle'"
  no-goal: "give a 'goal', or else one stroke as the solution and one as 'obvious'"
  goal-not-reached: these strokes do not reach the puzzle's goal in one turn
  goal-needs-name: "the game cannot put this goal into words: say it in the file's 'name'"
  unplayable: the referee would refuse this stroke, or it is out of turn
  point-behind: "{ball} has made this point already"

tour:
  empty: give at least one

scenario:
  card-table: a card table
  deck: a deck
  court: a court
  other-file: this is {kind}, not a scenario
  too-long: over the limit of {most:,} strokes
  no-direction: "{at} is the centre of {ball} itself, which gives no direction"
  not-both: give '{one}' or '{other}', not both
  send: "'send' belongs to a croquet stroke: add 'croquet: free' or 'croquet: foot'"
  no-aim: "the stroke has no aim: give '{key}' or 'angle'"
  no-strength: "the stroke has no strength: give 'distance' or 'speed'"
  distance: "{found} is out of range: it must be above 0, and at most {longest:.1f} m on this lawn ({speed:g} m/s)"
  no-paragraphs: list the paragraphs
  not-on-lawn: "{ball} is not on the lawn, which gives no direction"

told:
  too-long: over the limit of {most} happenings in a stroke
  colon: "write each happening with a colon, as in [ran: 6, touched: black]"
  one-thing: "a happening says one thing, under one of these keys: {keys}"
  "false": leave out what did not happen
  off-the-lawn: "{at} is beyond the line; write 'out' in place of 'stopped'"
  no-mousetrap: this court has no mousetrap
  no-croquet: no croquet is due here; leave 'croquet' out, or give it in 'turn'
  no-aim: a stroke that is told has no aim, and one is needed here
  impossible: "this cannot have happened: {flaw}"

stroke:
  long-call: over the limit of {most} items in a call
  call-colon: "write each item of a call with a colon, as in [hoop: 6] or [roquet: black]"
  chain: a chain names two balls, as in [black, blue]
  peg-called: a peg needs no call (§26)
  roll: "{found} is not a roll: write {names}, or a number from {low:g} to {high:g}"
  roll-not-free: "only a free croquet stroke has a roll: write 'croquet: free', or leave 'roll' out"
  placing: "only a croquet stroke has an error of 'placing'"
  two-lapses: a stroke cannot be both '{one}' and '{other}'
  noticed: say with 'by' which ball played out of turn
  fault-with-lapse: a fault belongs to a stroke, and cannot go with '{lapse}'
  speed: "{found} is out of range: it must be above 0, and at most {most:g} m/s"

record:
  no-format: "the first line must give the format, as in every record"
  not-json: this line is cut off, or is not a result in JSON
  missing: "the key '{key}' is missing"
  unknown: "unknown key {key}"
  value: "'{key}' cannot be {found}"

trace:
  record-key: the key of a match is 16 hexadecimal digits
  comment: JSON has no comments; delete this one
  last-comma: JSON has no comma before a closing bracket; delete it
  backslash: 'a backslash in JSON must be doubled: \\'
  pasted: 'JSON needs straight double quotes, hyphens and plain spaces, and this is U+{code:04X}'
  decimal-comma: write decimals with a point, as in 1.5, not a comma
  too-deep: nested too deeply to be a trace
  too-many: more than the limit of {most:,} values
  no-format: "this is not a trace: it has no 'format'"
  no-games: "this is not a trace: it has no 'games'"
  not-json: this is not a trace, which is JSON
  scenario: this is not a trace, which is JSON; a scenario is played by 'croquet-sim referee'
  cut-off: the trace is cut off
  syntax: "not valid JSON: {problem}"
  key-twice: the key {key} is given twice
  games: expected a list of 1 to {most} games
  game: a game has 'start' and a list of 'strokes'
  balls-change: the games of a match are played with the same balls
  best-of: a match is the best of 1 game or of {most}
  time: expected a time such as 2026-05-17T14:30:00+00:00
  other-balls: these are not the balls of the game
  no-findings: a ruling has at least one finding
  finding: this finding does not name the balls that it is about
  other-motion: this is not the motion of this stroke's balls
  paths: expected a path for each ball, of {balls}
  no-motion: an event names a ball that has no motion
  event: expected [time, kind, ball, other, way, speed]
  segments: expected a list of segments
  segment: expected [time, x, y] or [time, x, y, vx, vy, ax, ay, drag]
  restless: the ball never comes to rest
  disorder: the segments are not in order of time
  far-off: the ball travels far off the lawn

card-save:
  seats: expected {fewest} to {most} seats, found {n}
  long-name: a name has at most {most} characters
  series-over: the series has no game left to play
  points: expected points for {n} seats
  illegal-move: this move cannot be played ({reason})

card-table:
  shared-name: several cards have this name; use {ids}
  no-card: the deck has no card {card}; {hint}
  teams: give one list of cards for each of 1 to {most} seats, not {n}
  hands: "there are more hands than teams: {hands} and {teams}"
  row: each seat has its own list of cards, as in [[sage, tramp], [nurse]]
  long-row: over the limit of {most} cards to a team or a hand
  needless-key: a {move} takes no '{key}'
  no-copy: "'{card}' has no ability that copies"
  answers: "this ability needs 'target' to be {targets}"
  empty-place: seat {seat} has nobody at place {place}
  illegal-move: an illegal move for seat {seat}. {refusal}
  hand-holds: "{cause} It holds {held}."
  hand-empty: "{cause} It is empty: list its cards under 'hands'."
  targets: "{cause} The target may be {targets}."
  kinds-of-move: a move is one of {play}, {swap} and {skip}

command:
  two-outputs: two outputs have this name; give each its own
  several-match: "{n} files fit this pattern, and one is needed"
  no-output: "the output cannot be written: {reason}"
  worker-died: a worker process has ended before its work was done; it may have been killed, or run out of memory
  other-kind: "{cause}, so it is left as it is; give the output another name"
  not-a-trace: this file is not a trace
  not-a-game: this file is not a saved game
  not-a-picture: this file is not such a picture
  not-a-report: this file is not a JUnit report
  scenario-and-court: "give --scenario or --court, not both: a scenario names its own court"
  players: it has {balls} balls, but --players names {players}
  several-to-save: --save writes the trace of one scenario, and several were given
  no-scenarios: no scenarios in this folder
  not-a-folder: this is a file, not a folder
  no-such-stroke: "there is no stroke {stroke}: the trace has {n}"
  no-strokes: the trace has no strokes to show
  flag: "{flag}: {cause}"

system:
  EBADF: it is closed
  EACCES: "{said}"
  EPERM: "{said}"
  ENOENT: "{said}"
  EEXIST: "{said}"
  EISDIR: "{said}"
  ENOTDIR: "{said}"
  ENAMETOOLONG: "{said}"
  ELOOP: "{said}"
  ENOSPC: "{said}"
  EDQUOT: "{said}"
  EFBIG: "{said}"
  EROFS: "{said}"
  EBUSY: "{said}"
  EIO: "{said}"
  other: "{said}"

network:
  secret: this is not as it was written
