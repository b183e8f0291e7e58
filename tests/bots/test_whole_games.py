from dataclasses import replace

import pytest

from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.match import Match
from croquet_sim.match.selfplay import bot, nth_match, play_out
from croquet_sim.referee.faults import MALLET_FAULTS
from croquet_sim.referee.position import ORDER, RuleOptions, Turn, opening_position
from tests.bots.lawns import COURTS, lawn
from tools.bench.bot_tournament import longest_wait


def play(start, *kinds, most=400, seed=1):
    players = dict(zip(ORDER, map(bot, kinds), strict=False))
    game = play_out(Match.begin(start, players, seed=seed), most).match.game
    assert not any(s.ruling.refused or s.ruling.has(*MALLET_FAULTS.values()) for s in game.strokes)
    return game


@pytest.mark.parametrize(
    ("court", "plummers", "options"),
    [
        ("yard", 3, RuleOptions(calls=False)),
        ("no mousetrap", 20, RuleOptions(strict_calls=True)),
        ("wide hoops", 8, RuleOptions(self_release=True)),
        ("big balls", 13, RuleOptions()),
        ("field", 3, RuleOptions()),
    ],
)
def test_a_game_ends_on_any_court(court, plummers, options):
    start = opening_position(COURTS[court], 2, options, plummers=plummers, red_home="east")
    assert play(start, "club", "random").position.winner == "red"


def test_doubles_end():
    start = lawn(red=(-3.3 + 0j, 14), black=(2j, 2), yellow=(-2 + 0j, 13), blue=(2 + 0.2j, 2))
    assert play(start, "club", "easy", "club", "easy", most=150).position.winner


def test_doubles_end_on_a_large_lawn_with_tight_hoops():
    """The last ball of each team is for the mousetrap, which a beginner can barely get through."""
    court = standard_court()
    hoops = tuple((name, 2.8 * at) for name, at in court.hoops)
    court = replace(court, length=32, width=25, west_peg=-14 + 0j, hoops=hoops, half_gate=0.056)
    start = lawn(Turn("yellow"), red=(None, 16), black=(0j, 11), yellow=(1.6 - 2.7j, 11), blue=(None, 16))
    game = play(start._replace(court=court), "expert", "club", "easy", "club", most=100)
    assert game.position.winner and max(longest_wait(game.strokes, team) for team in ("red", "black")) < 12


def test_a_queue_on_both_sides_of_the_mousetrap_clears():
    start = lawn(
        red=(0.19 - 0.19j, 11), black=(-0.11 + 0.13j, 11), yellow=(0.11 - 0.13j, 11), blue=(-0.19 + 0.19j, 11)
    )
    end = play(start, "club", "easy", "club", "easy", most=40).position
    assert any(ball.made != 11 for ball in end.balls.values())


def test_a_bot_goes_on_to_win_while_its_opponent_is_a_mouse():
    """It must knock the mouse out of its way, and may then be caught itself, so one game may be lost."""
    start = lawn(red=(0.8 + 1.3j, 4), black=(0.02 + 0j, 3))
    winners = [play(start, "club", "random", most=40, seed=seed).position.winner for seed in (1, 2, 3, 4)]
    assert winners.count("red") >= 3


def test_a_ball_does_not_shun_the_mousetrap_to_keep_an_opposing_mouse_in_it():
    start = lawn(red=(-4.8 + 0.1j, 15), black=(0.04 + 0.04j, 8), yellow=(-1.2 - 1j, 3), blue=(None, 16))
    game = play(start, "club", "easy", "easy", "club", most=30)
    assert (
        not all(stroke.after.is_mouse("black") for stroke in game.strokes)
        or game.position.balls["yellow"].made > 3
    )


@pytest.mark.parametrize(
    ("mouse", "black"), [(0.09 + 0.06j, (-0.2 + 0.3j, 3)), (-0.06 + 0.07j, (0.2 + 0.3j, 11))]
)
def test_a_dead_mouse_does_not_stop_the_game(mouse, black):
    """It never plays and never comes back to life, so Black must get past it or be killed freeing it."""
    start = lawn(Turn("black"), red=(mouse, 8, True), black=black)
    strokes = play(start, "club", "club", most=30).strokes
    assert any(stroke.after.balls["black"].made != black[1] for stroke in strokes)


def test_with_an_errorless_hand_the_expert_goes_round_in_two_turns_or_fewer():
    played = play_out(nth_match(standard_court(), [bot("expert", "none"), bot("random")], 0, 0))
    assert played.match.position.winner == "red" and played.turns <= 3


def test_bots_suffer_their_hand_error():
    strokes = play(opening_position(standard_court()), "club", "club", most=4).strokes
    assert len(strokes) == 4
    assert all(each.swing.angle != each.intent.angle for each in strokes)
    assert all(each.swing.speed != each.intent.speed for each in strokes)
