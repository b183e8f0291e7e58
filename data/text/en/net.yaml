# Play between computers.
invitation:
  form: "'{found}' is not an invitation. One looks like 192.168.1.5:47447/ABCDE-FGH23"
  code: "the code after the / has {wanted} letters and digits, and this one has {n}"

listen:
  port_taken: "port {port} is in use on this computer: choose another, or 0 for any"
  address: "'{address}' is not an address of this computer"
  other: "cannot listen at {address}, port {port}: {cause}"
  stopped: "Guests cannot get through to this computer: {cause}. If that lasts, leave the game and continue it."

failed:
  no_route: >-
    There is no way to reach {address}. Check that both computers are on one network or VPN. On a Mac, allow
    croquet-sim or your terminal under System Settings, Privacy & Security, Local Network.
  name: "Somebody in this game is already called {name}. Join under another name."
  moved_on: The host has set up another game. Join again with the same invitation.
  no_listener: >-
    No game is open at {address}, port {port}. The host may not have opened it yet or may have closed it,
    or the address or the port is mistyped.
  no_answer: >-
    {address} does not answer. The host's firewall may be blocking port {port}, or the two computers are not
    on one network. Guest and hotel Wi-Fi often keeps computers apart.
  no_name: No computer is called {address}. Check the address in the invitation.
  stranger: Something other than croquet-sim answers at {address}, port {port}. Check the invitation.
  cut: The line to {address} is cut each time it is made. A firewall or a weak signal may be the cause.
  too_large: The host sent a message that is too large to be part of a game.
  bad_host: "The host sent something that cannot be part of a game: {cause}"
  old_host: >-
    The host has an older croquet-sim (protocol {theirs}, and yours is {ours}). The host should upgrade.
  old_guest: >-
    The host has a newer croquet-sim (protocol {theirs}, and yours is {ours}). You should upgrade.
  protocol: The host has another version of croquet-sim. Both of you should upgrade to the latest.
  malformed: The host did not understand this computer. Both of you should upgrade to the latest croquet-sim.
  code: The code is wrong. Check the part of the invitation after the /.
  other_game: The host has closed this game and opened another. Ask for the new invitation.
  full: >-
    Every seat is taken. If one of them is yours, join from the same computer under the same name,
    or ask the host to open it again.
  bot: The host has given your seat to a bot.
  replaced: Your seat is now being played from another window.
  host_gone: "The host has not come back in {n} {n:minute|minutes}. Run the same command to wait again."

bad:
  not_a_message: expected a JSON object as text
  out_of_order: this is not expected now
  seats: the seats are not those of this game
  game: this is not a start of the next game
  stroke: this stroke cannot follow the one before it
  cards: these are not the cards of this game
  deal: the seed and the moves do not lead to this table
  too_long: the match is too long

save:
  other_kind: "it holds a game of the other kind, so it is left as it is: choose another file"
  changed: this is no longer the game that was being hosted with it
  other_seats: "it holds an unfinished game with other seats: go on with {flags}, or choose another file"
  other_game: "it holds an unfinished game with other players: choose another file"

command:
  no_guest: "--players needs at least one seat of the kind 'remote'"
  croquet_seats: "--players: croquet is for 2 or 4 players, not {n}"
  card_kind: "--players: the card game has no bot '{kind}'"

terminal:
  kept: "{name} does not have the result, so the game is kept. Host it again to pass that on, or delete {file}"
  invitation: "Invitation: {invitation}"
  winner: "Winner: {team}, after {n} {n:stroke|strokes}."

presence:
  here: you, at this computer
  reading: reading the terms
  ready: ready
  left: has left for now
  host: at the host's computer
  bot: bot
  open: waiting for a guest
  guest: connected
  away: no connection

consent:
  asked: Hints need everyone's agreement.
  busy: Another question is waiting for its answer.
  not_again: That has just been declined.
  away: "{name} is not connected, so this must wait."
  over: The match is over, so nothing can be taken back.
  no_undo: "{name} would rather play on without an undo."
  no_hint: "{name} would rather play without hints."
  hints_on: Everyone agrees. Hints are on for this match.

not_begun: The game has not begun.
no_line: No connection to the host. Trying again…
move_on_its_way: Your move is on its way to the host.
result_kept: "The game is kept under Play a friend until the result has reached {names}."
game: {croquet: Croquet, cards: Cards}
you: {croquet: "You play {balls}", cards: "You play as {names}"}

terms:
  match: Match
  pairs: Pairs
  court: Court
  deck: Deck
  rules: Rules
  guide: Aim guide
  hand: Hand
  bots: Bots
  first: First to play
  none: No options
  of_seat: "{name}: {value}"
  pair: "{one} and {other}"
  speed: "lawn speed {n:g}"
  games: "{n} {n:game|games}"
  cards: "{n} {n:card|cards}"
  usual: The usual game
  tactical: "Tactical: ten cards each, and no drawing"

next:
  title: Another game
  text: Your friends stay with you, and need no new invitation.
  kept: This game is kept, and you can come back to it.
  resume: Unfinished one
  being_set_up: The host is setting up another game.

unfinished:
  title: Unfinished games
  joined: "As a guest at {address}"
  damaged: "Damaged: {name}"
  stage:
    croquet: "after {n} {n:stroke|strokes}"
    cards: "after {n} {n:move|moves}"
    over: finished, and kept for a guest who does not have the result
  delete: Delete
  delete_title: Delete this game?
  delete_text: "{title}\nIt cannot be continued from this computer afterwards."

lobby:
  or_address: Other addresses
  starts: The game begins when every guest is ready.
  change: Change the game or the terms
  ready: I am ready
  not_ready: Not ready yet
  name_taken: That name is taken. Choose another
  other_addresses: "Other addresses of this computer: {addresses}"
  unencrypted: For one home network or a VPN. The game is not encrypted, and there is no server in between.
  loopback: Only this computer can reach that address. Is it connected to a network?
  how: Read this invitation out to your friends, or copy it and send it to them.
  copy: Copy
  copied: The invitation has been copied.
  connecting: Joining…
  calling: Calling {place}
  refused: Could not join
  title: {croquet: Croquet with friends, cards: Squid Tug-of-War with friends}

friend:
  name: Your name
  host: Host
  host_note: Set up a game, and give your friends the invitation. It lasts the evening, for both games.
  join: Join
  join_note: Type or paste the invitation that is on the host's screen.
  go: Join the game

setup:
  same_name: A guest's seat has the name of a player here. Give one of them another.
  kind: {human: Here, remote: Guest, easy: Easy, club: Club, expert: Expert}
  open: Invite
  no_guest: Make at least one seat a guest's.
  nobody_here: Take a seat yourself, by choosing Here for it.

seats:
  title: Players
  to_bot: Give to a bot
  reopen: Open again
  reopen_tip: The next guest with the invitation takes this seat
  bot_title: Give the seat to a bot?
  bot_text: "A bot will play in place of {name} from now on. No guest can take this seat afterwards."

strip:
  asks:
    undo_croquet: "{name} asks to take back the last stroke"
    undo_cards: "{name} asks to take back the last move"
    hint: "{name} asks to allow hints for everyone"
  awaiting: Waiting for {names} to agree
  away: "Waiting for {names}: no connection"
  left: "{names} left the game, and may come back"
  gone: "No longer connected: {names}"
  evening: The invitation still holds
  another: Another game
  moved_on: The host has set up another game
  join: Join
  host_left: The host is no longer connected
  host_closed: The host has closed the game. Waiting for it to be continued…
  next_has_begun: The next game has begun. Press Enter to join it.
  agree: Agree
  decline: Decline
  withdraw: Withdraw
  to_bot: Give to a bot
  invitation: Invitation
  leave: Leave

lawn:
  waiting: Waiting for {name} to play.
  aiming: "{name} is aiming."
