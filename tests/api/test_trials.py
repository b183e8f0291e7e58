"""What a bot of one's own reads of a game: trials, calls, the court, hands, findings and the review."""

import itertools
import json

import numpy as np
import pytest

from croquet_sim import Game
from croquet_sim.cli import main

BALLS = {"red": {"at": [1.8, 0.05], "next": 6}, "black": {"at": [3.2, 0.8], "next": 7}}
DOUBLES = BALLS | {"yellow": {"at": [0, 0], "next": 4}, "blue": {"status": "in-hand"}}
PAIR = {"balls": BALLS}
CROQUET = PAIR | {"turn": {"ball": "red", "strokes": 2, "croquet": "black"}}
ARMED = {"balls": DOUBLES, "turn": {"ball": "red", "may_roquet": True}}
OILED = {"balls": BALLS | {"red": {"at": [2.49, 0], "next": 6}}}
ROVER = {"balls": BALLS | {"red": {"at": [-4.5, 0], "next": "home-peg"}}}
HOOP = {"call": [{"hoop": 6}], "toward": [2.5, 0], "distance": 1.3}
STROKES = [
    HOOP,
    {"toward": [2.5, 0], "distance": 1.3},
    {"call": [{"hoop": 7}], "angle": 0, "distance": 1},
    {"call": [{"roquet": "black"}], "toward": "black", "distance": 3},
    {"angle": 90, "distance": 6},
    {"angle": 180, "distance": 0.8},
    {"angle": 20, "distance": 1, "fault": "push"},
    {"angle": 20, "distance": 1, "by": "black", "noticed": "late"},
    {"angle": 20, "distance": 1, "by": "black"},
    {"croquet": "free", "send": [4, 2], "distance": 1.5, "roll": "half-roll"},
    {"croquet": "free", "send": [0, 2], "distance": 1},
    {"pass": True},
    {"touch": True},
]
POSITIONS = pytest.mark.parametrize(
    "position", [None, PAIR, CROQUET, ARMED, OILED, ROVER, PAIR | {"court": "hillside"}]
)


@POSITIONS
def test_a_trial_with_no_error_is_the_stroke_as_it_is_played(position):
    trials = Game(position).trials(STROKES, tries=2)
    for row, stroke in enumerate(STROKES):
        game = Game(position)
        assert trials.refused[row] == game.play(stroke).refused
        spots = np.array([ball.at or (np.nan, np.nan) for ball in game.balls.values()])
        assert trials.rest[row, 1] == pytest.approx(spots, abs=2e-3, nan_ok=True)
        assert trials.win_chance[row] == pytest.approx(game.win_chance(), abs=5e-3)


@POSITIONS
def test_a_thousand_tries_are_made_as_often_as_the_odds_say(position):
    game = Game(position, hand={"red": "beginner", "black": "expert"})
    made = game.trials(STROKES, tries=1000).made.mean(axis=1)
    assert made == pytest.approx([game.odds(stroke).made for stroke in STROKES])


def test_every_stroke_meets_the_same_errors_and_the_game_is_unchanged():
    game, twin = (Game(PAIR, hand="club", seed=3) for _ in range(2))
    trials, alone = game.trials([HOOP, STROKES[4], HOOP], 50, seed=5), game.trials([HOOP], 50, seed=5)
    assert trials.made.shape == trials.win_chance.shape == (3, 50) and trials.rest.shape == (3, 50, 2, 2)
    assert trials.rest[0] == pytest.approx(trials.rest[2]) == alone.rest[0]
    assert not np.allclose(alone.rest, game.trials([HOOP], 50, seed=6).rest)
    assert game.history == [] and game.play(HOOP) == twin.play(HOOP)


def test_a_stroke_that_wins_is_worth_one_and_after_it_all_are_refused():
    game, stroke = Game(ROVER), {"toward": "home-peg", "distance": 1}
    assert game.trials([stroke], 3).win_chance.tolist() == [[1, 1, 1]]
    game.play(stroke)
    over = game.trials([stroke, {"pass": True}], 1)
    assert over.refused.all() and not over.made.any() and over.win_chance.all() and game.calls() == []


def test_strokes_may_be_none_or_come_from_a_generator():
    assert Game().trials([]).rest.shape == (0, 100, 2, 2)
    fan = ({"angle": angle, "distance": 1} for angle in np.arange(3))
    assert Game().trials(fan, np.int64(2)).made.shape == (3, 2)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ((HOOP,), "list of strokes"),
        ((None,), "list of strokes"),
        (([HOOP, {"angel": 1}],), r"strokes\[1\].*angel"),
        (([{"happened": []}],), "happened"),
        (([HOOP], 0), "tries"),
        (([HOOP], 2.5), "tries"),
        (([HOOP], 10, -1), "seed"),
        ((itertools.repeat(HOOP), 1000), "at most"),
    ],
)
def test_trials_that_cannot_be_read_say_why(arguments, named):
    with pytest.raises(ValueError, match=named):
        Game(PAIR).trials(*arguments)


@POSITIONS
def test_the_calls_are_just_those_that_the_referee_accepts(position):
    game, balls = Game(position), ("red", "black", "yellow", "blue")
    kinds = ("roquet", "drive", "stake", "release", "touch", "oil")
    items = [{"hoop": number} for number in range(1, 15)] + [{kind: b} for kind in kinds for b in balls]
    items += [{"chain": list(pair)} for pair in itertools.product(balls, balls)]
    aim = {"angle": 0, "distance": 1} | ({"croquet": "free"} if game.croquet else {})
    accepted = [item for item in items if not Game(position).play({"call": [item], **aim}).refused]
    assert sorted(map(str, game.calls())) == sorted(map(str, accepted))


def test_the_court_gives_each_balls_own_route():
    court = Game({"balls": DOUBLES}).court
    assert (court.length, court.width) == (11, 5)
    assert [court.spot("red", point) for point in (3, 4, "far-peg")] == [(-1.25, -1.25), (0, 0), (5, 0)]
    assert (court.spot("blue", 6), court.spot("black", "home-peg")) == ((-2.5, 0), (5, 0))
    assert Game(PAIR | {"red_home": "east"}).court.spot("red", 1) == (3.75, 0)
    for ball, point, named in [("green", 1, "ball"), ("red", 15, "point"), ("red", None, "point")]:
        with pytest.raises(ValueError, match=named):
            court.spot(ball, point)


def test_each_ball_may_have_its_own_hand():
    stroke = {"angle": 90, "distance": 1}
    game = Game(PAIR, hand={"black": "beginner"})
    game.play(stroke)
    game.play(stroke)
    assert game.balls["red"].at == pytest.approx((1.8, 1.05), abs=1e-3)
    assert game.balls["black"].at != pytest.approx((3.2, 1.8), abs=1e-3)
    assert Game(hand={"red": "expert", "black": "beginner"}).win_chance() > 0.7
    for hand, named in [({"red": "shaky"}, "red.*shaky"), ({"blue": "club"}, "blue"), (["club"], "hand")]:
        with pytest.raises(ValueError, match=named):
            Game(hand=hand)


def test_a_ruling_has_its_stroke_and_its_findings():
    ruling = Game(PAIR).play(HOOP)
    assert ruling.findings == [("hoop-called", [24], "red"), ("extra-strokes", [], "red")]
    assert ruling.stroke["call"] == [{"hoop": 6}] and Game(PAIR).play(ruling.stroke) == ruling
    assert Game(PAIR, hand="beginner").play(HOOP).stroke == ruling.stroke


@POSITIONS
@pytest.mark.parametrize("stroke", [*STROKES, {"happened": []}])
def test_a_rulings_stroke_is_plain_data_that_plays_it_again(position, stroke):
    ruling = Game(position).play(stroke)
    assert Game(position).play(json.loads(json.dumps(ruling.stroke))) == ruling
    assert sorted({rule for finding in ruling.findings for rule in finding.rules}) == ruling.rules


def test_the_review_is_that_of_the_command(tmp_path, capsys):
    game = Game(PAIR, hand="club", seed=1)
    assert game.review()["strokes"] == []
    game.play(HOOP)
    game.play({"pass": True})
    game.save(tmp_path / "game.json")
    assert main(["review", str(tmp_path / "game.json"), "--json"]) == 0
    assert game.review() == json.loads(capsys.readouterr().out)
