# The card table's screens. What is printed on the cards, and what happens in play, is in cards.yaml.
player: Player
numbered_player: Player {n}
bot_name: {1: Seal, 2: Gull, 3: Crab, 4: Walrus, 5: Otter, 6: Pelican}
kind: {human: Person, random: Random, easy: Easy, club: Club, expert: Expert}
pair: {1: A, 2: B, 3: C}
and: "{others} and {last}"

now: Now
strength: Strength
at_end: Forecast
total: Total
place: Place
series_points: "Series: {n} {n:point|points}"
backs: "Backs of the hand: {backs}"
last_round: Last round

hint: Hint
hint_tip: Ask the expert
undo: Undo
swap: Swap hand
swap_tip: Discard the whole hand, draw as many cards and add nobody this turn
pass: Pass
keep: Keep all ten
exchange: Exchange {n} {n:card|cards}
marked: exchange
confirm: Play

bar: {game: "Game {n} of {games}", round: "Round {n}", teams: "teams of {n}", opening: Opening exchange}
legend: {grey: On entry, blue: Delayed, red: "End: add", yellow: "End: multiply", green: "End: team"}

status:
  play: "Your turn: choose a card for your team"
  stuck: None of your cards can be played this turn
  exchange: Mark up to {n} cards to exchange, or keep them all
  confirm: "Play this? {move}"
  thinking: "{player} is thinking…"
  first: "{player} plays first"
preview:
  strength: "Team's strength: {n}"
  strength_at_best: "With the best choice, team's strength: {n}"
  counted: "If counted now: {n}"
  counted_at_best: "With the best choice, if counted now: {n}"
  leads: in the lead
  later: with more to come in later turns
  last_round: last round
  game_over: ends the game
  bonus: "{signed} to the team in the count"
outcome:
  strength: "{signed} to {who}."
  strength_from: "{cause}: {signed} to {who}."
  discarded: "{cause} discards {who}."
  blocked: "{cause} blocks {who}."
  hand-swapped: "New hands: {who}."
  many: "{n} {n:character|characters}"
  gain: "{signed} to {who}"
  count: "In the count: {changes}."
reason:
  own: "Why: in the count it is worth {own} to you."
  both: "Why: in the count it is worth {own} to you and {rivals} to your opponents."
  later: Its ability goes on working after this turn.
  best: No other card in your hand does better now.
  ahead: "{card} looks better now, but this came out ahead when the next turns were played through."
  swap: "Why: with the next turns played through, new cards came out ahead of any of these."
  stuck: "Why: none of your cards can be played this turn."
  exchange: "Why: beside the rest of your hand, these do less than the deck's average card."
  keep: "Why: each of them does at least as much as the deck's average card."
agree:
  tip: Take back the last move, if everyone agrees and no hidden card has been shown since
  title: Does everyone agree?
  text: "This move will be taken back: {move}."
  "yes": We all agree
options:
  card_forecast: Show the forecast (F)
  card_forecast_note: Each team's total if counted now, and a crown for the leader. It gives the result away
  card_confirm: Confirm each card
  card_confirm_note: A card is played only after a second click, or Enter
advice:
  thinking: The expert is thinking…
  play: "The expert's choice: {card}"
  place: "{advice}, at place {n}"
  target: "{advice}; target: {target}"
  swap: The expert would swap the hand
  pass: The expert would pass
  exchange: The expert has marked the cards to exchange
  keep: The expert would keep all ten
ban:
  below: strength {n} or more
  above: strength {n} or less
  man: no men
  woman: no women
  none: no mythical creatures
  other: some cards are barred
  next_turn: "Next turn: {ban}"

card:
  facts: "{gender}; {n} {n:copy|copies} in the deck."
  strength: Strength {n}, printed {printed}.
  blocked: The ability is blocked.
  waiting: "Waits for the turn of: {players}."
deck:
  size: Deck · {n}
  top: "Top card:\none of {n} copies"
  unique: "Top card:\nthe only copy"
  empty: No cards are left
  discards: "Discards: {cards}"
  no_discards: Nothing has been discarded.
cover:
  title: "Next to play: {player}"
  text: Everyone else, please look away.
  show: Show my hand
log:
  latest: Last moves
  title: All moves
  played: "{player} played {card}"
  empty: Nobody has moved yet.

count:
  title: Final count
  red: 1. Red adds
  yellow: 2. Yellow multiplies
  green: "3. Green: whole teams"
  many: "{card} changes the strength of {n} {n:character|characters}."
  heave: One last heave…
  onward: Next card
  skip: Skip the count
result:
  game_won: "{players} lands the squid!"
  game_shared: "{players} land the squid!"
  game_drawn: "A draw: the squid gets away."
  series_won: "{players} wins the series."
  series_shared: "{players} win the series."
  series_drawn: The series is drawn.
  place: {1: 1st place, 2: 2nd place, 3: 3rd place, 4: 4th place, 5: 5th place, 6: 6th place}
  pair: "The pair: {n}"
  points: +{n} {n:point|points}
  next: Next game
  again: Play again
  real: Set up a real game
  review: Review the game
  recount: Watch the count
  leave: Leave the table

menu:
  options: Table options
  new: New game
  leave: Save and leave

setup:
  motto: Gather the strongest team, haul in the giant squid, and leave the rest to the sharks.
  players: Players
  pairs: Pairs
  pairs_note: For 4 or 6; partners add their totals
  tactical: Tactical mode
  tactical_note: Ten cards each, and no drawing
  games: Games in the series
  first: First to play
  first_tip: By the rulebook, whoever best mimes an octopus on dry land. In later games the first turn passes clockwise.
  by_lot: By lot
  deck: Deck
  guided: Guided first game
  deal: Deal
  add: Add a player
  primer:
    1: Each turn, add one character from your hand to the right end of your team.
    2: Abilities help the neighbours and hinder the opponents. Point at a card to see what it would do.
    3: When one team is full, the round is played out and the strongest team wins.
decks:
  unnamed: Your own deck
  chosen: "Deck: {name} · {n} {n:card|cards}"
  another: Choose another…
  where: "Drop a deck file on this window, or put it in the working folder or in {folder}"
  faulty: This deck cannot be used
  too_small_title: The deck is too small
  too_small: "This deal takes {needed} cards, and the deck has {n}. Choose fewer players or another deck."
saves:
  unfinished: Unfinished game
  series: "Cards, game {n} of {games}"
  moves: "{n} {n:move|moves} made"
past:
  team: "{player} {n}"
review:
  title: Review of the game
  move: Move {n} of {moves}
  keys: "Left, Right: moves  ·  Up, Down: other hands  ·  Point at a card to try it"
  previous: Back a move
  next: Next move
  graph: Totals, if counted after each move
  hand_of: "The hand of {player}"
  judging: The expert is going through the moves…
  faultless: The expert finds no costly move by any person in this game.
  costliest: The costliest moves, judged by what the player could see
  whose: "Move {n} · {player}"
  lost: Lost about {n} {n:point|points}
  played: Played
  better: Better
  show: Show the costliest move
  another: Next costliest move
  show_played: Lay out the move played
  show_better: Lay out the better move
  why:
    card: The better move simply brings more strength.
    at_once: The better move does more for the team at once.
    in_count: The better move gains more in the final count.
    rivals: The better move leaves the opponents further behind.
    later: The better move pays off in the turns to come.
  part:
    card: The card's strength
    at_once: Abilities at once
    in_count: In the count
    rivals: Against opponents
    later: Later turns, about
    total: Lead gained
guide:
  welcome: The strongest team lands the squid. Yours is the lower one.
  grey: Each turn you add one character. Grey cards act at once. Point at {card} to see how, then click to play it.
  blue: The number in a card's corner is its strength now. Blue cards wait, and act later. Play {card}, and watch your opponent's next card.
  red: Red cards do nothing until the final count, when they add. Point at {card}, and green marks show who will gain. Play it.
  yellow: Yellow cards multiply after the red ones have added, so it matters who stands next to them. Play {card}.
  green: Green cards come last in the count, and act on whole teams. Play {card}.
  alone: A team of {n} ends the game. Now choose for yourself. Hint asks the expert, who says why; Swap hand gives new cards but costs the turn.
  watch: Watch what the cards do. Point at any card on the table to read it; a click on the table hurries things.
  count: "Now the count: red adds, yellow multiplies, green acts on teams. Until it is over, nobody knows who has won."
  done: That is the whole game, and the losers go to the sharks. A real one starts with empty teams, for two to six players.

help:
  hint_card: Colours and signs
  rules: Rules
  example: Example and answers
  deck: Characters
  keys: Controls
  deck_note: Point at a character to read the card.
hint_card:
  colours: When a card acts
  signs: Signs
  grey: {title: "Grey: on entry", text: "Acts as it joins the team. A few grey cards keep working for as long as they stay."}
  blue: {title: "Blue: delayed", text: "Acts later in the game, often on an opponent's next turn."}
  red: {title: "Red: adds", text: "First in the final count. Adds to strengths, or takes from them."}
  yellow: {title: "Yellow: multiplies", text: "Second in the count, so it multiplies what the red cards gave."}
  green: {title: "Green: whole teams", text: "Last in the count. Gives the team a bonus, or weakens opponents."}
  sizes: >-
    The last round begins when a team has 10 members with two players, 9 with three, 8 with four or five,
    and 7 with six.
  strength: Printed strength.
  gender: Man or woman. Mythical creatures have no sign.
  arrows: The ability concerns the neighbour on that side.
  duration: The ability works always, or only once.
  token: Present strength, with all its tokens. Green is above the printed one, and red is below.
  cross: The ability is blocked.
  hourglass: The delayed ability is waiting to act.
  marks: "What the card that you point at would do: gold at once, green in the final count."
rules:
  aim:
    title: The aim
    text: >-
      Each player lines up a team of characters on a rope. The strongest team at the end lands the squid,
      and the others go to the sharks.
  turn:
    title: Your turn
    text: |-
      You hold five cards. Do one of two things:
      • add a card to the right end of your team, and draw another;
      • swap your whole hand for new cards, and add nobody.
      You may pass only when none of your cards can be played. A card's back tells how many copies of it the deck holds.
  abilities:
    title: Abilities
    text: >-
      An ability must be used if it can be, even when it hurts you. “Each team” and “all players” include you.
      A character does not affect itself unless its card says so. If several targets tie, you choose.
      Strength never falls below 0. A blocked ability does nothing more, but what it has done stays.
  end:
    title: The last round
    text: >-
      It begins when a team reaches 10 members (two players), 9 (three), 8 (four or five) or 7 (six).
      Those who have not yet played in that round take one more turn.
  count:
    title: The count
    text: >-
      Red cards add, then yellow cards multiply, then green cards act on whole teams. A team's total is its
      strengths plus its bonuses. First place scores as many points as there are players, second place one
      fewer, and so on; equal totals share the better place. Points add up over a series, and the first turn
      moves on by one seat each game.
  pairs:
    title: Pairs
    text: >-
      Four or six play, and partners sit opposite each other. The pair with the higher sum wins.
      A partner is not an opponent.
  tactical:
    title: Tactical mode
    text: >-
      Each player gets ten cards and may exchange up to three before the first turn. Nobody draws or swaps
      hands, and the game lasts until every hand is empty. A player with no card to play is skipped.
  deck:
    title: Our deck is a reconstruction
    text: >-
      The game is published by Dojoy. Its rulebook names 18 of the 38 characters and gives none of their
      strengths, so the rest is ours. The deck editor says which parts are which.
example:
  start: The rulebook's example. This is the team after the last turn.
  red: The Coach is blocked, so only the Sage acts. All the others get +1.
  yellow: The Beauty doubles the two men beside her.
  green: The General gives the team 5 more.
answers:
  teacher:
    title: Whom does the Teacher help?
    text: >-
      Only those who join her team later and change strengths once, on entry, as the Stand-up Comic and the
      Mafioso do. The Nurse then gives +6 and not +3. Red, yellow and green cards gain nothing from her.
  mummy:
    title: The Mummy has left me no card to play
    text: >-
      You lose this turn's card either way, so look at your hand: it may be a good moment to swap it.
      If you would rather keep it, pass.
  itself:
    title: Does a card act on itself?
    text: Not unless it says so. The Sage and the Blogger strengthen the others, and gain nothing themselves.
  tie:
    title: Two characters are equally strong
    text: Whoever plays the Judge, the Schwarzenator or the like chooses which of them leaves.
  duty:
    title: May I leave an ability unused?
    text: No. If it can be used it must be, even against your own team.
keys:
  pick: {caps: "1 … 9, 0", text: Point at a card in the hand and see what it would do}
  arrows: {caps: "Arrows, Tab", text: "Move between cards, targets and buttons"}
  play: {caps: Enter, text: "Play the card, or choose the target or place"}
  cancel: {caps: Esc, text: "Cancel the choice (so does the right mouse button), or open the menu"}
  swap: {caps: S, text: "Swap the hand; finish the opening exchange; skip the count"}
  pass: {caps: P, text: "Pass, when no card can be played"}
  hint: {caps: H, text: Ask the expert for a hint}
  forecast: {caps: F, text: Show or hide the forecast of the count}
  seen: {caps: K, text: "Show the cards that you know another player to hold, if an ability has shown you any"}
  undo: {caps: U, text: "Undo your move; with several people, if all agree. Ctrl+Y redoes it"}
  hurry: {caps: Space, text: Hurry what is being shown (so does a click on the table)}
  log: {caps: L, text: All the moves of this game}
  help: {caps: "F1, R", text: "The hint card, the rules"}
  screen: {caps: F11, text: Full screen}
