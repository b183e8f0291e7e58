"""What each bot level scores in a drill. A new drill is measured in the background."""

import functools
import json
from collections.abc import Iterator, Mapping
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from croquet_sim.bots.candidates import candidates
from croquet_sim.bots.choice import choose
from croquet_sim.bots.levels import PROFILES
from croquet_sim.bots.plans import Plan, is_fair
from croquet_sim.bots.search import fresh_errors, run_rounds, try_intents
from croquet_sim.bots.slopes import for_the_ground
from croquet_sim.common.jobs import Job
from croquet_sim.common.player_kinds import CROQUET_LEVELS, HAND_OF
from croquet_sim.common.resources import data_path
from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.aiming.markers import solve
from croquet_sim.croquet.bulk.rulings import Outcomes
from croquet_sim.croquet.files.expectation import Expectation
from croquet_sim.croquet.hand import HANDS, Swing
from croquet_sim.croquet.match import Player
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.learn.drills.file import Drill
from croquet_sim.learn.drills.run import MOST_STROKES, DrillRun
from croquet_sim.physics.batch.arrays import Flags, Floats
from croquet_sim.physics.plane import unit
from croquet_sim.referee.intent import PASS, Call, Intent, Item
from croquet_sim.referee.position import Position

SCORES_FILE = ("bots", "drill_scores.json")  # under data/; `tools.train.drill_scores` writes it
SWINGS = 200  # of each stroke that a bot has chosen
_HASTE = 0.5  # see `Evaluator`; a turn outweighs any chance of winning that waiting could gain
_ADVISER = "expert"
_NEARNESS = 0.02  # of a try made, for each metre from a ring: it leads a search towards the ring
_KNOCKS = (1.5, 2.5, 4, 6)  # lengths of a stroke, in lengths of the way that it is to knock a ball
_RUNS_OF_TRIES, _RUNS_OF_STROKES = 1, 3  # each try is swung many times, but a counted stroke only once
_measured: dict[str, dict[str, float]] = {}  # by the drill's key


class _GoalValuer(NamedTuple):
    """Values a bot's trial strokes by the drill's goal, in place of the chance of winning."""

    goal: Expectation

    def outcomes(self, before: Position, outcomes: Outcomes) -> Floats:
        off = sum(self._gaps(before, outcomes), np.zeros(len(outcomes.group)))
        return self.met(before, outcomes) - _NEARNESS * off

    def met(self, before: Position, outcomes: Outcomes) -> Flags:
        """Return which trials meet the goal. Those of one group differ only in where the balls stop."""
        rest = self.goal.without_rings()
        strokes = (Stroke(before, Intent(), Swing(0, 0), None, ruling) for ruling in outcomes.rulings)
        met: Flags = np.array([rest.is_met_by(stroke) for stroke in strokes])[outcomes.group]
        for gap in self._gaps(before, outcomes):
            met &= gap <= self.goal.tolerance
        return met

    def _gaps(self, before: Position, outcomes: Outcomes) -> Iterator[Floats]:
        for ball, ring in self.goal.rings.items():
            gap = np.abs(outcomes.spots[:, list(before.balls).index(ball)] - ring.centre)
            yield np.nan_to_num(gap, nan=before.court.length)


def _ring_strokes(position: Position, goal: Expectation) -> Iterator[Intent]:
    """Yield strokes that are aimed as on the level for the goal's rings, which no bot would play for."""
    aim, turn = Aim.fresh(position), position.due
    centres = {ball: ring.centre for ball, ring in goal.rings.items()}
    own = centres.pop(turn.ball, None)
    if own is not None:
        yield aim.stopping_at(own).intent
    for ball in centres.keys() & position.spots().keys():
        if ball == turn.croquet:
            yield solve(aim, centres[ball], own, as_level=True).aim.intent
            yield solve(aim._replace(foot=True), centres[ball], as_level=True).aim.intent
        elif way := centres[ball] - position.spot(ball):
            at_contact = aim.stopping_at(position.spot(ball) - 2 * position.court.ball_radius * unit(way))
            calls: list[Call] = [(), (Item("touch", ball),), (Item("roquet", ball),)]
            for knock in (at_contact.rolling(at_contact.distance + k * abs(way)) for k in _KNOCKS):
                yield from (knock._replace(call=call).intent for call in calls)


def _choose_for(position: Position, goal: Expectation, level: str, rng: Random) -> Intent:
    target = position.due.croquet or position.due.ball
    aimed = for_the_ground(
        position, [Plan("follow", intent, target) for intent in _ring_strokes(position, goal)]
    )
    plans = [*(plan for plan in aimed if is_fair(position, plan.intent)), *candidates(position)]
    if not plans:
        return PASS
    rounds, hand = PROFILES[level].rounds, HANDS[HAND_OF[level]]
    return run_rounds(position, plans, rounds, hand, _GoalValuer(goal), rng)[0].plan.intent


def _choose_quickest(position: Position, level: str, seed: int) -> Intent:
    """In a game it can pay to let the opponent go ahead, but here strokes are counted."""
    return choose(position, level, HANDS[HAND_OF[level]], seed, haste=_HASTE).intent


def advice(drill: Drill, position: Position) -> Intent:
    """Return the stroke that the expert would play in a drill."""
    if drill.goal:
        return _choose_for(position, drill.goal, _ADVISER, Random(0))
    return _choose_quickest(position, _ADVISER, 0)


def chance_of_goal(position: Position, goal: Expectation, level: str, rng: Random) -> float:
    """Return the share of fresh swings in which the stroke that this level chooses meets the goal."""
    intent = _choose_for(position, goal, level, rng)
    if intent == PASS:
        return 0.0
    ((_, outcomes),) = try_intents(position, [intent], HANDS[HAND_OF[level]], fresh_errors(SWINGS, rng))
    return float(_GoalValuer(goal).met(position, outcomes).mean())


def _strokes_taken(drill: Drill, level: str, seed: int) -> int:
    run = DrillRun(drill, Player(kind=level, hand=HAND_OF[level]), seed)
    while not run.is_over:
        match = run.match()
        intent = _choose_quickest(match.position, level, match.rng_for("think").getrandbits(63))
        stroke = match.attempt(intent)
        run = run.with_stroke(match.attempt(PASS) if stroke.ruling.refused else stroke)
    return MOST_STROKES if run.score is None else run.score


def bot_score(drill: Drill, level: str, runs: int) -> float:
    """Return a level's mean score over so many runs. The same arguments always give the same score."""
    if drill.goal is None:
        return fmean(_strokes_taken(drill, level, run * MOST_STROKES) for run in range(runs))
    rng, starts = Random(level), (drill.start(n, run) for run in range(runs) for n in range(drill.tries))
    return sum(chance_of_goal(start, drill.goal, level, rng) for start in starts) / runs


@functools.cache
def shipped_scores() -> Mapping[str, Mapping[str, float]]:
    """Return each level's score in the drills that come with the game, by the drill's key."""
    table = json.loads(data_path(*SCORES_FILE).read_text("utf-8"))
    return {row["key"]: row["scores"] for row in table.values()}


def known_scores(drill: Drill) -> dict[str, float]:
    """Return the scores that have been measured so far, by level."""
    return _measured.setdefault(drill.key, dict(shipped_scores().get(drill.key, {})))


class BotScores:
    def __init__(self, drill: Drill) -> None:
        self._drill = drill
        self.by_level = known_scores(drill)
        self._job: Job[float] | None = None

    def work(self) -> bool:
        """Go on measuring, a level at a time. Return True until every level has its score."""
        level = next((level for level in CROQUET_LEVELS if level not in self.by_level), None)
        if level is None:
            return False
        runs = _RUNS_OF_TRIES if self._drill.goal else _RUNS_OF_STROKES
        self._job = self._job or Job(functools.partial(bot_score, self._drill, level, runs), worker=1)
        if (score := self._job.result()) is not None:
            self.by_level[level], self._job = score, None
        return True

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
