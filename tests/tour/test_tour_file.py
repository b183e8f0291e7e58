"""The tour's file."""

import re
from itertools import pairwise

import pytest

from croquet_sim.common.errors import FileError
from croquet_sim.common.player_kinds import BOT_LEVELS, HABITS
from croquet_sim.common.resources import data_path
from croquet_sim.common.text import LANGUAGES
from croquet_sim.common.yaml_file import parse_yaml
from croquet_sim.croquet.files.court import SHIPPED
from croquet_sim.players.rating import bot_ratings
from croquet_sim.tour.file import read_tour, tour_gardens
from croquet_sim.tour.hosts import HABIT_SIGNS

TEXT = data_path("tour.yaml").read_text("utf-8")
GARDENS = tour_gardens()


def test_hosts_rise_from_easy_to_master_through_every_garden():
    assert tuple(GARDENS) == SHIPPED
    ranks = [BOT_LEVELS.index(garden.host.level) for garden in GARDENS.values()]
    assert ranks == sorted(set(ranks)) and (BOT_LEVELS[ranks[0]], BOT_LEVELS[ranks[-1]]) == ("easy", "master")
    assert len({garden.host.habit for garden in GARDENS.values()}) == 5 and HABIT_SIGNS.keys() <= set(HABITS)


def test_no_host_is_rated_more_than_300_above_the_last():
    ratings = [bot_ratings()[garden.host.level] for garden in GARDENS.values()]
    assert all(0 < higher - lower <= 300 for lower, higher in pairwise(ratings))


@pytest.mark.parametrize("garden", GARDENS.values(), ids=list(GARDENS))
def test_a_garden_has_all_its_words_and_faces(garden):
    host = garden.host
    texts = [
        host.name,
        host.about,
        garden.feat.text,
        *(line for lines in host.says.values() for line in lines),
    ]
    assert all(tuple(text.by_language) == LANGUAGES for text in texts)
    drawing = data_path("art", "hosts", f"{host.portrait}.svg").read_text("utf-8")
    assert re.findall(r'id="(\w+)"', drawing) == ["calm", "glad", "sorry"]


@pytest.mark.parametrize("garden", GARDENS.values(), ids=list(GARDENS))
def test_a_feats_words_give_its_figures(garden):
    feat = garden.feat
    for text in feat.text.by_language.values():
        figures = [float(each.replace(",", ".")) for each in re.findall(r"\d+(?:[.,]\d+)?", text)]
        assert set(figures) <= {feat.distance, feat.times} and (not feat.distance or feat.distance in figures)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("  yard:", "  yrad:", "did you mean 'yard'"),
        ("portrait: puppy", "portrait: ../menu", "puppy"),
        ("level: easy", "level: human", "easy"),
        ("habit: creeping", "habit: creping", "creeping"),
        ("do: hoop", "do: mousetrap", "hoop"),  # the yard has none
        ("times: 3", "times: 7", "6"),
        ("without: [mouse]", "without: [mice]", "mouse"),
        ("lost: glad", "lost: cross", "glad"),
    ],
)
def test_a_mistake_is_told_with_its_line(old, new, told):
    with pytest.raises(FileError) as raised:
        read_tour(parse_yaml(TEXT.replace(old, new, 1), "tour.yaml"))
    line = TEXT[: TEXT.index(old)].count("\n") + 1
    assert f"line {line}" in str(raised.value) and told in str(raised.value)


@pytest.mark.parametrize(
    "text", ["{options: {}, gardens: {}}", re.sub(r"hello:\n.*", "hello: []", TEXT)], ids=["gardens", "lines"]
)
def test_nothing_may_be_empty(text):
    with pytest.raises(FileError, match="at least one"):
        read_tour(parse_yaml(text, "tour.yaml"))
