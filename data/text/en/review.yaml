open: Review the game
open_tip: The moments that decided it, and what was better
points: "{sign}{n:.1f}"
percent: "{n:.0%}"
nearly: {lost: "<1%", won: ">99%"}
column:
  stroke: "No."
  ball: Ball
  best: Best
  chosen: Chosen
  after: After
  choice: Choice
  luck: Luck
  execution: Execution
  accuracy: Accuracy
  first: First try
  now: This try
tip:
  best: The chance of winning with the best stroke found, before the hand errs
  chosen: The chance of winning with the stroke that was meant, before the hand errs
  after: The chance of winning from where the balls came to lie
  choice: What the choice cost beside the best stroke found, in points of the chance of winning
  luck: What the hand's error gave or took, in points of the chance of winning
  execution: What the swing gave or took beside the player's usual one, in points of the chance of winning
  accuracy: How near the choices came to the best found, out of 100. One game's is rough, so it is given to the nearest 5
  moments: A stroke that lost much, in points of the chance of winning. The player's own errors come before bad luck
  first: The chance of winning with the stroke that was meant in the game, before the hand errs
  now: The chance of winning with the stroke that was meant this time, before the hand errs
  next_moment: The next moment
  retry: Play this stroke yourself. The game stays as it was
grade:
  blunder: Blunder
  mistake: Mistake
  slip: Small slip
  unlucky: Unlucky
  mishit: Mishit
  lucky: Lucky
  well_struck: Well struck
  sound: Sound stroke
  decided: Already decided
  forced: Forced
  refused: Refused
  conceded: Conceded
  told: Only told
  replayed: Played again
better: "{why}\nBetter: {reason}"
corrected: "{why}\nBetter: the same stroke, but {changes}."
change:
  left: "{n:.1f}° further left"
  right: "{n:.1f}° further right"
  harder: "{n}% harder"
  softer: "{n}% softer"
why:
  sound: Nothing clearly better was found.
  lucky: A sound choice, and it turned out better than it usually does.
  well_struck: A sound choice, and the swing made the most of it.
  decided: The game was as good as decided, so this stroke could change little.
  forced: There was no fair stroke to play, so there was nothing to choose.
  refused: The referee refused it, so it changed nothing.
  conceded: The game was given up with the chance of winning it at {chance:.0%}.
  told: It was told in words, so its aim is not known and cannot be weighed.
  mistake: Another stroke did better in trials. Compare the two.
  unlucky: A sound choice, and the hand spoilt it.
  mishit: A sound choice, and the swing spoilt it.
  went_better: This time it went far better than usual.
  went_worse: This time it went far worse than usual.
  replayed: It uprooted a hoop, so every ball went back and nothing was gained.
command:
  no_strokes: No stroke has been played, so there is nothing to review.
  legend: |-
    Each figure is the chance that the striker's team wins: with the best stroke found, with the
    one chosen, and after it was played. Gains and losses are in percentage points.
  game: Game {n}
  player: "{who}: accuracy {accuracy}, {luck} {points}"
  moment: "Stroke {n}: {title}. {why}"
  turning_point: "Turning point: stroke {n}, which took {ball} from {was} to {now}."
screen:
  graph_tip: "Chance to win at stroke {n}: from {was:.0%} to {now:.0%}"
  progress: "Reviewed {done} of {of}"
  waiting: Working this stroke out…
  moment: "Stroke {n}: {title}"
  retry: Try it again
  path: {aimed: As aimed, real: As played, better: Better}
  costly: "No. {n}: {loss}"
  your_best: your best stroke
  watch: Watch it
  watch_both: Watch both
  your_chance: "Your chance of winning: {was} to {now}"
  chance: "The striker's chance of winning: {was} to {now}"
  choice: "Chance of winning: {own}, or {best} with the better"
retry:
  prompt: "Another try. {usual}"
  back: Back to the review
  verdict:
    best: As good as the best found
    better: A better choice than before
    same: No better than before
    worse: A worse choice than before
    flawed: There is a better stroke
  again: Once more
  play_on: Play on
result:
  won: {game: You won!, match: You won the match!}
  lost: {game: You lost, match: You lost the match}
  winner: {game: "{names}", match: "{names}"}
  under:
    won: {game: "against {names}", match: "against {names}"}
    lost: {game: "to {names}", match: "to {names}"}
    winner: {game: Winner of the game, match: Winner of the match}
  longest_break: Best break
  break_tip: The most hoops run in one turn
  hoops: Hoops
  roquets: Roquets
  strokes: Strokes
  turning_point: "Turning point: stroke {n}, by {ball}"
  your_shift: "{outcome}. Your chance went from {was} to {now}."
  shift: "{outcome}. The striker's chance went from {was} to {now}."
  finding: Looking for the turning point…
  no_turning_point: No one stroke turned this game.
hint:
  chance: "{advice} Chance to win {chance}."
  gain: "{advice} Chance to win {chance}: {gain} on your aim."
  as_good: "Your own aim is as good as any found: chance to win {own}. Ask again to see another stroke."
  with_odds: "{reason} {odds}"
  comes_off: It comes off {times}.
  leaves: From there {point} is made {times}.
summary:
  steady: "No one thing decided it: small differences added up."
  open: So far neither choices nor luck have done much.
  choices:
    behind: "{n} {n:choice|choices} cost you more than all your luck."
    ahead: The other side's choices gave you more than luck did.
    neutral: Choices counted for more than luck.
  luck:
    behind: Luck cost you more than your choices did.
    ahead: Luck gave you more than the other side's choices did.
    neutral: Luck counted for more than choices.
  swings:
    behind: How strokes came off cost you more than which you chose.
    ahead: How strokes came off gave you more than the other side's choices did.
    neutral: How strokes came off counted for more than choices.
  hands: The steadier hand was ahead from the start, and nothing turned that.
  told: Its strokes were told in words, so the chances are rough and no choice is weighed.
