from random import Random
from statistics import fmean, stdev

import pytest

from croquet_sim.bots.model import win_chance
from croquet_sim.common.text import LANGUAGES, Catalogue, Phrase
from croquet_sim.croquet.gesture import SwingError
from croquet_sim.croquet.hand import HANDS, Swing
from croquet_sim.croquet.match import Player
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.referee.intent import PASS, Intent, Item
from croquet_sim.review.comparison import StrokeComparison, compare_strokes
from croquet_sim.review.explanation import explained_review
from croquet_sim.review.hints import hint_for
from croquet_sim.review.strokes import StrokeReview, case_of, hands_of
from croquet_sim.review.words import explain_stroke, grade, hint_words
from tests.matches import begun_at, conceded, play

# Red is half a metre from its last point, and if it misses, Black is as near to its own.
SUDDEN_DEATH = "balls: {red: {at: [-4.5, 0], next: home-peg}, black: {at: [4.5, 0], next: home-peg}}"
AT_HOOP = "balls: {red: {at: [2, 0], next: 6}, black: {at: [-2, -1.5], next: 6}}"
FINISH, AWAY = Intent(180, 1.5), Intent(90, 1.5)
HOOP = Intent(0, 1.5, (Item("hoop", hoop=6),))
CLUB = HANDS["club"]


def reviewed(match):
    return explained_review(case_of(match, len(match.strokes) - 1))


def test_throwing_away_a_won_game_is_a_blunder_and_the_better_stroke_wins():
    match = play(begun_at(SUDDEN_DEATH), AWAY)
    review = reviewed(match)
    assert review.best > 0.9 and review.chosen < 0.5 and abs(review.luck) < 0.1
    assert grade(review) == "blunder" and review.better_played.after.winner == "red"
    assert "Better: Hit the home peg and finish." in explain_stroke(Catalogue(), match.strokes[0], review)


def test_a_sound_stroke_that_the_hand_spoils_costs_nothing_but_luck():
    match = begun_at(SUDDEN_DEATH)
    match = match.with_stroke(match.attempt(FINISH, Swing(200, 1.5)))
    review = reviewed(match)
    assert review.cost < 0.01 and review.luck < -0.4 and grade(review) == "unlucky"
    assert "the hand spoilt it" in explain_stroke(Catalogue(), match.strokes[0], review)


def test_the_same_miss_is_execution_if_it_was_swung():
    match = begun_at(SUDDEN_DEATH, red=Player(hand="beginner", swings=True))
    match = match.with_stroke(match.attempt_swung(FINISH, SwingError(4.0, 0.0)))
    review = reviewed(match)
    assert review.swung and review.luck < -0.3 and grade(review) == "mishit"
    assert "the swing" in explain_stroke(Catalogue(), match.strokes[0], review)


def test_luck_averages_to_nothing_over_the_hands_errors():
    match, rng = begun_at(AT_HOOP), Random(1)
    risky = HOOP._replace(angle=3.0)
    chosen, hands = reviewed(play(match, risky)).chosen, hands_of(match)
    ends = (play_stroke(match.position, risky, CLUB.swing(risky, rng)).after for _ in range(100))
    lucks = [win_chance(end, hands) - chosen for end in ends]
    assert stdev(lucks) > 0.005 and abs(fmean(lucks)) < 3.5 * stdev(lucks) / 10


def test_the_choice_is_judged_without_a_look_at_how_it_came_out():
    match = begun_at(AT_HOOP)
    one, other = (reviewed(match.with_stroke(match.attempt(HOOP, Swing(off, 1.5)))) for off in (0.1, 15))
    assert (one.best, one.chosen) == (other.best, other.chosen) and one.after > other.after


def test_the_right_idea_is_corrected_in_degrees_and_percent():
    stroke = play(begun_at(AT_HOOP), HOOP).strokes[0]
    better = HOOP._replace(angle=358, speed=1.2)
    review = StrokeReview("red", 0.6, 0.5, 0.5, better, reason=Phrase("bots.reason.move"))
    assert explain_stroke(Catalogue(), stroke, review).endswith(
        "the same stroke, but 2.0° further right, 20% softer."
    )


def test_a_kill_that_a_bot_would_pass_up_is_still_the_better_stroke():
    # Black is two hoops from home and under a metre from a dead Red, whose touch makes it start again.
    match = begun_at("balls: {red: {at: [4.7, 0.5], next: 8, dead: true}, black: {at: [4.2, 1.3], next: 13}}")
    review = reviewed(play(match, Intent(230, 1.0)))
    assert review.better_played.after.status("black") == "in-hand"


def test_noise_alone_makes_no_rival_better():
    """The two strokes are mirror images about the hoop's axis, so either leads by luck alone."""
    match = begun_at("balls: {red: {at: [1.4, 0], next: 6}, black: {at: [-2, 0], next: 6}}")
    left, right = (HOOP._replace(angle=angle, speed=1.9) for angle in (1.0, -1.0))
    hands = hands_of(match)
    contests = [compare_strokes(match.position, left, right, hands, CLUB, Random(seed)) for seed in range(20)]
    leading = [each for each in contests if each.rival > each.own]
    # Of the leads that luck gives, one in twenty is over two standard errors.
    assert len(leading) >= 5 and sum(each.gain > 0 for each in leading) <= len(leading) / 5


@pytest.mark.parametrize(
    ("rival", "noise", "gain"), [(0.53, 0.02, 0), (0.53, 0.01, 0.03), (0.502, 0.0, 0), (0.47, 0.0, 0)]
)
def test_a_lead_counts_only_beyond_its_noise_and_a_quarter_of_a_point(rival, noise, gain):
    assert StrokeComparison(rival, 0.5, noise).gain == pytest.approx(gain)


def test_a_bad_stroke_in_a_decided_game_is_no_blunder():
    far_ahead = "balls: {red: {at: [-4.5, 0], next: home-peg}, black: {at: [4, 1.5], next: 1}}"
    review = reviewed(play(begun_at(far_ahead), Intent(90, 0.3)))
    assert grade(review) == "decided" and not review.is_mistake


def test_a_pass_is_no_mistake_when_there_is_no_fair_stroke(monkeypatch):
    match = play(begun_at(AT_HOOP), PASS)
    assert reviewed(match).is_mistake
    monkeypatch.setattr("croquet_sim.review.comparison.best_alternatives", lambda *_: [])
    review = reviewed(match)
    assert (grade(review), review.cost, review.luck) == ("forced", 0, 0)


@pytest.mark.parametrize("by", ["red", "black"])
def test_a_concession_gives_up_its_own_teams_chance(by):
    match = conceded(begun_at(SUDDEN_DEATH), by)
    review = reviewed(match)
    assert (review.ball, review.after, grade(review)) == (by, 0, "conceded")
    assert (review.best > 0.9) == (by == "red")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hint_gains_over_a_bad_aim_and_not_over_the_right_one(language):
    match = begun_at(SUDDEN_DEATH)
    bad, right = (hint_for(match.position, hands_of(match), CLUB, aim) for aim in (AWAY, FINISH))
    assert bad.intent == right.intent and play_stroke(match.position, bad.intent).after.winner == "red"
    assert bad.is_needed and bad.chance - bad.own > 0.4 and not right.is_needed
    assert "+" in hint_words(Catalogue(language), bad) and "+" not in hint_words(Catalogue(language), right)


def test_the_better_stroke_is_not_described_in_words_that_fit_the_one_played():
    match = begun_at("balls: {red: {at: [2.48, 0], next: 6}, black: {at: [-2, -1.5], next: 6}}")
    stroke, better = play(match, Intent(140, 1.5)).strokes[0], Intent(180, 0.8)
    played, reason = play_stroke(match.position, better), Phrase("bots.reason.get_out")
    review = StrokeReview("red", 0.6, 0.5, 0.5, better, reason=reason, better_played=played)
    assert (
        explain_stroke(Catalogue(), stroke, review) == "Another stroke did better in trials. Compare the two."
    )


def test_a_hint_gives_the_odds_that_its_trials_show():
    match = begun_at(SUDDEN_DEATH)
    hint = hint_for(match.position, hands_of(match), CLUB)
    assert Catalogue().words(hint.reason) == "Hit the home peg and finish. It comes off nearly every time."


def test_a_stroke_that_always_uproots_a_hoop_changes_nothing_and_has_no_luck():
    match = begun_at("balls: {red: {at: [2.2, 0.074], next: 6}, black: {at: [-2, -1.5], next: 6}}", "expert")
    match = play(match, Intent(0, 8))
    review = reviewed(match)
    assert match.position == match.strokes[0].before and abs(review.luck) < 0.01
    assert grade(review) == "replayed" and review.better_played.after != match.position
