import json

import pytest

from croquet_sim.cli import main
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.files.trace import save_trace
from croquet_sim.croquet.match import Player
from croquet_sim.referee.intent import PASS, Intent
from croquet_sim.review.ideas import Idea
from croquet_sim.review.story import moments, summary, turning_point
from croquet_sim.review.strokes import StrokeReview
from croquet_sim.review.words import rough_accuracy
from tests.matches import begun, begun_at, conceded, play

BOT = Player(kind="club")


def review(best, chosen, after, ball="red", idea=None, **rest):
    return StrokeReview(ball, best, chosen, after, Intent(0, 1), idea=idea and Idea(idea, {}), **rest)


def lost(*reviews):
    """Red, a person, plays these strokes against a bot, and concedes."""
    match = conceded(
        play(begun()._replace(players={"red": Player(), "black": BOT}), *[PASS] * len(reviews)), "red"
    )
    return match, [*reviews, review(0.3, 0, 0, situation="conceded")]


def test_the_turning_point_is_the_greatest_shift_towards_the_winner():
    game = lost(review(0.5, 0.5, 0.9), review(0.1, 0.1, 0.3, "black"), review(0.7, 0.5, 0.4))
    assert turning_point(*game) == 2


@pytest.mark.parametrize(("after", "found"), [(0.43, None), (0.41, 0), (0.59, 0)])
def test_a_stroke_must_move_the_chance_by_eight_points_and_a_concession_is_none(after, found):
    assert turning_point(*lost(review(0.5, 0.5, after))) == found


def test_a_slip_that_turned_the_game_by_a_fluke_is_not_told_as_a_mistake():
    game = lost(review(0.5, 0.47, 0.8, idea="off-line"), review(0.8, 0.8, 0.8, "black"))
    assert moments(*game) == [(0, "turning-point")]


def test_each_game_of_a_match_has_its_own_turning_point():
    match = play(conceded(play(begun(best_of=3), PASS)).next_game(), PASS, PASS)
    reviews = [
        review(0.5, 0.5, 0.9),
        review(0.1, 0, 0, "black", situation="conceded"),
        None,
        review(0.5, 0.5, 0.7),
    ]
    assert [turning_point(match, reviews, game) for game in (0, 1, None)] == [0, 3, 3]


def test_the_story_has_the_best_stroke_and_prefers_a_new_lesson_to_one_told_twice():
    game = lost(
        review(0.5, 0.43, 0.43, idea="wrong-side"),
        review(0.5, 0.5, 0.55, idea="point"),
        review(0.5, 0.44, 0.44, idea="wrong-side"),
        review(0.5, 0.43, 0.43, "black", idea="foul"),
        review(0.5, 0.46, 0.46, idea="too-risky"),
        review(0.5, 0.45, 0.45, idea="off-line"),
        review(0.5, 0.49, 0.49),
    )
    assert moments(*game) == [(0, "wrong-side"), (1, "best-stroke"), (4, "too-risky"), (5, "off-line")]


@pytest.mark.parametrize(
    ("chosen", "after", "words"),
    [(0.4, 0.38, "2 choices cost you more"), (0.48, 0.3, "Luck cost you more"), (0.5, 0.48, "No one thing")],
)
def test_the_summary_weighs_choices_against_luck(chosen, after, words):
    assert Catalogue().words(summary(*lost(*[review(0.5, chosen, after)] * 2))).startswith(words)


def test_nothing_is_said_of_choices_or_luck_in_a_game_that_was_only_told():
    assert summary(*lost(review(0.5, 0.5, 0.5, situation="told"))).key == "review.summary.told"


def test_one_games_accuracy_is_shown_in_fives():
    assert [rough_accuracy(each) for each in (81.4, 83, None)] == ["~80", "~85", "—"]


def test_the_command_gives_the_turning_point_with_its_strokes_own_figures(tmp_path, capsys):
    match = begun_at("balls: {red: {at: [-4.5, 0], next: home-peg}, black: {at: [4.5, 0], next: home-peg}}")
    save_trace(tmp_path / "a.json", play(match, Intent(90, 1.5), Intent(0, 1.5)))
    assert main(["review", str(tmp_path / "a.json"), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    first = report["strokes"][0]
    assert report["turning_point"] == {"stroke": 1, "before": first["best"], "after": first["after"]}
    assert [(each["stroke"], each["idea"]) for each in report["story"]] == [
        (1, "missed-win"),
        (2, "best-stroke"),
    ]
    assert report["story"][0]["text"] == first["text"] and "wins the game nearly every time" in first["text"]
