"""What a person at the table expects of a bot, whether or not it helps to win."""

from random import Random
from statistics import fmean

import pytest

from croquet_sim.bots import choose
from croquet_sim.bots.progress_bonus import idle_strokes, impatience
from croquet_sim.common.player_kinds import CROQUET_LEVELS, HAND_OF
from croquet_sim.croquet.hand import HANDS
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.intent import Intent, Item
from croquet_sim.referee.position import RuleOptions, Turn
from tests.bots.lawns import lawn, played
from tools.bench.bot_tournament import jostles_partner

SELF_RELEASE = RuleOptions(self_release=True)
HOOP_3 = -1.25 - 1.25j


def strokes_until(done, position, level, most):
    """Red plays every turn, each stroke just as it was meant. Return how many it took."""
    for count in range(1, most + 1):
        position = played(position, level, HAND_OF[level], seed=count).after
        if done(position):
            return count
        if position.turn.ball != "red":
            position = position._replace(turn=Turn("red"))
    return None


@pytest.mark.parametrize("level", CROQUET_LEVELS)
@pytest.mark.parametrize("mouse", [(0j, 3), (0.05 - 0.04j, 11)])
def test_a_ball_that_needs_the_mousetrap_does_not_mark_time_before_an_opposing_mouse(level, mouse):
    def moved_on(position):
        return not position.is_mouse("black") or position.balls["red"].made > 3

    assert strokes_until(moved_on, lawn(red=(-0.5 - 0.5j, 3), black=mouse), level, most=4)


@pytest.mark.parametrize("level", CROQUET_LEVELS)
def test_a_ball_plays_on_briskly_while_its_opponent_is_a_mouse(level):
    start = lawn(red=(0.9 + 1.25j, 4), black=(0j, 3))
    assert strokes_until(lambda position: position.balls["red"].made >= 7, start, level, most=6)


def test_with_self_release_the_easy_bot_does_not_creep_up_to_the_mousetrap():
    start = lawn(options=SELF_RELEASE, red=(-0.35 - 0.35j, 3), black=(3 + 2j, 1))
    reasons = [choose(start, "easy", HANDS["beginner"], seed).reason.key for seed in range(9)]
    assert reasons.count("bots.reason.hoop_mousetrap") >= 5  # it misjudges now and then


def test_a_knock_on_a_partner_is_jostling_unless_it_gains_something():
    start = lawn(red=(HOOP_3 - 0.4, 2), yellow=(HOOP_3 + 0.5, 2))
    assert not jostles_partner(start, play_stroke(start, Intent(0, 2, (Item("hoop", hoop=3),))).ruling)
    start = lawn(red=(2j, 2), yellow=(0.5 + 2j, 2))
    assert jostles_partner(start, play_stroke(start, Intent(0, 2)).ruling)
    assert not jostles_partner(start, play_stroke(start, Intent(90, 0.5)).ruling)


@pytest.mark.parametrize("level", CROQUET_LEVELS[1:])
@pytest.mark.parametrize("red", [-2.2 + 0.1j, -1.7 + 0.3j, -3 - 2j, -0.5 - 0.4j])
def test_position_is_taken_clear_of_a_partner_that_is_already_there(level, red):
    start = lawn(red=(red, 2), yellow=(HOOP_3 - 0.42, 2), black=(3 + 2j, 1), blue=(3 - 2j, 1))
    strokes = [played(start, level, HAND_OF[level], seed) for seed in (1, 2)]
    assert not all(jostles_partner(start, stroke.ruling) for stroke in strokes)  # a graze costs nothing
    for at in (stroke.after.spot("red") - HOOP_3 for stroke in strokes):
        assert not (-0.42 < at.real < 0.1 and abs(at.imag) < 0.1), "it lies on its partner's line"


@pytest.mark.parametrize("level", CROQUET_LEVELS)
@pytest.mark.parametrize(
    "balls",
    [
        {"red": (4.3 + 0j, 8, True), "yellow": (3.3 + 0j, 6)},  # its partner lies beyond its hoop
        {"red": (3.3 + 0j, 6), "yellow": (4.3 + 0j, 8, True)},
        {"red": (4.4 + 0.1j, 7), "yellow": (4.82 + 0.17j, 7)},  # the far peg would throw it on to its partner
    ],
)
def test_no_partner_is_killed_under_the_house_rule(level, balls):
    start = lawn(options=RuleOptions(dead_kills_partner=True), **balls)
    assert not played(start, level, HAND_OF[level]).ruling.has(Kind.KILLED)


@pytest.mark.parametrize("level", CROQUET_LEVELS[1:])
def test_a_dead_ball_does_not_lie_in_wait_for_the_balls_that_must_start(level):
    start = lawn(red=(4.2 + 0j, 8, True), yellow=(-2 + 2j, 2))
    assert Item("hoop", hoop=8) in choose(start, level, HANDS[HAND_OF[level]], 1).intent.call


def test_idle_strokes_are_counted_back_to_the_last_point():
    hoop = play_stroke(lawn(red=(HOOP_3 - 0.4, 2), black=(2j, 2)), Intent(0, 2, (Item("hoop", hoop=3),)))
    nudge = play_stroke(hoop.after, Intent(90, 0.3))
    games = [], [nudge, hoop], [nudge, hoop, nudge, nudge]
    assert [idle_strokes(strokes) for strokes in games] == [0, 0, 2]


@pytest.mark.parametrize(("idle", "share"), [(0, 0.002 / 0.4), (8, 0.002 * 1.6**8 / 0.4), (5000, 1)])
def test_a_bot_is_less_willing_to_wait_the_longer_nothing_has_happened(idle, share):
    """The bonus is its least value over a uniform draw, so it reaches 0.4 in that share of the draws."""
    position, rng = lawn(red=(2j, 2), black=(-2j, 2)), Random(0)
    assert fmean(impatience(position, idle, rng) >= 0.4 for _ in range(4000)) == pytest.approx(share, rel=0.4)
