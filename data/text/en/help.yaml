# The command line's help and usage errors. croquet_sim/cli/usage.py says how the keys are named.
heading:
  usage: usage
  positional arguments: positional arguments
  options: options
  commands: commands
  actions: actions

error:
  line: "{program}: error: {cause}"
  argument: "argument {name}: {cause}"
  required: "the following arguments are required: {names}"
  one-required: one of the arguments {names} is required
  unrecognised: "unrecognized arguments: {words}"
  ambiguous: "ambiguous option: {flag} could match {flags}"
  no-value: expected one argument
  needless-value: it takes no value, and was given {found}
  not-a-choice: "invalid choice: {found} (choose from {choices})"
  bad-value: "invalid value: {found}"
  not-with: not allowed with argument {flag}
  not-a-kind: "'{found}' is not one of {kinds}"
  players: give {fewer} or {most} players, not {n}
  not-whole: "'{found}' is not a whole number"
  out-of-range: "{found} is not from {low} to {high:,}"
  not-a-picture: "'{found}' does not end in .gif or .png"

any:
  --help: show this help message and exit
  --json: print JSON and nothing else
  --language: "default: the system's"
  --court: "a court file, or one of ours: yard, garden, orchard, manor, hillside"
  --deck: a deck of your own
  --games: "default: 1"
  --seed: "default: 0"

main:
  description: Russian garden croquet, and Squid Tug-of-War. With no command, opens the menu.
  --version: show the version and exit

play:
  summary: go straight into a game
  description: Go straight into a game of croquet.
  --players: "two or four of {kinds}, in playing order; default: people"
  --scenario: start from this scenario's position
  --seed: the same seed gives the same errors of the hand
  --save: write the game here too, after each stroke

referee:
  summary: play and judge scenario files
  description: Play the strokes of scenario files, and give each ruling with its paragraphs.
  epilog: "Exit status: 0 done, 1 an expectation failed, 2 bad input."
  FILE: a scenario, a folder of them, or a pattern such as *.yaml
  --json: print one line of JSON for each file
  --engine: the pymunk lawn (the default), or the numpy integrator
  --save: write one scenario's strokes as a trace
  --robust: mark each ruling that hangs on a millimetre, or on a hair of aim or speed
  --junit: write a JUnit XML report, which a CI system can show
  --language: "default: the system's; English for --json"

replay:
  summary: watch, verify or export a saved game
  description: Open a trace in the viewer. With --verify, --json or --export, no window opens.
  epilog: "Exit status: 0 done, 1 the verification failed, 2 bad input."
  TRACE: a saved game
  --verify: play and judge it again, and name the first stroke that differs
  --json: print the rulings, as 'referee --json' does
  --export: write one stroke as a .gif, or its paths as a .png
  --stroke: the stroke to open at or to export, from 1; by default the first, and for --export the last
  --language: "of text and pictures; default: the system's, or English for --json"

review:
  summary: tell what each stroke of a saved game cost, and how much of it was luck
  description: Weigh each stroke of a trace against the best that can be found, by the chance of winning. No window opens.
  TRACE: a saved game
  --json: print the figures as JSON
  --language: "default: the system's; English for --json"

selfplay:
  summary: let bots play croquet
  description: Bots play single games, taking the first stroke in turn.
  --bots: "two or four of {kinds}, in playing order: red, black, yellow, blue"
  --save: write a trace of each game there
  --self-release: in singles a mouse may free itself, as it may in the window
  --jobs: "games at once; default: one for each core"

cards:
  summary: play Squid Tug-of-War, score a table or check a deck
  description: Squid Tug-of-War. With no action, opens the card table.
  --players: two to six of {kinds}
  --seed: the same seed gives the same deals
  score:
    summary: play a table's moves, if any, and score it
    TABLE: a card table in YAML
  check:
    summary: check a deck and list its cards
    DECK: "default: the built-in deck"
  selfplay:
    summary: let bots play a series
    --bots: two to six of {kinds}, in seating order
    --tactical: ten cards each, and no drawing
    --pairs: 4 or 6 bots; partners sit opposite each other

host:
  summary: open a game to friends on other computers
  description: Host a game, and print its invitation. It is for one network or a VPN, and is not encrypted. With no human seat, no window opens.
  --cards: Squid Tug-of-War, in place of croquet
  --players: "of {kinds}, in playing order; remote is a guest's seat; default: human,remote"
  --bind: "the address to listen at; default: every IPv4 address of this computer"
  --port: "0 takes any free port; default: 47447 if that is free"
  --seed: the same seed gives the same errors of the hand, or the same deals; keep it from the guests
  --save: write the game here after each move, and go on with an unfinished one that is there

join:
  summary: take a seat in a friend's game
  description: Join a game that a friend is hosting.
  epilog: "Exit status: 0 done, 2 refused or bad input."
  INVITATION: ADDRESS:PORT/CODE, as the host gives it
  --name: your name, as the others see it
  --bot: "let a bot play the seat, with no window: {kinds}"
  --save: write the game here too
