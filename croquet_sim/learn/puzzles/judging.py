"""Judging an answer by its chance of winning, in a puzzle that has no goal."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from croquet_sim.bots.choice import allowed_for
from croquet_sim.croquet.hand import HANDS
from croquet_sim.croquet.stroke import Stroke, play_stroke
from croquet_sim.croquet.turn_summary import MOVED
from croquet_sim.learn.puzzles.file import ChancePuzzle
from croquet_sim.physics.batch.arrays import Floats
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.intent import Intent
from croquet_sim.review.comparison import swung_chances
from croquet_sim.review.words import MISTAKE

AS_GOOD = 0.02  # of the chance of winning: an answer may fall this far short of the solution
_BATCHES = 4  # of `swung_chances`, so that each stroke is swung about a thousand times
_SURE = 3  # standard errors by which a solution must lead


class Judgement(NamedTuple):
    """Each figure is a chance of winning, before the hand errs."""

    solution: float
    obvious: float
    answer: float | None  # None if there is none, or it changes nothing

    @property
    def is_solved(self) -> bool:
        return self.answer is not None and self.answer >= self.solution - AS_GOOD


def change(stroke: Stroke) -> float:
    """Return the farthest that a stroke has moved a ball, or infinity if it has changed a ball's state."""
    before, after, ruling = stroke.before, stroke.after, stroke.ruling
    if not stroke.shot or ruling.is_fault or ruling.has(Kind.UPROOTED):
        return 0.0
    for name, ball in before.balls.items():
        if (ball.made, before.status(name)) != (after.balls[name].made, after.status(name)):
            return math.inf
    return max((abs(at - before.spot(ball)) for ball, at in after.spots().items()), default=0.0)


def _chances(puzzle: ChancePuzzle, intents: Sequence[Intent], seed: str) -> Floats:
    """Return the chance of winning after each swing of each stroke. All the strokes meet the same swings."""
    hands, rng = {ball: HANDS[name] for ball, name in puzzle.hands.items()}, Random(seed)
    hand = allowed_for(hands[puzzle.position.due.ball])
    return np.hstack([swung_chances(puzzle.position, intents, hands, hand, rng) for _ in range(_BATCHES)])


def judge(puzzle: ChancePuzzle, answer: Intent | None) -> Judgement:
    """Weigh an answer against the solution. The swings are fixed, so an answer is always judged alike."""
    least = min(MOVED, change(puzzle.lines["solution"][0]) / 2)  # a stored solution may itself be a nudge
    answers = [answer] if answer and change(play_stroke(puzzle.position, answer)) > least else []
    intents = [puzzle.solution, puzzle.obvious, *answers]
    solution, obvious, *own = _chances(puzzle, intents, puzzle.key).mean(axis=1).tolist()
    return Judgement(solution, obvious, own[0] if own else None)


def holds(puzzle: ChancePuzzle) -> bool:
    """Return whether the solution changes something, and clearly beats the obvious stroke on fresh swings."""
    if change(puzzle.lines["solution"][0]) <= MOVED:
        return False
    better, obvious = _chances(puzzle, [puzzle.solution, puzzle.obvious], "own")
    leads = better - obvious
    return bool(leads.mean() >= max(MISTAKE, _SURE * leads.std() / math.sqrt(len(leads))))
