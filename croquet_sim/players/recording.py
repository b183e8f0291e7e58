"""Enters the results of a controller's games in the players' record. See docs/learning.md."""

import functools
import secrets
import time
from collections.abc import Callable, Iterable
from typing import TypeAlias

from croquet_sim.common.errors import FileError
from croquet_sim.common.file_lock import FileLock, InUseError
from croquet_sim.common.jobs import Job
from croquet_sim.common.text import Phrase, Words
from croquet_sim.common.write_queue import WRITES
from croquet_sim.croquet.match import Match, RecordEntry
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.players.croquet_results import croquet_results, game_key, recorded_balls, with_review
from croquet_sim.players.history import RatingStep, rating_steps, results_of
from croquet_sim.players.profiles import current_profile
from croquet_sim.players.record_file import RECORD, lock_rated_match, read_record
from croquet_sim.players.results import PlayStats, Record, Result, name_key, with_play, with_result
from croquet_sim.review.strokes import StrokeReview, case_of, review_stroke

Report: TypeAlias = Callable[[Words], object]

_LAST_WAIT = 1.0  # s that closing waits for the reviews of a finished game


def with_record_key(match: Match, rated: bool = False) -> Match:
    """Return a new match as one whose help is noted, and whose people get its results."""
    return match._replace(entry=RecordEntry(secrets.token_hex(8), rated))


class RecordWriter:
    """Enters results in the record, through the write queue."""

    def __init__(self, only: Iterable[str] | None = None) -> None:
        """In a network game results are kept `only` for these names: the others have their own records."""
        self._only = None if only is None else set(map(name_key, only))
        self.owner = current_profile().name if only is None else None  # see `recorded_names`
        self.record: Record = {}  # as it was last written

    def keeps(self, name: str) -> bool:
        return self._only is None or name_key(name) in self._only

    def add(self, results: Iterable[Result], at_once: bool = False) -> None:
        """With `at_once`, raise `FileError` instead of queueing what cannot be written."""
        if kept := [result for result in results if self.keeps(result.player)]:
            update = RECORD.update_now if at_once else RECORD.update
            self.record = update(lambda record: functools.reduce(with_result, kept, record)) or self.record

    def add_play(self, result: Result, play: PlayStats) -> None:
        self.record = RECORD.update(functools.partial(with_play, result=result, play=play)) or self.record


class _Reviews:
    """The reviews of the recorded people's strokes in one game, each begun as its stroke is played."""

    def __init__(self) -> None:
        self._jobs: dict[int, tuple[Stroke, Job[StrokeReview]]] = {}  # by index in the match

    def follow(self, match: Match, writer: RecordWriter) -> None:
        strokes = match.strokes
        people = recorded_balls(match, writer.owner)
        balls = [ball for name, own in people.items() if writer.keeps(name) for ball in own]
        for index, (stroke, _) in list(self._jobs.items()):
            if index >= len(strokes) or strokes[index] is not stroke:
                self._jobs.pop(index)[1].cancel()
        for index in range(len(strokes) - len(match.game.strokes), len(strokes)):
            if strokes[index].striker in balls and index not in self._jobs:
                job = Job(functools.partial(review_stroke, case_of(match, index)), worker=1)
                self._jobs[index] = strokes[index], job

    def ready(self, until: float) -> list[tuple[Stroke, StrokeReview]] | None:
        """Return each stroke with its review, or None if some are not ready by this time."""
        reviewed = []
        for stroke, job in self._jobs.values():
            while (review := job.result()) is None:
                if time.monotonic() >= until:
                    return None
            reviewed.append((stroke, review))
        return reviewed

    def cancel(self) -> None:
        while self._jobs:
            self._jobs.popitem()[1][1].cancel()


class Recorder:
    """Follows a croquet controller's match.

    A rated game is entered as a loss at its first stroke, and its finish replaces that. So nothing has to
    happen when it is left, killed or deleted.
    """

    def __init__(self, report: Report, reviews: bool = True, only: Iterable[str] | None = None) -> None:
        """`report` is given what the players should be told. Without `reviews` no accuracy is recorded."""
        self.report, self._writer, self._reviewing = report, RecordWriter(only), reviews
        self._file_lock: FileLock | None = None
        self._match: Match | None = None
        self._begun: set[str] = set()  # the keys of rated games that have been entered as lost
        self._finished: set[str] = set()
        self._at_stake: dict[str, str] = {}  # whose each unfinished rated game is, by its key
        self._reviews = _Reviews()
        self._unreviewed: list[tuple[Match, list[Result], _Reviews]] = []  # finished games
        self._step: tuple[Record, str, RatingStep | None] | None = None  # the last one that was asked for

    def why_not_rated(self, match: Match) -> Words | None:
        """Claim a rated match that is being started or continued, or return why it is no longer rated."""
        assert match.entry
        self._release()
        try:
            self._file_lock = lock_rated_match(match.entry.key)
        except InUseError:
            return Phrase("record.unrated.in_use")
        except FileError:
            pass  # the record cannot be written either, which the first stroke will find
        record, error = read_record()
        if error:
            self.report(Phrase("record.not_read", {"cause": error}))
        self._at_stake = {each.key: each.player for each in record.values() if each.left_at is not None}
        for result in self._results(match):
            known = record.get(result.identity)
            if known and result.left_at is not None and not _continues(result, known):
                return Phrase("record.unrated.copy")
            if match.game.strokes:  # an honest player goes on, even if the record is out of reach for now
                self._begun.add(result.key)
                self._writer.add([] if known else [result])
        return None

    def follow(self, match: Match) -> Match:
        """Take note of a change, before it is saved or shown. Return the match to go on with."""
        self._match, key = match, game_key(match)
        if not match.entry or key in self._finished:
            return match
        if match.is_at_stake and key not in self._begun:
            self._begun.add(key)
            try:
                self._writer.add(self._results(match), at_once=True)
            except FileError:
                self.report(Phrase("record.goes_on_unrated", {"cause": Phrase("record.unrated.unwritable")}))
                match = self._match = match._replace(entry=match.entry._replace(rated=False))
        if self._reviewing:
            self._reviews.follow(match, self._writer)
        if match.position.winner:
            self._finish(match)
        return match

    def _results(self, match: Match) -> list[Result]:
        """A rated game stays with its player, though they have changed their name since it began."""
        results = croquet_results(match, self._writer.owner)
        return [each._replace(player=self._at_stake.get(each.key, each.player)) for each in results]

    def _finish(self, match: Match) -> None:
        results = self._results(match)
        self._writer.add(results)
        self._finished.add(game_key(match))
        if self._reviewing:
            self._unreviewed.append((match, results, self._reviews))
            self._reviews = _Reviews()

    def poll(self, patience: float = 0.0) -> bool:
        """Record the accuracy of each finished game that has been reviewed. Return True if one is awaited."""
        until = time.monotonic() + patience
        while self._unreviewed and (reviewed := self._unreviewed[0][2].ready(until)) is not None:
            match, results, _ = self._unreviewed.pop(0)
            for result, balls in zip(
                results, recorded_balls(match, self._writer.owner).values(), strict=True
            ):
                play = with_review(result.play or PlayStats(), [e for e in reviewed if e[0].striker in balls])
                self._writer.add_play(result, play)
        return bool(self._unreviewed)

    def rating_step(self, match: Match) -> RatingStep | None:
        """Return what a rated game did to its player's rating, once its finish is in the record."""
        record, key = self._writer.record, game_key(match)
        if not (self._step and self._step[0] is record and self._step[1] == key):
            steps = (
                step for own in self._results(match) for step in rating_steps(results_of(record, own.player))
            )
            found = (step for step in steps if step.result.key == key and step.result.left_at is None)
            self._step = record, key, next(found, None)
        return self._step[2]

    def close(self) -> None:
        """Note how far an unfinished rated game has come, so that an earlier copy of its save is known."""
        match, self._match = self._match, None
        self.poll(_LAST_WAIT)
        for reviews in (self._reviews, *(each[2] for each in self._unreviewed)):
            reviews.cancel()
        self._unreviewed = []
        self._writer.add(self._results(match) if match and match.is_at_stake else ())
        self._release()
        WRITES.retry()

    def _release(self) -> None:
        if self._file_lock:
            self._file_lock.close()
        self._file_lock = None


def _continues(result: Result, known: Result) -> bool:
    """Return whether an unfinished game is the one in the record, with no stroke taken back."""
    if known.left_at is None or result.left_at is None:
        return False
    return result.left_at >= known.left_at and result.against == known.against
