about: Ten tries at one kind of stroke. Match the bots for bronze, silver and gold.
medals_of: "{n} of {of} medals"
damaged: "The record of your drills and puzzles cannot be used. {cause}"
hand: Your hand
restart: Start again
made_of: "{n} of {of}"
strokes: "{n} {n:stroke|strokes}"
with_best: "{score}, best {best}"
to_beat: "Best: {best}"
made: "Try {n}: made."
missed: "Try {n}: missed."
shown: The expert bot would play this. A run with a hint does not count towards your best.
marks: The marks show where your balls stopped. Press Space to go again.
gave_up: Not finished
not_finished: The ball did not get there, so there is no score this time.
helped: You took a hint, so this run does not count towards your best.
new_best: A new best!
medal: {bronze: A bronze medal!, silver: A silver medal!, gold: A gold medal!}
takes: {bronze: "Bronze takes {score}.", silver: "Silver takes {score}.", gold: "Gold takes {score}."}
top_medal: You are a match for the expert bot.
nobody: No bot ever makes it either. If the drill is your own, check its goal.
you: You
chart_made: Tries made. For the bots, the average
chart_strokes: Strokes taken. For the bots, the average
mean: "{n:.1f}"
measuring: still playing…
again: Go again
next: "Next: {drill}"
leave: All drills
own:
  title: Your own drills
  text: |-
    A drill is a short YAML file: where the balls lie, how much that varies, and what counts as made. Put it in this folder, and it appears here. The bots play it too, to give you their scores.

    {folder}
  copy: Copy an example there
  bad: This drill cannot be read
