title: The tour
caption: "{garden}, against {host}"
count: "{n} of {of}"
play: Play
first: First, {host}
locked: "There is {host} to beat before this. Under Play croquet, every garden is always open."
finished: Every star is yours. The hosts will always be glad of a game.
task:
  win: Beat {host}
  short: Beat {host} again, with the short guide
terms:
  win: Hints and undo are allowed for this star.
  feat: "A feat: you need not win, but do it before any hint or undo."
  short: You see only the first half metre of the path, and no odds. No hints, and no undo.
help: Only the first star can be earned after a hint or an undo.
costs: "{aid} (gives up every star but the first)"
progress: "{task}: {n} of {of}"
forfeit:
  feat: The feat needs a game without hints or undo
  short: This star needs a game without hints or undo
warning:
  title: Give up the star?
  text: After a hint or an undo, this game earns no more stars. You can still play it out.
  hint: Take the hint
  undo: Undo
friendly: A friendly game, with no star at stake.
star: A new star!
new_stars: "{n} new {n:star|stars}!"
next:
  host: On to {host}
  win: Try for the win
  feat: Try the feat
  short: Try the short guide
  finished: See your stars
