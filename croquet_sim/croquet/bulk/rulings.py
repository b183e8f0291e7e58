"""Outcomes in bulk: many swings are played in one batch, and the referee rules once on each kind."""

import cmath
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from croquet_sim.common.incremental import Steps, finish
from croquet_sim.croquet.bulk.grouping import OutcomeSignature, groups_by
from croquet_sim.croquet.bulk.placing import BallOutcomes, Placed, place
from croquet_sim.croquet.bulk.swing_batch import Swings, launches_of
from croquet_sim.physics.batch.arrays import NOWHERE, Flags, Ints, Points, indices, joined, take
from croquet_sim.physics.batch.court_arrays import CourtArrays, court_arrays
from croquet_sim.physics.batch.log import BatchLog, log_of
from croquet_sim.physics.motion import Segment
from croquet_sim.physics.shot import Launch, Shot
from croquet_sim.referee.facts import Facts
from croquet_sim.referee.findings import Kind, Ruling
from croquet_sim.referee.intent import Call, Intent
from croquet_sim.referee.judge import judge_allowed
from croquet_sim.referee.observe import observe
from croquet_sim.referee.refusals import refusal
from croquet_sim.referee.stance import stance, striker_of


class Outcomes(NamedTuple):
    group: Ints  # of each stroke: an index into `rulings`
    rulings: tuple[Ruling, ...]  # of one stroke in each group; all but the spots holds for the rest
    spots: Points  # (strokes, balls) after the ruling; NOWHERE for a ball in hand or finished

    @classmethod
    def of(cls, ruling: Ruling) -> "Outcomes":
        """Return the outcome of one stroke that has been judged alone."""
        return cls(np.zeros(1, np.intp), (ruling,), np.array([_spots(ruling)], complex))

    def ruling(self, stroke: int) -> Ruling:
        """Return one stroke's own ruling, with its own spots."""
        position, findings = self.rulings[self.group[stroke]]
        balls = {
            name: ball if ball.at is None else ball._replace(at=at)
            for (name, ball), at in zip(position.balls.items(), self.spots[stroke].tolist(), strict=True)
        }
        return Ruling(position._replace(balls=balls), findings)


class Trials:
    """Swings that have been played, and may be judged under any calls."""

    def __init__(self, arrays: CourtArrays, swings: Swings, log: BatchLog) -> None:
        self.balls = tuple(swings.position.balls)  # the columns of every (strokes, balls) array
        self.rest = log.rest  # as the physics left them
        self._arrays, self._swings, self._log = arrays, swings, log
        self._names = arrays.names(self.balls)
        self._striker = striker_of(swings.position, swings.intent)
        self._refusals: dict[Call, Ruling | None] = {}

    def judge(self, call: Call = ()) -> Outcomes:
        return self.judge_each([call], np.zeros(len(self.rest), np.intp))

    def judge_each(self, calls: Sequence[Call], which: Ints) -> Outcomes:
        """Judge stroke i under `calls[which[i]]`."""
        return finish(self.judging(calls, which))

    def judging(self, calls: Sequence[Call], which: Ints) -> Steps[Outcomes]:
        """Do as `judge_each` does, with a pause after each ruling."""
        signature = OutcomeSignature(self._arrays, self._swings, self._log, calls, which)
        ruled: dict[int, Ruling] = {}

        def rule_on(examples: Ints) -> Steps[tuple[Ruling, ...]]:
            for stroke in examples.tolist():
                if stroke not in ruled:
                    ruled[stroke] = self._rule(stroke, calls[which[stroke]], signature.moved)
                    yield
            return tuple(ruled[stroke] for stroke in examples.tolist())

        group, examples = yield from signature.groups()
        rulings = yield from rule_on(examples)
        spots, marks = yield from self._place(rulings, group)
        if marks.any():
            # Only now is it known which balls had to be placed, and that can change a ruling too.
            group, examples = groups_by([group, *marks.T])
            rulings = yield from rule_on(examples)
        return Outcomes(group, rulings, spots)

    def _place(self, rulings: Sequence[Ruling], group: Ints) -> Steps[Placed]:
        """Leave, put back or lift each ball as the referee did in its group's example."""
        shape = len(rulings), len(self.balls)
        ruled = np.array([_spots(ruling) for ruling in rulings], complex).reshape(shape)
        returned = np.array([self._put_back(ruling) for ruling in rulings], bool).reshape(shape)
        undone = np.array([ruling.is_fault or ruling.has(Kind.UPROOTED) for ruling in rulings], bool)
        void = np.array([ruling.refused or ruling.has(Kind.OUT_OF_TURN) for ruling in rulings], bool)
        stays = ~(returned | np.isnan(ruled) | (undone | void)[:, None])
        stays, returned = stays.take(group, axis=0), returned.take(group, axis=0)
        spots = np.where(stays, self.rest, ruled.take(group, axis=0))
        if self._swings.intent.croquet:
            faulted, striker = indices(undone[group]), self.balls.index(self._striker)
            spots[faulted, striker] = self._log.launches.at[faulted, striker]
        yield
        order = [self.balls.index(ball) for ball in stance(self._swings.position, self._swings.intent).spots]
        return (yield from place(self._arrays, self._log, BallOutcomes(spots, stays, returned), order))

    def _put_back(self, ruling: Ruling) -> list[bool]:
        returned = [finding.ball for finding in ruling.findings if finding.kind is Kind.PUT_BACK]
        return [ball in returned for ball in self.balls]

    def _rule(self, stroke: int, call: Call, moved: Flags) -> Ruling:
        position = self._swings.position
        intent, facts = self._observe(stroke, moved)
        intent = intent._replace(call=call)
        if call not in self._refusals:
            # A ball on the lawn may be tried from other spots, though no player may move it there.
            lies = not intent.croquet and position.on_lawn(self._striker)
            refused = refusal(position, intent._replace(place=self._swings.intent.place) if lies else intent)
            self._refusals[call] = refused and Ruling(position, (refused,))
        return self._refusals[call] or judge_allowed(position, intent, facts)

    def _observe(self, stroke: int, moved: Flags) -> tuple[Intent, Facts]:
        """Show the referee a stroke as a shot, with no more motion than its two ends."""
        launches, rest, events, bounds = self._log
        position, intent = self._swings.position, self._swings.intent_of(stroke)
        rows = (column[stroke].tolist() for column in (launches.at, launches.velocity, rest, moved))
        starts, velocities, motion = {}, {}, {}
        for ball, start, velocity, end, has_moved in zip(self.balls, *rows, strict=True):
            if not cmath.isnan(start):
                starts[ball], velocities[ball] = start, velocity
                motion[ball] = (Segment(0.0, start), Segment(1.0, end))[: 1 + has_moved]
        held = self._striker if intent.croquet == "foot" else None
        happened = take(events, slice(bounds[stroke], bounds[stroke + 1])).listed(self.balls, self._names)
        facts = observe(position, intent, Launch(starts, velocities, held=held), Shot(happened, motion))
        return intent._replace(place=starts[self._striker]) if intent.croquet else intent, facts


def _spots(ruling: Ruling) -> list[complex]:
    return [NOWHERE if ball.at is None else ball.at for ball in ruling.position.balls.values()]


def try_swings(*swings: Swings) -> list[Trials]:
    """Play all the swings in one batch. Their positions must share a court and a lawn speed."""
    return finish(trying_swings(*swings))


def trying_swings(*swings: Swings) -> Steps[list[Trials]]:
    """Do as `try_swings` does, with frequent pauses."""
    if not swings:
        return []
    arrays, *others = {court_arrays(each.position.court, each.position.turf) for each in swings}
    if others:
        raise ValueError("the positions of one batch must share a court and a lawn speed")
    columns = max(len(each.position.balls) for each in swings)
    whole = yield from log_of(arrays, joined([launches_of(each, columns) for each in swings]))
    trials, start = [], 0
    for each in swings:
        log = whole.part(start, start + len(each.angles), len(each.position.balls))
        trials.append(Trials(arrays, each, log))
        start += len(each.angles)
    return trials
