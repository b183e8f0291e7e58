"""Positions that only a model that sees where the balls lie can value and play rightly."""

import numpy as np
import pytest

from croquet_sim.bots.alternatives import best_alternatives, chances_after
from croquet_sim.bots.estimates import hampering
from croquet_sim.bots.model import win_chance
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.hand import HANDS
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.intent import PASS, Intent
from croquet_sim.referee.mallet import is_head_clear
from croquet_sim.referee.position import ORDER, RuleOptions, Turn
from tests.bots.lawns import lawn, played

EXPERTS = dict.fromkeys(ORDER, HANDS["expert"])
SELF_RELEASE = RuleOptions(self_release=True)
LIMITED = SELF_RELEASE._replace(dead_ball_limit=True)


def best_chance(position):
    intents = [each.intent for each in best_alternatives(position, EXPERTS, 1, "expert", manners=False)]
    return chances_after(position, intents, EXPERTS, 2).mean(axis=1).max()


@pytest.mark.parametrize("seen", [-0.11, -0.28, -0.2 + 0.07j, -0.32, -0.2 + 0.11j, 0.15, 0.12j])
def test_hampering_agrees_with_the_referee(seen):
    court = standard_court()
    assert hampering(court, np.array([seen]))[0] == (not is_head_clear(court, 0j, 0, [seen]))


@pytest.mark.parametrize(("red", "made", "black"), [(2.1, 5, 12), (-1.7 - 1.25j, 2, 2), (3.3, 6, 4)])
def test_a_ball_behind_the_mallet_is_seen_to_cost_the_hoop(red, made, black):
    free, hampered = (
        lawn(options=SELF_RELEASE, red=(red + 0j, made), black=(red - 0.17 + side, black))
        for side in (0.2j, 0j)
    )
    assert win_chance(hampered, EXPERTS) < win_chance(free, EXPERTS)
    assert win_chance(hampered, EXPERTS) == pytest.approx(best_chance(hampered), abs=0.06)


@pytest.mark.parametrize("seed", range(3))
def test_croquet_does_not_leave_the_other_ball_behind_the_mallet(seed):
    turn = Turn("red", 2, croquet="black")
    start = lawn(turn, SELF_RELEASE, red=(2.43876 + 0.10991j, 5), black=(2.162825 + 0.076339j, 13))
    after = played(start, "master", seed=seed).after
    assert win_chance(after, EXPERTS) == pytest.approx(best_chance(after), abs=0.08)
    assert best_chance(after) > 0.6


@pytest.mark.parametrize("level", ["club", "master"])
@pytest.mark.parametrize("options", [SELF_RELEASE, LIMITED], ids=["for ever", "three turns"])
@pytest.mark.parametrize("dead", [3.85 + 0j, 3.95 + 0.03j])
def test_a_dead_ball_that_waits_in_the_hoop_is_not_walked_into(level, options, dead):
    position = lawn(Turn("black"), options, red=(dead, 8, True), black=(3.2 + 0.01j, 14))
    for seed in range(6):
        if position.turn and position.turn.ball == "red":
            position = play_stroke(position, PASS).after
        if position.turn and position.balls["red"].dead:
            stroke = played(position, level, seed=seed)
            assert not stroke.ruling.has(Kind.KILLED)
            position = stroke.after


def test_a_dead_ball_in_the_hoop_is_feared_less_as_its_time_runs_out():
    def black_chance(*red):
        return win_chance(
            lawn(Turn("black"), LIMITED, red=(3.85 + 0j, 8, *red), black=(3.2 + 0.01j, 14)), EXPERTS, "black"
        )

    assert black_chance(True, 3) < black_chance(True, 1) < black_chance(False)


def test_uprooting_a_hoop_is_worth_no_more_than_a_pass():
    start = lawn(
        Turn("black", may_roquet=True),
        red=(-0.388 + 0.399j, 4),
        black=(-0.607 + 1.458j, 11),
        yellow=(0.156 + 0.215j, 12),
        blue=(-2.031 - 0.196j, 5),
    )
    uprooting = Intent(-168.22815, 8)
    assert play_stroke(start, uprooting).ruling.has(Kind.UPROOTED)
    chance = chances_after(start, [uprooting], EXPERTS, 1, 2, HANDS["none"]).mean()
    assert chance == pytest.approx(win_chance(play_stroke(start, PASS).after, EXPERTS, "black"), abs=1e-4)
    assert chance < best_chance(start)
