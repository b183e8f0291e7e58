"""The arithmetic of training and of calibration, on cases small enough to work by hand."""

import numpy as np
import pytest

from croquet_sim.bots.features import SCALES, Features, features_of
from croquet_sim.bots.layout import LATERAL
from croquet_sim.bots.model import Network, load_model
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.bots.race import Race
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.hand import HANDS
from croquet_sim.referee.position import Ball, opening_position
from tools.bench.bot_calibration import Forecasts, regressed, report
from tools.train import train_games, train_model
from tools.train.train_fit import Schedule, first_guess, gradient, rescaled
from tools.train.train_games import td_targets

GUESS = first_guess(np.random.default_rng(0))
FACTS = GUESS.first.shape[1]


def random_case(balls):
    rng = np.random.default_rng(1)
    network = Network(*(rng.normal(0, 0.05, part.shape) for part in GUESS))
    return network, Features(rng.normal(size=(FACTS, balls, 9)), rng.normal(size=(SCALES, balls, 9)))


@pytest.mark.parametrize("balls", [2, 4])
def test_the_gradient_is_the_slope_of_the_cross_entropy(balls):
    (network, features), targets = random_case(balls), np.linspace(0, 1, 9)

    def loss():
        odds = network.log_odds(features)
        return np.sum(np.logaddexp(0, odds) - targets * odds)

    for part, slope in zip(network, gradient(network, features, targets), strict=True):
        for index in range(1, part.size, part.size // 4):  # so each ball's part of the second layer is tried
            before = loss()
            part.flat[index] += 1e-7
            assert (loss() - before) / 1e-7 == pytest.approx(slope.flat[index], abs=1e-4)


def test_a_rescaled_network_takes_the_facts_as_they_come():
    network, (facts, scales) = random_case(2)
    scale, shift = np.linspace(0.5, 2, FACTS), np.linspace(-1, 1, FACTS)
    changed = Features(facts * scale[:, None, None] + shift[:, None, None], scales)
    assert rescaled(network, scale, shift).log_odds(Features(facts, scales)) == pytest.approx(
        network.log_odds(changed)
    )


@pytest.mark.parametrize(("following", "first"), [(1, 0.5 + 0.8 * 0.5), (-1, 0.5)])
def test_a_later_surprise_is_passed_back_to_the_stroke_that_led_to_it(following, first):
    """Both positions are guessed to be even, but the second stroke wins the game."""
    targets = td_targets(np.array([0.5, 0.5]), np.array([0.5, 1.0]), np.array([following, -1]), 0.8)
    assert targets == pytest.approx([first, 1])


@pytest.mark.parametrize("count", [2, 4])
def test_a_mirror_negates_the_lateral_inputs_and_no_other(count):
    """The last two hoops and the peg are on the lawn's middle line, so the route is its own mirror image."""
    spots = -1.6 + 0.4j, 1.9 - 0.7j, -2.1 - 0.3j, 0.8 + 0.9j

    def facts(mirrored):
        position = opening_position(standard_court(), count)
        for ball, at in zip(position.balls, spots, strict=False):
            position = position.with_ball(ball, Ball(at.conjugate() if mirrored else at, 13))
        return features_of(
            Race(PositionBatch.of([position]), dict.fromkeys(position.balls, HANDS["club"]))
        ).facts

    plain, mirrored = facts(False), facts(True)
    assert mirrored[:-LATERAL] == pytest.approx(plain[:-LATERAL], abs=0.05)  # the turns table is coarse
    assert mirrored[-LATERAL:] == pytest.approx(-plain[-LATERAL:], abs=1e-5)
    assert np.abs(plain[-LATERAL:]).max() > 0.5


def test_a_seed_fixes_the_model_and_a_run_is_resumed_from_its_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(train_games, "STEPS", 2)
    monkeypatch.setattr(train_model, "MOST_STRETCHES", 2)
    monkeypatch.setattr(train_model, "LAST", Schedule(2, 2, 0.5))

    def trained(seed, cache):
        out = tmp_path / "model.npz"
        flags = "--seed", seed, "--out", str(out), "--cache", str(tmp_path / cache)
        train_model.main(["--rounds", "2", "--jobs", "1", *flags])
        return load_model(out).direct.tolist()

    whole = trained("1", "a")
    assert whole == trained("1", "b") != trained("2", "b")
    (tmp_path / "a" / "games-1-2.pickle").unlink()
    assert trained("1", "a") == whole


def test_the_regression_finds_the_share_that_the_leader_wins():
    assert regressed(np.ones(4), np.array([1.0, 1, 1, 0])) == pytest.approx(0.75)


def test_the_report_scores_a_forecast_of_four_in_five_that_comes_true_half_the_time():
    games = [
        Forecasts(np.array([0.8]), np.array([1.0]), np.array([won]), np.array([won - 0.7]), np.array([0.03]))
        for won in (0.0, 1.0)
    ]
    lines = list(report(games))
    assert lines[0].endswith("a surprise of 3.0 points rms")
    assert lines[1].startswith("Brier, model: 0.340") and lines[2].startswith("Brier, score alone: 0.250")
    assert lines[-1] == "mean gap 30.0 points, less luck 10.0"
