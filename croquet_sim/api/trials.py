"""Many strokes tried from one position, judged and valued as arrays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from croquet_sim.bots.model import forecast
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.bots.race import Hands
from croquet_sim.bots.search import try_intents
from croquet_sim.croquet.bulk.rulings import Outcomes
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.croquet.verdicts import MADE, Purpose, purpose_of, verdict
from croquet_sim.physics.batch.arrays import Flags, Floats
from croquet_sim.referee.intent import Call, Intent
from croquet_sim.referee.position import Position
from croquet_sim.referee.refusals import stroke_refusal
from croquet_sim.referee.stance import striker_of

_BLOCK = 20_000  # tries played together, unless one stroke has more


class Trials(NamedTuple):
    made: Flags  # (strokes, tries), as in `Game.odds`
    win_chance: Floats  # (strokes, tries), of red's team afterwards
    rest: Floats  # (strokes, tries, balls, 2), after the ruling; nan for a ball off the lawn
    refused: Flags  # (strokes,); such a stroke is never made, and leaves all as it was


def trials_of(position: Position, intents: Sequence[Intent], hands: Hands, tries: int, seed: int) -> Trials:
    shape = len(intents), tries
    refused = np.array([stroke_refusal(position, intent) is not None for intent in intents], bool)
    made, chances = np.empty(shape, bool), np.empty(shape)
    rest = np.empty((*shape, len(position.balls)), complex)
    struck: dict[object, list[int]] = {}  # by what the strokes of one batch must share
    certain: dict[Intent | None, list[int]] = {}  # a pass, a touch or a concession; None if refused
    for row, intent in enumerate(intents):
        if refused[row] or intent.action != "strike":
            certain.setdefault(None if refused[row] else intent, []).append(row)
        else:
            struck.setdefault((intent.by, intent.noticed_late, intent.seen), []).append(row)
    for rows in certain.values():
        outcome = Outcomes.of(play_stroke(position, intents[rows[0]]).ruling)
        made[rows], chances[rows], rest[rows] = not refused[rows[0]], _chances(outcome, hands), outcome.spots
    errors, size = _errors(tries, seed), max(_BLOCK // (tries + 1), 1)
    for block in (rows[at : at + size] for rows in struck.values() for at in range(0, len(rows), size)):
        hand = hands[striker_of(position, intents[block[0]])]
        for found, outcomes in try_intents(position, [intents[row] for row in block], hand, errors):
            rows = [block[index] for index in found]
            made[rows] = _made(position, [intents[row] for row in rows], outcomes)[:, 1:]
            chances[rows] = _chances(outcomes, hands).reshape(len(rows), -1)[:, 1:]
            rest[rows] = outcomes.spots.reshape(len(rows), tries + 1, -1)[:, 1:]
    return Trials(made, chances, np.stack([rest.real, rest.imag], axis=-1), refused)


def _errors(tries: int, seed: int) -> Floats:
    """Return the errors of aim, speed and placing that `odds` draws, after an errorless try."""
    rng = np.random.default_rng(seed)
    errors = np.vstack([rng.standard_normal((2, tries + 1)), np.append(0.0, rng.standard_normal(tries))])
    errors[:, 0] = 0.0
    return errors


def _chances(outcomes: Outcomes, hands: Hands) -> Floats:
    return forecast(PositionBatch.after(outcomes), hands, "red").chance


def _made(position: Position, intents: Sequence[Intent], outcomes: Outcomes) -> Flags:
    """Return whether each try did what its stroke was for, which the errorless first try shows."""
    groups = outcomes.group.reshape(len(intents), -1)
    alike: dict[tuple[Call, Purpose], list[int]] = {}
    for row, intent in enumerate(intents):
        purpose = purpose_of(position, intent, outcomes.rulings[groups[row, 0]])
        alike.setdefault((intent.call, purpose), []).append(row)
    made, is_made = np.empty(groups.shape, bool), np.empty(len(outcomes.rulings), bool)
    for (_, purpose), rows in alike.items():
        for group in np.unique(groups[rows]).tolist():
            is_made[group] = verdict(position, intents[rows[0]], outcomes.rulings[group], purpose) == MADE
        made[rows] = is_made[groups[rows]]
    return made
