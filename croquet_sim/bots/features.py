"""The model's input features: numbers of about unit size that describe a position."""

import itertools
from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from croquet_sim.bots.estimates import NEAREST
from croquet_sim.bots.layout import Rival, lawn_facts, layout_inputs
from croquet_sim.bots.race import Race
from croquet_sim.bots.sight import sight_facts
from croquet_sim.bots.threats import RESTARTS, Threats
from croquet_sim.physics.batch.arrays import Flags, Floats

Singles: TypeAlias = NDArray[np.float32]  # of precision


SCALES = 4


class Features(NamedTuple):
    """Each ball is described alike, and as its own team sees things, so the model cannot favour a colour."""

    facts: Singles  # (facts, balls, positions); the last `layout.LATERAL` tell left from right
    scales: Singles  # (SCALES, balls, positions): what the network's outputs are multiplied by


def features_of(race: Race) -> Features:
    side = (1 - 2 * (race.place % 2)).astype(np.float32)
    share = race.times / np.maximum(np.where(side > 0, race.ours, race.theirs), NEAREST)  # in its team's time
    scales = side, side * (race.place == 0), side * 2 * race.per_turn * share, race.lead / len(side)
    rival = Rival.of(race)
    named, (even, odd) = _named_facts(race, rival).values(), layout_inputs(race, rival)
    return Features(_stacked(race, [*named, *itertools.chain(*even, *odd)]), _stacked(race, scales))


def _named_facts(race: Race, rival: Rival) -> dict[str, Floats | Flags]:
    threats = Threats(race)
    facts = _of_balls(race) | threats.on_opponents() | threats.for_partner() | threats.for_itself()
    return facts | _of_turn(race) | _of_others(race, facts) | sight_facts(race, rival) | lawn_facts(race)


def _stacked(race: Race, arrays: Collection[ArrayLike]) -> Singles:
    stack = np.empty((len(arrays), *race.made.shape), np.float32)
    for index, array in enumerate(arrays):
        stack[index] = array
    return stack


def _of_balls(race: Race) -> dict[str, Floats | Flags]:
    court, table, made = race.court, race.table, race.made
    distance, along, playing = race.distance, race.line, ~race.finished
    heading = table.heading[made] * race.facing
    onward = race.placed(table.at, made + 1) - race.point
    to_next = np.maximum(np.abs(onward), NEAREST)
    onward /= to_next
    squareness, bend = along * heading.conj(), onward * heading.conj()
    return {
        "its hand's turns for the route": np.tanh(np.log(race.whole_route / 8)),
        "share of the route to go": np.minimum(race.turns / race.whole_route, 1.5),
        "finishes this turn": np.exp(-race.turns) * playing,
        "turns to its point": np.clip(race.turns - race.in_position(made + 1), 0, 3) / 2,
        "makes its point at once": race.chance,
        "is near its point": np.exp(-distance / court.handle) * playing,
        "is in the jaws": np.exp(-distance / (4 * court.ball_radius)) * playing,
        "is far from its point": np.tanh(distance * race.aim / 8) * playing,
        "faces its point": squareness.real * table.is_hoop[made],
        "is on the side that leads on": squareness.imag * bend.imag * race.chance,
        "runs on to the next point": np.exp(8 * np.log(np.maximum((along * onward.conj()).real, 0.1)))
        * race.chance,
        "the route bends": np.abs(bend.imag),
        "the route turns back": bend.real < 0,
        "the next point is far": np.tanh(to_next * race.aim / 3),
        "the next point ends a break": race.out_of_position(made + 1),
        "the point after ends a break": race.out_of_position(made + 2),
        "a leg is on its way": race.crossed * (1 - race.chance),
        "a leg is in the way": race.crossed * race.chance,
        "a ball is in the way": race.in_line.max(axis=1) * race.chance,
        "that ball will stay": race.obstructed,
        "is in hand": ~race.on_lawn & playing,
        "is in oil": race.stuck & ~race.mouse,
        "is a mouse": race.mouse,
        "waits to be freed": race.waits,
        "is a lamb": made < race.route.lamb_until,
        "is for the mousetrap": table.is_trap[made],
        "has the mousetrap ahead": table.next_trap[made] >= 0,
        "is for the far peg": made == race.route.far_peg,
        "has the far peg ahead": made <= race.route.far_peg,
        "is dead": race.dead,
        "is a rover": race.rover,
        "has finished": race.finished,
    }


def _of_turn(race: Race) -> dict[str, Floats | Flags]:
    first = race.place == 0
    return {
        "is to play": first,
        "plays next": race.place == 1,
        "has two strokes": first & (race.strokes > 1),
        "may roquet": first & (race.may_roquet > 0),
        "takes croquet from an opponent": first & (race.croquet % 2 == 1),
        "takes croquet from its partner": first & (race.croquet == 2),
        "may use the foot": first & (race.may_foot > 0),
    }


def _of_others(race: Race, own: Mapping[str, Floats | Flags]) -> dict[str, Floats | Flags]:
    """Return what bears on a ball's own facts, of the game and of the other balls."""
    doubles, count = len(race.place) > 2, len(race.place)
    opponents = (race.place + np.arange(1, count, 2)) % count
    hand, to_go = own["its hand's turns for the route"], own["share of the route to go"]
    danger = np.sum([own[name] for name in RESTARTS], axis=0)
    return {
        "doubles": np.array(doubles),
        "needs the mousetrap, which may hold it": own["has the mousetrap ahead"] * (not race.self_release),
        "a mouse may free itself": race.mouse & race.self_release,
        "its team's lead": np.tanh(race.lead / 2) * (1 - 2 * (race.place % 2)),
        "weight of a turn": race.per_turn,
        "its hand against theirs": hand[opponents].mean(axis=1) - hand,
        "their share to go": to_go[opponents].max(axis=1),
        "they finish this turn": own["finishes this turn"][opponents].min(axis=1),
        "they threaten": np.tanh(danger[opponents].sum(axis=1)),
        "they gain by a roquet": own["gains ground by a later roquet"][opponents].max(axis=1),
        "they spoil its position": own["spoils a position after a point"][opponents].max(axis=1),
        "they are for the mousetrap": race.table.is_trap[race.made[opponents]].any(axis=1),
        "an opponent is a mouse": race.mouse[opponents].any(axis=1),
        "they make a point at once": race.chance[opponents].max(axis=1),
        "an opponent waits to be freed": race.waits[opponents].any(axis=1),
        "its partner's share to go": to_go[race.partner] * doubles,
        "its partner has finished": race.finished[race.partner] & doubles,
        "helps as a rover": race.rover * to_go[race.partner] * doubles,
    }
