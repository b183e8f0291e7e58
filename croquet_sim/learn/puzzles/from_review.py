"""Keeps the mistakes that a review finds in people's games as puzzles."""

import functools
from collections.abc import Mapping, Sequence

from croquet_sim.common.jobs import Job
from croquet_sim.common.text import Phrase
from croquet_sim.croquet.match import Match
from croquet_sim.croquet.stroke import Stroke, play_stroke
from croquet_sim.learn.puzzles.file import ChancePuzzle, keep_puzzle
from croquet_sim.learn.puzzles.ideas import idea_of
from croquet_sim.learn.puzzles.judging import holds
from croquet_sim.review.strokes import StrokeReview
from croquet_sim.review.words import MISTAKE


def puzzle_from(stroke: Stroke, review: StrokeReview, hands: Mapping[str, str]) -> ChancePuzzle | None:
    """Return a puzzle if the choice was a mistake or a blunder, and still is on fresh swings."""
    if not (review.is_mistake and review.cost >= MISTAKE) or stroke.intent.by:
        return None
    puzzle = ChancePuzzle(
        position=stroke.before,
        idea=idea_of([play_stroke(stroke.before, review.better)]),
        solution=review.better,
        obvious=stroke.intent._replace(seen=frozenset()),
        hands=hands,
    )
    return puzzle if holds(puzzle) else None


def _puzzles_from(stroke: Stroke, review: StrokeReview, hands: Mapping[str, str]) -> list[ChancePuzzle]:
    return list(filter(None, [puzzle_from(stroke, review, hands)]))


class PuzzleCollector:
    """Once a match is reviewed, makes puzzles of its people's mistakes in the background."""

    def __init__(self, match: Match) -> None:
        self._match, self._kept = match, 0
        self._jobs: list[Job[list[ChancePuzzle]]] | None = None

    def poll(self, reviews: Sequence[StrokeReview | None]) -> bool:
        """Return True if any work was left."""
        if self._jobs is None:
            match = self._match
            hands = {ball: match.player(ball).hand for ball in match.position.balls}
            self._jobs = [
                Job(functools.partial(_puzzles_from, stroke, review, hands), worker=1)
                for stroke, review in zip(match.strokes, reviews, strict=True)
                if review and review.is_mistake and stroke.striker in match.people
            ]
        if not self._jobs:
            return False
        if (puzzles := self._jobs[0].result()) is not None:
            self._kept += sum(map(bool, map(keep_puzzle, puzzles)))
            del self._jobs[0]
        return True

    def take_news(self) -> Phrase | None:
        """Return, once all are done and only once, how many new puzzles there are."""
        if self._jobs or not self._kept:
            return None
        kept, self._kept = self._kept, 0
        return Phrase("puzzles.kept", {"n": kept})

    def stop(self) -> None:
        for job in self._jobs or ():
            job.cancel()
        self._jobs = []
