import pytest

from croquet_sim.common.text import Catalogue
from croquet_sim.referee.intent import PASS, Intent, Item
from croquet_sim.review.players import accuracy, moment_loss, review_player
from croquet_sim.review.statistics import BallStats, joint_tally, tally
from croquet_sim.review.strokes import StrokeReview
from croquet_sim.review.win_curve import win_curve
from croquet_sim.review.words import grade, percent, points, second_try
from tests.matches import begun, begun_at, conceded, play


def review(best, chosen, after=None, ball="red", **rest):
    return StrokeReview(ball, best, chosen, chosen if after is None else after, PASS, **rest)


def test_accuracy_halves_with_each_point_of_an_even_game_and_ignores_luck():
    assert accuracy([review(0.5, 0.5, after=0.1)]) == pytest.approx(100)
    assert accuracy([review(0.5, 0.5), review(0.5, 0.49, after=0.9)]) == pytest.approx(75, abs=0.01)


def test_a_fifth_of_a_point_halves_a_mark_at_95_percent_and_no_less_does_beyond_that():
    assert [accuracy([review(sure + 0.002, sure)]) for sure in (0.95, 0.975)] == pytest.approx([50, 50])


def test_strokes_with_no_choice_and_in_a_decided_game_hardly_count():
    assert accuracy([review(0.5, 0.5, situation=each) for each in ("forced", "refused", "told")]) is None
    assert accuracy([review(0.5, 0.5), review(0.002, 0.0005, situation="decided")]) > 99


def test_the_moments_are_a_players_own_errors_and_then_their_worst_luck():
    reviews = [
        review(0.5, 0.48),
        review(0.5, 0.5, after=0.2),
        review(0.9, 0.1, ball="black"),
        None,
        review(0.5, 0.4, after=0.6),
        review(0.5, 0.5, after=0.45),
        review(0.5, 0.495),
    ]
    player = review_player(reviews, "red")
    assert player.moments == (4, 0, 1) and player.luck == pytest.approx(-0.3 + 0.2 - 0.05)
    assert [moment_loss(reviews[index]) for index in player.moments] == pytest.approx([0.1, 0.02, 0.3])


def test_a_mishit_is_the_players_own_error():
    reviews = [review(0.5, 0.45, swung=True), review(0.5, 0.5, after=0.3, swung=True)]
    assert review_player(reviews, "red").moments == (1, 0)


@pytest.mark.parametrize(
    ("chosen", "after", "word"),
    [
        (0.38, 0.9, "blunder"),
        (0.45, 0.45, "mistake"),
        (0.48, 0.48, "slip"),
        (0.5, 0.4, "unlucky"),
        (0.5, 0.6, "lucky"),
        (0.495, 0.5, "sound"),
    ],
)
def test_grades(chosen, after, word):
    assert grade(review(0.5, chosen, after)) == word


@pytest.mark.parametrize(("chosen", "word"), [(0.5, "best"), (0.45, "better"), (0.4, "same"), (0.3, "worse")])
def test_a_second_try_is_judged_by_its_choice(chosen, word):
    assert second_try(review(0.5, 0.4), review(0.5, chosen, after=0.0)) == word


def test_a_point_and_a_half_is_a_slip_only_in_a_one_sided_game():
    assert [review(chosen + 0.015, chosen).is_mistake for chosen in (0.5, 0.1, 0.9)] == [False, True, True]


def test_only_a_finished_game_reads_as_certain():
    shown = [percent(Catalogue(), chance) for chance in (0, 0.001, 0.5, 0.999, 1)]
    assert shown == ["0%", "<1%", "50%", ">99%", "100%"]
    assert [points(Catalogue("ru"), change) for change in (0.034, -0.0001, -0.2)] == ["+3,4", "0,0", "−20,0"]


def test_each_game_of_a_match_has_its_own_course():
    match = play(conceded(play(begun(best_of=3), PASS)).next_game(), PASS, PASS)
    course = win_curve(match)
    assert len(course) == 4 and course[1].after == 1 and 0.2 < course[2].before < 0.8
    assert course[2].after == course[3].before


def test_the_tally_counts_a_break_within_one_turn():
    match = begun_at("balls: {red: {at: [2, 0], next: 6}, black: {at: [-2, -1.5], next: 6}}", hand="none")
    hoops = (Intent(0, 1.5, (Item("hoop", hoop=number),)) for number in (6, 7))
    strokes = play(match, *hoops, PASS, Intent(90, 0.3)).game.strokes
    assert tally(strokes, "red") == BallStats(strokes=2, hoops=2, longest_break=2, roquets=0)
    assert joint_tally(strokes, ["red", "black"]) == BallStats(strokes=3, hoops=2, longest_break=2, roquets=0)
