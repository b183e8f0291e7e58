"""Which strokes are open to a ball, past the posts and the other balls and with room for the mallet."""

import numpy as np

from croquet_sim.bots.estimates import GLANCE, NEAREST, hampering, posts_seen, within
from croquet_sim.bots.layout import Rival
from croquet_sim.bots.race import Race
from croquet_sim.bots.turns_table import CHANCE, TWO_STROKES
from croquet_sim.physics.batch.arrays import Flags, Floats, Points

THROUGH = 0.15  # m past the middle of a hoop that a ball must get
STANCE = 0.35  # m before its point, where a ball takes position
STANCE_WIDTH = 0.25  # m to either side of that which will do
_UNSEEN = np.float32(9)  # radians; added to the angle of what is not in the way


class _Line:
    """Each ball's line to a mark, and the angles to its left and right that are still free."""

    def __init__(self, race: Race, mark: Points, half_width: Floats | float, beyond: Floats | float) -> None:
        way = mark - race.start
        distance = np.maximum(np.abs(way), NEAREST)
        self._race, self._back = race, way.conj() / distance
        self._balls = race.to_others * self._back
        self._length = (distance + beyond).astype(np.float32)
        self._left = self._right = (half_width / distance).astype(np.float32)

    def past_posts(self, reach: float) -> Floats:
        """Narrow it by the posts, and return the chance of keeping within it."""
        return self._past(*posts_seen(self._race.court, self._race.start, self._back.conj()), reach)

    def past_balls(self) -> Floats:
        return self._past(self._balls.real, self._balls.imag, 2 * self._race.court.ball_radius)

    def _past(self, along: Floats, across: Floats, reach: float) -> Floats:
        edge = np.abs(across)
        edge -= reach
        edge /= np.maximum(along, 0.02)
        unseen, is_left = (along <= NEAREST) | (along > self._length), across > 0
        self._left = np.minimum(self._left, (edge + (unseen | ~is_left) * _UNSEEN).min(axis=0))
        self._right = np.minimum(self._right, (edge + (unseen | is_left) * _UNSEEN).min(axis=0))
        return within((self._left + self._right) / 2, self._race.aim)

    def hampered(self) -> Floats:
        hampered: Floats = hampering(self._race.court, self._balls).max(axis=0) * ~self._race.stuck
        return hampered


def sight_facts(race: Race, rival: Rival) -> dict[str, Floats | Flags]:
    court, table, made = race.court, race.table, race.made
    is_hoop = table.is_hoop[made]
    post_reach, ball_reach = court.ball_radius + court.leg_radius, 2 * court.ball_radius

    half_width = np.where(is_hoop, court.half_gate, court.ball_radius + court.peg_radius)
    to_point = _Line(race, race.point, half_width, np.where(is_hoop, THROUGH, -court.ball_radius))
    past_posts = np.minimum(to_point.past_posts(post_reach * (1 - GLANCE["hoop"])), race.chance)
    past_balls = np.minimum(to_point.past_balls(), race.chance)
    hampered = to_point.hampered()
    makes_it = past_balls * (1 - hampered)

    to_stance = _Line(
        race, race.point - STANCE * race.facing * is_hoop * table.heading[made], STANCE_WIDTH, 0
    )
    stance_past_posts = to_stance.past_posts(post_reach)
    to_rival = _Line(race, rival.at, ball_reach, 0)
    hits = to_rival.past_posts(post_reach) * (1 - to_rival.hampered()) * rival.on_lawn * ~race.stuck

    rival_is_dead = np.take_along_axis(race.dead, rival.row, 0)
    danger = rival_is_dead * np.exp(-np.abs(rival.at - race.point) / court.handle)
    dead_for = np.minimum(race.dead_turns_left, 3) / 3 if race.dead_ball_limit else race.dead
    from_rival = race.read(made, np.array([TWO_STROKES, CHANCE])[:, None, None], rival.at * race.facing)
    lost = np.clip(np.array([*race.by_strokes, from_rival[0]]) - race.in_position(made), -1, 2)
    return {
        "its point is open": makes_it,
        "a post shuts its point": race.chance - past_posts,
        "a ball shuts its point": past_posts - past_balls,
        "a dead ball shuts its point": (past_posts - past_balls) * rival_is_dead,
        "its backswing is hampered": hampered,
        "that costs it its point": hampered * past_balls,
        "its stance is open past the posts": stance_past_posts,
        "its stance is open": to_stance.past_balls() * (1 - to_stance.hampered()),
        "hits its rival": hits,
        "hits its rival, dead": hits * race.dead,
        "hits its rival, free to roquet": hits * (race.rover | (race.place == 0) & (race.may_roquet > 0)),
        "is dead, with its point open": race.dead * makes_it,
        "can stay dead": dead_for,
        "can stay dead for ever": race.dead & (not race.dead_ball_limit),
        "a dead ball can wait at its point": danger * np.take_along_axis(dead_for, rival.row, 0),
        "turns lost with one stroke": lost[0],
        "turns lost with two strokes": lost[1],
        "turns lost in croquet from its rival": lost[2] * rival.on_lawn,
        "its rival is lined up with its point": from_rival[1] * rival.on_lawn,
    }
