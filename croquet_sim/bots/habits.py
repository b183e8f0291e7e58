"""A habit is a small bias towards one kind of stroke, which an opponent can notice and play on."""

import functools
from collections.abc import Mapping
from typing import NamedTuple, get_args

from croquet_sim.bots.plans import Plan, Tactic
from croquet_sim.common.node import Node
from croquet_sim.common.player_kinds import HABITS
from croquet_sim.common.resources import data_path
from croquet_sim.common.yaml_file import read_yaml


class Habit(NamedTuple):
    tactics: tuple[str, ...] = ()
    bonus: float = 0.0  # the chance of winning that it gives up to play such a stroke
    least_speed: float = 0.0  # m/s

    def bonus_for(self, plan: Plan) -> float:
        return self.bonus if plan.tactic in self.tactics and plan.intent.speed >= self.least_speed else 0.0


NO_HABIT = Habit()


@functools.cache
def habits() -> Mapping[str, Habit]:
    listed = read_yaml(data_path("bots", "habits.yaml")).fields(HABITS)
    return {name: _read_habit(listed[name]) for name in HABITS}


def _read_habit(node: Node) -> Habit:
    fields = node.fields(("tactics", "bonus"), ("least_speed",))
    tactics = tuple(each.choice(get_args(Tactic)) for each in fields["tactics"].items())
    least_speed = fields["least_speed"].number() if "least_speed" in fields else 0.0
    return Habit(tactics, fields["bonus"].number(), least_speed)
