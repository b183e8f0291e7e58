"""Each tactic, in a position where a player would have no doubt of it."""

import cmath
import math
from statistics import fmean

import pytest

from croquet_sim.bots import choose
from croquet_sim.bots.candidates import candidates
from croquet_sim.common.player_kinds import CROQUET_LEVELS, HAND_OF
from croquet_sim.croquet.aiming.odds import odds
from croquet_sim.croquet.hand import HANDS
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.intent import Intent, Item
from croquet_sim.referee.position import RuleOptions, Turn
from tests.bots.lawns import FINISHED, ROVER, lawn, played

THINKERS = ("club", "expert", "master")
AFTER_A_HOOP = Turn("red", may_roquet=True)


@pytest.mark.parametrize("level", CROQUET_LEVELS)
def test_a_ball_in_position_runs_its_hoop(level):
    assert played(lawn(red=(-1.6 - 1.25j, 2)), level, HAND_OF[level]).after.balls["red"].made == 3


@pytest.mark.parametrize("level", CROQUET_LEVELS)
def test_a_ball_beyond_its_hoop_takes_position_without_going_back_through_it(level):
    stroke = played(lawn(red=(-0.4 - 1.1j, 2)), level, HAND_OF[level])
    ahead = -1.25 - 1.25j - stroke.after.spot("red")
    assert not stroke.ruling.is_fault and stroke.intent.call == ()
    assert abs(ahead.imag) < ahead.real < 1


def test_two_hoops_in_line_are_both_called_for_the_two_strokes():
    stroke = played(lawn(red=(-4 + 0j, 0)))
    assert stroke.intent.call == (Item("hoop", hoop=1), Item("hoop", hoop=2))
    assert stroke.after.turn[:2] == ("red", 2)


def test_a_long_shot_at_the_mousetrap_is_for_a_sure_hand_and_not_for_a_beginner():
    start = lawn(red=(-1.1 - 1.1j, 3), black=(-1.5 + 1.3j, 12))
    assert played(start, hand="none").after.balls["red"].made >= 4
    shaky = choose(start, "easy", HANDS["beginner"], 1).intent
    assert shaky.call == () and odds(start, shaky, HANDS["beginner"]).stuck < 0.1


@pytest.mark.parametrize("level", CROQUET_LEVELS)
def test_a_ball_in_oil_gets_out_backward(level):
    stroke = played(lawn(red=(-2.5 + 0j, 1)), level, HAND_OF[level])
    assert stroke.ruling.has(Kind.OUT_OF_OIL) and stroke.after.spot("red").real < -2.5


def test_a_mouse_that_may_free_itself_does():
    assert played(lawn(options=RuleOptions(self_release=True), red=(0j, 3)), "club").ruling.has(
        Kind.SELF_RELEASED
    )


@pytest.mark.parametrize("level", THINKERS)
def test_a_partner_is_freed(level):
    start = lawn(red=(0.5 + 0.5j, 4), yellow=(0.07 + 0.07j, 3))
    hand = HANDS[HAND_OF[level]]
    intents = [choose(start, level, hand, seed).intent for seed in range(3)]
    assert all(intent.call == (Item("release", "yellow"),) for intent in intents)
    assert fmean(odds(start, intent, hand).made for intent in intents) > 0.5


@pytest.mark.parametrize("level", THINKERS)
def test_a_partner_is_driven(level):
    start = lawn(red=(-1.7 - 1.25j, 4), yellow=(-1.27 - 1.25j, 2))
    assert played(start, level, HAND_OF[level]).ruling.has(Kind.DRIVEN)


@pytest.mark.parametrize("level", CROQUET_LEVELS)
def test_an_opposing_mouse_is_left_where_it_is_though_it_lies_on_the_way(level):
    start = lawn(red=(0.6 - 0.75j, 12), black=(0.08 - 0.08j, 3))
    stroke = played(start, level, HAND_OF[level])
    assert stroke.after.is_mouse("black") and abs(stroke.after.spot("red") - (-1.25 + 1.25j)) < 1.5


def test_an_opposing_mouse_is_knocked_out_by_a_ball_that_must_go_through():
    assert not played(lawn(red=(-0.4 - 0.4j, 3), black=(0j, 11)), "club").after.is_mouse("black")


@pytest.mark.parametrize("level", THINKERS)
def test_a_ball_by_the_next_hoop_is_roqueted_to_gain_ground(level):
    start = lawn(AFTER_A_HOOP, red=(2.6 + 1.2j, 5), black=(1.8 + 0.2j, 10))
    assert played(start, level, HAND_OF[level]).after.turn.croquet == "black"


@pytest.mark.parametrize("level", THINKERS)
def test_croquet_stakes_an_opponent_that_is_far_ahead(level):
    """Its own hoop is far off, or it might do better to keep the ball for its own break."""
    start = lawn(Turn("red", 2, croquet="black"), red=(2 + 2j, 4), black=(4.3 + 0.6j, 14))
    stroke = played(start, level, "club")
    assert stroke.ruling.has(Kind.STAKED) and stroke.after.balls["black"].made == 0


def test_an_opponent_by_its_peg_is_staked_with_a_plain_stroke_but_a_rover_is_not():
    assert played(lawn(red=(4.4 + 0.6j, 2), black=(4.85 + 0.15j, 14))).ruling.has(Kind.STAKED)
    assert played(lawn(red=(4.4 + 0.6j, 2), black=(4.85 + 0.15j, ROVER))).after.winner is None


@pytest.mark.parametrize("level", THINKERS)
def test_a_dead_ball_kills_an_opponent_that_is_about_to_win(level):
    start = lawn(red=(4.8 + 0.5j, 8, True), black=(4.5 + 1.5j, ROVER))
    assert played(start, level, HAND_OF[level]).ruling.has(Kind.KILLED)


@pytest.mark.parametrize("level", CROQUET_LEVELS)
def test_a_hoop_is_not_run_into_a_dead_ball(level):
    start, hand = lawn(red=(-3.4 + 0j, 14), black=(-4.15 + 0j, 8, True)), HANDS[HAND_OF[level]]
    assert played(start, level, HAND_OF[level]).after.balls["red"].made >= 14
    assert choose(start, level, hand, 1).intent.speed < 3


@pytest.mark.parametrize("level", THINKERS)
def test_a_ball_that_is_well_ahead_keeps_far_from_a_dead_ball_or_behind_a_hoop(level):
    after = played(lawn(red=(-0.5 + 1.9j, 13), black=(-2.2 + 0.9j, 8, True)), level, "club").after
    way = after.spot("red") - after.spot("black")
    straight = play_stroke(after, Intent(math.degrees(cmath.phase(way)), 3))
    assert abs(way) > 2 or not straight.ruling.has(Kind.KILLED)


@pytest.mark.parametrize("level", THINKERS)
def test_a_rover_stays_while_its_partner_has_far_to_go_and_not_after(level):
    def finishes(yellow):
        start = lawn(red=(-4.6 + 0.3j, ROVER), yellow=yellow, black=(-1 - 2j, 4), blue=(2 + 2j, 2))
        return played(start, level, HAND_OF[level]).after.is_finished("red")

    assert not finishes((1 + 2j, 4)) and finishes((None, FINISHED))


def test_a_rover_takes_croquet_from_under_the_foot_so_as_to_keep_a_stroke():
    turn = Turn("red", 2, last_roqueted="black", croquet="black", may_foot=True)
    start = lawn(turn, red=(2j, ROVER), black=(3.2 + 0.9j, 13), yellow=(-3 + 2j, 4), blue=(None, FINISHED))
    stroke = played(start)
    assert stroke.ruling.has(Kind.FOOT_STROKE) and (
        stroke.ruling.has(Kind.STAKED) or stroke.after.is_mouse("black")
    )
    assert stroke.after.turn.ball == "red"


def test_croquet_is_planned_for_both_balls_with_the_dial():
    position = lawn(Turn("red", 2, croquet="yellow"), red=(-2j, 1), yellow=(-3.6 + 1j, 1))
    sent = (play_stroke(position, plan.intent) for plan in candidates(position) if plan.intent.roll > 0)
    in_front = -3.0 + 0j  # of hoop 2, which both are for
    assert any(all(abs(at - in_front) < 0.4 for at in stroke.after.spots().values()) for stroke in sent)
