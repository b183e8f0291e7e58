"""Bots, hints and odds on ground that is not level, and on a court with no symmetry."""

from dataclasses import replace

import pytest

from croquet_sim import Game
from croquet_sim.bots.choice import choose
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.bots.race import Race
from croquet_sim.cli import main
from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.aiming.calling import propose
from croquet_sim.croquet.aiming.odds import odds
from croquet_sim.croquet.court_layout import with_post_at
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.hand import HANDS, Swing
from croquet_sim.croquet.stroke import launch_of, play_stroke
from croquet_sim.physics.ground import Ground
from croquet_sim.referee.intent import Item
from croquet_sim.referee.position import Ball, Turn, opening_position
from croquet_sim.review.hints import hint_for

BANK = replace(standard_court(), ground=Ground(0.045j))
CLUB = dict.fromkeys(("red", "black"), HANDS["club"])


def on(court, **balls):
    start = opening_position(court)
    return start._replace(balls={**start.balls, **{name: Ball(*each) for name, each in balls.items()}})


@pytest.mark.parametrize("level", ["easy", "club", "expert"])
def test_a_bot_hits_a_peg_across_a_bank_where_pointing_misses(level):
    position = on(BANK, red=(-3.2 + 0.7j, 15), black=(1 + 2j, 3))
    assert not play_stroke(position, Aim.fresh(position).past(-5 + 0j).intent).after.winner
    assert play_stroke(position, choose(position, level, HANDS["expert"], 1).intent).after.winner == "red"


def test_a_hint_runs_a_hoop_across_a_bank():
    position = on(BANK, red=(-2.2 - 1.25j, 2))
    hint = hint_for(position, CLUB, HANDS["club"])
    assert hint.intent.angle > 1 and play_stroke(position, hint.intent).after.balls["red"].made == 3


def test_the_odds_of_the_next_point_suppose_a_player_who_reads_the_slope():
    def chance(court):
        position = on(court, red=(-2.25 - 1.25j, 2))
        return odds(position, Aim.fresh(position).rolling(0.1).intent, HANDS["expert"], 200).next_point

    assert chance(BANK) > chance(standard_court()) - 0.1 > 0.8


def test_a_ball_that_the_curve_only_just_misses_is_proposed_for_the_call():
    position = on(BANK, red=(-4 + 2j, 5), black=(4 - 2j, 5))._replace(turn=Turn("red", may_roquet=True))
    intent = Aim.fresh(position).rolling(4).intent
    near = play_stroke(position, intent).shot.positions(1.6)["red"] - 0.13j
    assert near.imag < 1.7  # far from the line of aim
    position = position.with_ball("black", Ball(near, 5))
    launch, shot = launch_of(position, intent, Swing(0, intent.speed)), play_stroke(position, intent).shot
    assert not shot.moved("black") and propose(position, intent, launch, shot) == (Item("roquet", "black"),)


def test_each_team_is_valued_by_where_its_own_hoop_stands():
    court = with_post_at(standard_court(), "east-inner", 2.5 + 0.4j)
    race = Race(PositionBatch.of([on(court, red=(-3 + 0j, 1), black=(3 + 0.4j, 1))]), CLUB)
    assert race.point[:, 0].tolist() == pytest.approx([-2.5, 2.5 + 0.4j])
    assert race.chance[1, 0] == pytest.approx(race.chance[0, 0]) and race.chance[0, 0] > 0.9


def test_a_game_on_a_slope_ends_and_its_trace_verifies(tmp_path):
    assert main(["selfplay", "--bots", "club,club", "--court", "hillside", "--save", str(tmp_path)]) == 0
    (trace,) = tmp_path.iterdir()
    assert main(["replay", str(trace), "--verify"]) == 0
    game = Game.load(trace)
    assert game.winner and game.position()["court"]["name"] == "Hillside"
