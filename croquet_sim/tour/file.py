"""The tour's file, `data/tour.yaml`: the gardens in order, each with its host and its feat."""

import functools
from collections.abc import Mapping
from typing import NamedTuple, get_args

from cardgame.spelling import METRES
from croquet_sim.common.localized import LocalizedText, read_localized
from croquet_sim.common.node import Node, one_or_more
from croquet_sim.common.player_kinds import BOT_LEVELS
from croquet_sim.common.resources import data_path
from croquet_sim.common.yaml_file import read_yaml
from croquet_sim.croquet.files.court import SHIPPED, shipped_court
from croquet_sim.croquet.files.position import read_options
from croquet_sim.physics.court import Court
from croquet_sim.referee.position import RuleOptions
from croquet_sim.tour.feats import MISHAPS, Deed, Feat
from croquet_sim.tour.hosts import HABIT_SIGNS, USUAL_MOODS, GardenHost, Mood

FORMAT = 1
_LONGEST_NAME, _LONGEST_LINE = 16, 70  # characters


class Garden(NamedTuple):
    name: str  # of its court, in files and flags
    options: RuleOptions
    host: GardenHost
    feat: Feat

    @property
    def court(self) -> Court:
        return shipped_court(self.name)


@functools.cache
def tour_gardens() -> Mapping[str, Garden]:
    """Return the gardens of the tour by name, in order."""
    return read_tour(read_yaml(data_path("tour.yaml")))


def read_tour(root: Node) -> dict[str, Garden]:
    root.check_version(FORMAT)
    top = root.fields(("options", "gardens"), ("format",))
    options, gardens = read_options(top["options"]), {}
    for name, node in top["gardens"].fields((), SHIPPED).items():
        fields = node.fields(("host", "feat"))
        feat = _read_feat(fields["feat"], shipped_court(name))
        gardens[name] = Garden(name, options, _read_host(fields["host"]), feat)
    return gardens or top["gardens"].fail("tour.empty")


def _read_host(node: Node) -> GardenHost:
    fields = node.fields(("name", "portrait", "level", "habit", "about", "says"), ("moods",))
    portraits = sorted(path.stem for path in data_path("art", "hosts").glob("*.svg"))
    says = fields["says"].fields(USUAL_MOODS)
    moods = fields["moods"].fields((), USUAL_MOODS) if "moods" in fields else {}
    return GardenHost(
        name=read_localized(fields["name"], _LONGEST_NAME),
        portrait=fields["portrait"].choice(portraits),
        level=fields["level"].choice(BOT_LEVELS),
        habit=fields["habit"].choice(HABIT_SIGNS),
        about=read_localized(fields["about"], _LONGEST_LINE),
        says={occasion: _read_lines(says[occasion]) for occasion in USUAL_MOODS},
        moods={
            occasion: moods[occasion].choice(get_args(Mood)) if occasion in moods else usual
            for occasion, usual in USUAL_MOODS.items()
        },
    )


def _read_lines(node: Node) -> list[LocalizedText]:
    return [read_localized(line, _LONGEST_LINE) for line in one_or_more(node)] or node.fail("tour.empty")


def _read_feat(node: Node, court: Court) -> Feat:
    fields = node.fields(("text", "do"), ("times", "from", "in_one_turn", "without"))
    points = court.routes["west"].points
    most = {
        "hoop": sum(bool(point.number) for point in points),
        "mousetrap": sum(point.kind == "mousetrap" for point in points),
        "roquet": len(points),
    }
    deed = fields["do"].choice([deed for deed in get_args(Deed) if most[deed]])
    return Feat(
        text=read_localized(fields["text"], _LONGEST_LINE),
        deed=deed,
        times=fields["times"].integer(1, most[deed]) if "times" in fields else 1,
        distance=fields["from"].number(0, court.length, METRES) if "from" in fields else 0.0,
        in_one_turn="in_one_turn" in fields and fields["in_one_turn"].flag(),
        without=frozenset(each.lookup(MISHAPS) for each in one_or_more(fields["without"]))
        if "without" in fields
        else frozenset(),
    )
