"""Medals, from the bots' scores."""

import pytest

from croquet_sim.croquet.match import Player
from croquet_sim.learn.drills.file import shipped_drills
from croquet_sim.learn.drills.medals import Medal, due_drill, medal_for, targets
from croquet_sim.learn.progress import Achievements

NONE, BRONZE, SILVER, GOLD = Medal
DRILLS = shipped_drills()


@pytest.fixture
def bots(monkeypatch):
    scores = {"easy": 3.5, "club": 6.4, "expert": 9.2}
    monkeypatch.setattr("croquet_sim.learn.drills.medals.known_scores", lambda drill: scores)
    return scores


def test_a_medal_takes_a_bots_average_to_the_nearest_try(bots):
    medals = [medal_for(DRILLS["position"], score) for score in (None, 3, 4, 5, 6, 8, 9, 10)]
    assert medals == [NONE, NONE, BRONZE, BRONZE, SILVER, SILVER, GOLD, GOLD]


def test_where_strokes_are_counted_fewer_is_better(bots):
    bots.update(easy=35.7, club=25.9, expert=20.4)
    assert [medal_for(DRILLS["round"], n) for n in (37, 36, 26, 21, 20)] == [
        NONE,
        BRONZE,
        SILVER,
        SILVER,
        GOLD,
    ]


def test_nothing_is_given_for_no_try_made_or_before_the_bots_have_played(bots):
    bots.update(easy=0.0)
    assert medal_for(DRILLS["position"], 0) is NONE
    del bots["expert"]
    assert medal_for(DRILLS["position"], 10) is NONE


@pytest.mark.parametrize("name", DRILLS)
def test_each_of_our_drills_has_three_different_targets(name):
    assert len(set(targets(DRILLS[name]).values())) == 3


@pytest.mark.parametrize(
    ("bests", "due"), [((), 0), ((0, 9), 2), ((6, 4, 4), 1), ((9, 9, 6), 2), ((9, 10, 9), None)]
)
def test_the_due_drill_is_an_unplayed_one_or_that_with_the_least_medal(bots, bests, due):
    drills = list(DRILLS.values())[:3]
    scores = {f"{drill.key}/club": best for drill, best in zip(drills, bests, strict=False)}
    assert due_drill(drills, Achievements(scores), Player()) is (None if due is None else drills[due])
