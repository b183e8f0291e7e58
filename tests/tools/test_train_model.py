"""The arithmetic of training and of calibration, on cases small enough to work by hand."""

import numpy as np
import pytest

from croquet_sim.bots.features import SCALES, Features
from croquet_sim.bots.model import Network, load_model
from croquet_sim.bots.quick_search import SWINGS
from tools.bench.bot_calibration import Forecasts, regressed, report
from tools.train import train_games, train_model
from tools.train.train_fit import Lesson, Schedule, Seen, first_guess, gradient, rescaled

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
        before = loss()
        part.flat[1] += 1e-7
        assert (loss() - before) / 1e-7 == pytest.approx(slope.flat[1], abs=1e-4)


def test_a_rescaled_network_takes_the_facts_as_they_come():
    network, (facts, scales) = random_case(2)
    scale, shift = np.linspace(0.5, 2, FACTS), np.linspace(-1, 1, FACTS)
    changed = Features(facts * scale[:, None, None] + shift[:, None, None], scales)
    assert rescaled(network, scale, shift).log_odds(Features(facts, scales)) == pytest.approx(
        network.log_odds(changed)
    )


@pytest.mark.parametrize(("following", "first"), [(1, 0.5 + 0.8 * 0.5), (-1, 0.5)])
def test_a_later_surprise_is_passed_back_to_the_stroke_that_led_to_it(following, first):
    """Every position is guessed to be even, but black's stroke, the second, gives red the game."""

    def seen(red_to_play, won):
        return Seen(np.zeros((2, len(won), FACTS)), np.zeros((2, len(won), SCALES)), red_to_play, won)

    positions, outcomes = seen(np.array([1, -1]), np.zeros(2)), seen(1, np.repeat([0, 1], SWINGS))
    assert Lesson(positions, outcomes, [following, -1]).targets(GUESS, 0.8) == pytest.approx([first, 0])


def test_a_seed_fixes_the_model_and_a_run_is_resumed_from_its_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(train_games, "STEPS", 2)
    monkeypatch.setattr(train_model, "GROWTH", 1)
    monkeypatch.setattr(train_model, "LAST", Schedule(2, 2, 0.5))

    def trained(seed, cache):
        out = tmp_path / "model.npz"
        flags = "--seed", seed, "--out", str(out), "--cache", str(tmp_path / cache)
        train_model.main(["--rounds", "2", "--jobs", "1", *flags])
        return load_model(out).direct.tolist()

    whole = trained("1", "a")
    assert whole == trained("1", "b") != trained("2", "b")
    (tmp_path / "a" / "train-1-2.pickle").unlink()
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
