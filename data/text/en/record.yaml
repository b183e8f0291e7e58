not_read: "The players' record could not be read. {cause}"
no_hint: A rated game has no hints.
no_undo: A rated game has no undo.
goes_on_unrated: "This game is not rated. {cause}"
unrated:
  players: A rated game is one person against one bot.
  handicap: A rated game has no handicap.
  terms: A rated game is played on the standard court, under the standard rules.
  assisted: It has had a hint or an undo.
  in_use: It is being played in another window.
  copy: This is an earlier copy of it, so the result in the record stands.
  unwritable: The record cannot be written.
setup:
  rated: Rated game
  note: No hints, undo or handicap
  ratings: "Your rating is {own}, and this bot's is {bot}."
  first: "You have no rating yet. This bot's is {bot}."
  leaving: A game that is left counts as lost until you continue and finish it.
  terms_title: The same terms for everyone
  terms: >-
    The standard court at its usual speed, with calls, fouls of the mallet, self-release and a limit on dead balls. You have an ordinary hand,
    and the bot has its own. The first stroke is drawn by lot.
rated: rated
leave: Leave (a loss until finished)
left: This rated game counts as lost until you continue and finish it.
deleting: It is rated, so its loss will stay in the record.
continue: "rated, {n} {n:stroke|strokes} in"
result:
  rating: "Your rating is {after} ({change})."
  provisional: "Your rating is {after} ({change}). It is only a first guess, and will settle as you play."
  assisted: "This game was assisted: {aids}."
guest: Guest
bot: {easy: Easy bot, casual: Casual bot, keen: Keen bot, club: Club bot, veteran: Veteran bot, expert: Expert bot, master: Master bot, random: Random bot, own: Own bot}
game: {croquet: croquet, cards: cards, real_lawn: croquet on a real lawn}
outcome: {won: Won, lost: Lost, left: Left unfinished}
place: "Place {n}"
aid: {hint: hint, undo: undo, handicap: handicap}
band:
  first: "to {high:g} m"
  between: "{low:g}–{high:g} m"
  last: "over {low:g} m"
day: "{day} {month} {year}"
of: "{made} of {tried}"
mark: "{value:g} · {day} · {n} {n:game|games}"
drawn: "{n} drawn"
assisted_wins: "{n} {n:win|wins} assisted"
assisted: Assisted games
assisted_note: With a hint, undo or handicap; in amber
list: {opponents: Opponents, games: Games}
graph: {rating: Rating, accuracy: Accuracy, break: Best break, hoops: Hoops made by distance}
rating_note: "± {doubt}, after {n} rated {n:game|games}"
accuracy_note: "out of 100, over {n} recent {n:game|games}"
break_note: "{n:hoop|hoops} in one turn"
break_assisted: "{n:hoop|hoops} in one turn, in an assisted game"
hoops_note: "over {n} recent {n:game|games}"
hoops_compared: "over {n} recent games; grey is before them"
absent:
  rating: Turn on Rated game when you set up a match against a bot.
  accuracy: How well you chose your strokes, game by game. Finish a game of croquet to see it.
  break: The most hoops that you ran in one turn, game by game.
  hoops: How often you run a hoop from near and from far.
advice:
  title: "The drill that would help most: {drill}"
  why: "Strokes of this kind have lately cost you {n} {n:point|points} a game of your chance of winning."
  go: Start the drill
  none: No drill to advise yet
  none_note: The advice comes from the strokes that cost you most in finished games of croquet.
empty:
  title: No games yet
  unread: The record could not be read
  text: Finish a game of croquet or cards, and your results, hoops, breaks, accuracy and rating will gather here.
csv:
  export: Export as CSV
  saved: The record is exported
  about: "{n} {n:game|games}, one to a row, for any spreadsheet."
  file: "{name}, record, {day}"
  time: Time
  player: Player
  game: Game
  against: Against
  result: Result
  place: Place
  assisted: Assisted
  rating: Rating
  accuracy: Accuracy
  break: Best break
  made: "Hoops made, {band}"
  tried: "Hoops tried, {band}"
