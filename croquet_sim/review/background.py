"""Reviews that are worked out in other processes."""

import functools
import itertools
from collections.abc import Iterator
from typing import ClassVar

from croquet_sim.common.jobs import Job, cores, in_parallel
from croquet_sim.croquet.match import Match
from croquet_sim.review.explanation import explained_review
from croquet_sim.review.strokes import StrokeReview, case_of
from croquet_sim.review.win_curve import ChanceChange, win_curve

MAX_WORKERS = 3
_QUEUED = 2  # jobs in each worker, so that it does not idle between frames
_WORTH_A_PROCESS = 15  # strokes


def review_at_once(match: Match) -> Iterator[StrokeReview]:
    """Yield the review of each stroke in order, using every core."""
    count = len(match.strokes)
    cases = (case_of(match, index) for index in range(count))
    return in_parallel(explained_review, cases, max(min(cores(), count // _WORTH_A_PROCESS), 1))


class Reviewer:
    """Reviews a match for as long as it is polled, the strokes that look most telling first."""

    _latest: ClassVar["Reviewer | None"] = None  # so that no stroke is reviewed again for another screen

    def __init__(self, match: Match) -> None:
        self.match, self._strokes = match, match.strokes
        known = Reviewer._latest._reviews_shared_with(match) if Reviewer._latest else []
        self.reviews: list[StrokeReview | None] = known + [None] * (len(self._strokes) - len(known))
        Reviewer._latest = self
        self.curve: list[ChanceChange] | None = None  # for each stroke; it is known long before the reviews
        self._order = list(range(len(self.reviews)))
        self._curve_job: Job[list[ChanceChange]] | None = None
        workers = range(1, 1 + min(cores(), MAX_WORKERS))
        self._jobs_by_worker: dict[int, dict[int, Job[StrokeReview]]] = {worker: {} for worker in workers}

    def _reviews_shared_with(self, match: Match) -> list[StrokeReview | None]:
        pairs = zip(self._strokes, match.strokes, strict=False) if match.players == self.match.players else ()
        return self.reviews[: sum(1 for _ in itertools.takewhile(lambda pair: pair[0] == pair[1], pairs))]

    @property
    def done(self) -> int:
        """Return how many strokes have been reviewed."""
        return sum(map(bool, self.reviews))

    @property
    def finished(self) -> bool:
        return self.done == len(self.reviews)

    def poll(self, wanted: int | None = None) -> bool:
        """Take what is ready and start more, any `wanted` stroke first. Return True if work was left."""
        if self.finished and self.curve is not None:
            return False
        if self.curve is None:
            self._poll_curve()
        for worker, jobs in self._jobs_by_worker.items():
            oldest = next(iter(jobs), None)
            if oldest is not None and (review := jobs[oldest].result()):
                self.reviews[oldest] = review
                del jobs[oldest]
            room = 1 if self.curve is None else _QUEUED
            if len(jobs) < room and (index := self._next_stroke(wanted)) is not None:
                jobs[index] = Job(functools.partial(explained_review, case_of(self.match, index)), worker)
        return True

    def _poll_curve(self) -> None:
        self._curve_job = self._curve_job or Job(functools.partial(win_curve, _without_motion(self.match)))
        if (curve := self._curve_job.result()) is not None:
            self.curve, self._curve_job, people = curve, None, self.match.people
            self._order.sort(key=lambda i: (self._strokes[i].striker not in people, -abs(curve[i].gain)))

    def _next_stroke(self, wanted: int | None) -> int | None:
        begun = {index for jobs in self._jobs_by_worker.values() for index in jobs}
        order = self._order if wanted is None else [wanted, *self._order]
        return next((index for index in order if not self.reviews[index] and index not in begun), None)

    def stop(self) -> None:
        """Stop working until the next poll, and keep what has been found."""
        if self._curve_job:
            self._curve_job.cancel()
        self._curve_job = None
        for jobs in self._jobs_by_worker.values():
            while jobs:
                jobs.popitem()[1].cancel()


def _without_motion(match: Match) -> Match:
    """The motion is most of what there is to send to another process."""
    games = (
        game._replace(strokes=tuple(stroke._replace(shot=None) for stroke in game.strokes))
        for game in match.games
    )
    return match._replace(games=tuple(games))
