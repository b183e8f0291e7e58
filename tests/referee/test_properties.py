"""What holds after every stroke of any game, however wild."""

import functools
import itertools

from croquet_sim.common.yaml_file import dump_yaml, parse_yaml
from croquet_sim.croquet.files.scenario import read_scenario, scenario_data
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import TEAM
from croquet_sim.referee.refusals import refusal
from croquet_sim.referee.stance import croquet_spot, usual_start
from tests.referee.turning import assert_turns_with_the_court
from tests.referee.wild import wild_game

SEEDS = range(40)
LONGEST_GAME = 80  # strokes
TOUCHING = 1e-6  # m of overlap that is only rounding


@functools.cache
def strokes():
    return [stroke for seed in SEEDS for stroke in wild_game(seed, LONGEST_GAME)]


def through_a_file(data):
    return read_scenario(parse_yaml(dump_yaml(data), "saved.yaml"))


def test_the_games_are_wild_enough_to_prove_something():
    found = {finding.kind for stroke in strokes() for finding in stroke.ruling.findings}
    assert found >= {
        *(Kind.KILLED, Kind.STAKED, Kind.WON, Kind.MOVED_ASIDE, Kind.OUT, Kind.MOUSE_FREED, Kind.IN_OIL),
        *(Kind.FOOT_STROKE, Kind.FREE_STROKE, Kind.WRONG_WAY, Kind.PUSH, Kind.OUT_OF_TURN_LATE),
    }


def test_no_ball_overlaps_anything_or_lies_off_the_lawn():
    for stroke in strokes():
        spots = stroke.after.spots().values()
        assert all(abs(at.real) <= 5.5 and abs(at.imag) <= 2.5 for at in spots)
        assert all(abs(one - other) > 0.1 - TOUCHING for one, other in itertools.combinations(spots, 2))
        for at, post in itertools.product(spots, stroke.after.court.posts):
            assert abs(at - post.at) > 0.05 + post.radius - TOUCHING


def test_a_turn_has_one_stroke_or_two():
    assert {stroke.after.turn.strokes for stroke in strokes() if stroke.after.turn} == {1, 2}


def test_progress_is_lost_only_to_staking_or_a_dead_ball():
    for stroke in strokes():
        restarted = {f.ball for f in stroke.ruling.findings if f.kind in (Kind.STAKED, Kind.KILLED)}
        for name, ball in stroke.after.balls.items():
            if name in restarted:
                assert (ball.made, ball.at, ball.dead) == (0, None, False)
            else:
                assert ball.made >= stroke.before.balls[name].made


def test_a_refusal_changes_nothing():
    for stroke in strokes():
        if stroke.ruling.refused:
            assert stroke.after == stroke.before and stroke.shot is None and stroke.ruling.rules


def test_a_fault_leaves_the_balls_as_they_lay_for_the_stroke():
    for stroke in strokes():
        if stroke.ruling.is_fault or stroke.ruling.has(Kind.UPROOTED):
            lay = dict(stroke.before.balls)
            if stroke.intent.croquet:
                lay[stroke.striker] = lay[stroke.striker]._replace(at=stroke.intent.place)
            if stroke.before.options.dead_ball_limit and lay[stroke.striker].dead:  # the turn counts
                at, made, *_ = lay[stroke.striker]
                lay[stroke.striker] = stroke.after.balls[stroke.striker]._replace(at=at, made=made)
            assert stroke.after.balls == lay


def test_the_game_is_won_exactly_when_a_team_has_finished():
    for stroke in strokes():
        after = stroke.after
        playing = {TEAM[ball] for ball in after.balls if after.status(ball) != "finished"}
        assert (after.winner is None) == (after.turn is not None) == (len(playing) == 2)
        assert after.winner not in playing


def test_every_position_survives_a_scenario_file():
    for stroke in strokes()[::2]:
        assert through_a_file(scenario_data(stroke.after)).start == stroke.after


def test_a_stroke_saved_as_a_scenario_plays_the_same_to_the_last_bit():
    for stroke in strokes()[::10]:
        (again,) = through_a_file(scenario_data(stroke)).play()
        assert again.mismatches == []
        assert (again.stroke.shot, again.stroke.ruling) == (stroke.shot, stroke.ruling)


def test_someone_can_always_play_a_stroke_that_is_no_fault():
    for stroke in strokes()[::2]:
        if stroke.after.turn:
            rulings = (play_stroke(stroke.after, intent).ruling for intent in taps(stroke.after))
            assert any(not ruling.is_fault for ruling in rulings)


def taps(position):
    """Gentle strokes that the referee allows, all round the compass and from various placings."""
    turn, ways = position.turn, [1, -1, 1j, -1j, 1 + 1j, -1 + 1j, 1 - 1j, -1 - 1j]
    if turn.croquet:
        intents = [Intent(croquet="free", place=croquet_spot(position, turn.croquet, way)) for way in ways]
    elif position.on_lawn(turn.ball):
        intents = [Intent()]
    else:
        intents = [Intent(place=usual_start(position, turn.ball) + 0.14 * way) for way in ways]
    for intent, angle in itertools.product(intents, range(0, 360, 10)):
        if not refusal(position, intent):
            yield intent._replace(angle=angle, speed=0.05)


def test_turning_the_court_and_swapping_the_teams_turns_the_ruling():
    for stroke in strokes()[::2]:
        assert_turns_with_the_court(stroke)
