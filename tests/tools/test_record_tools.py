import math

import pytest

from croquet_sim.common.player_kinds import BOT_LEVELS
from croquet_sim.players.rating import bot_ratings
from tools.bench import record_benchmark
from tools.train.bot_ratings import Pairing, fitted, played, stored_pairings


def test_a_chain_of_pairings_is_fitted_exactly():
    # With the half wins, the odds are 9.5 : 0.5, 7.5 : 2.5 and even.
    chain = [
        Pairing("club", "easy", 9, 0, 9),
        Pairing("expert", "club", 9, 0, 7),
        Pairing("master", "expert", 8, 0, 4),
        *(Pairing(level, "club", 8, 0, 4) for level in ("casual", "keen", "veteran")),
    ]
    fits = fitted(chain)
    expert = 1500 + 400 * math.log10(3)
    assert [rating for rating, _ in fits.values()] == pytest.approx(
        [1500 - 400 * math.log10(19), 1500, 1500, 1500, 1500, expert, expert]
    )
    assert fits["expert"][1] == pytest.approx(173.72 / math.sqrt(10 * 0.75 * 0.25), abs=0.01)
    chain[1] = chain[1]._replace(error=0.5)  # wins, each of which is 1 / (10 × 0.75 × 0.25) in log-odds
    assert fitted(chain)["expert"][1] == pytest.approx(173.72 * 0.5 / 1.875, abs=0.01)


def test_the_shipped_ratings_are_those_of_the_counts_and_rise_with_the_level():
    ratings = [bot_ratings()[level] for level in BOT_LEVELS]
    assert ratings == [round(rating) for rating, _ in fitted(stored_pairings()).values()]
    assert ratings == sorted(ratings)


def test_a_pairing_counts_the_first_bots_wins():
    assert played(Pairing("expert", "random", 1, 1), processes=1).won > 0.5


def test_the_benchmark_runs(monkeypatch, capsys):
    for name in ("CROQUET_SIM_HOME", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(name, "")  # so that what the benchmark sets is undone
    record_benchmark.main(["--games", "3"])
    assert capsys.readouterr().out.startswith("3 games in")
