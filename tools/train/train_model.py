"""Learn the chance of winning from nothing, by self-play, and write the model that the game ships.

python -m tools.train.train_model [--seed N] [--rounds N] [--jobs N] [--out FILE] [--cache FOLDER]

Each round plays with the model so far, and fits it again to all but the earliest rounds. The number of jobs
changes nothing. Each round's games and model are kept in the cache, so a run that was stopped goes on where
it was when it is started again. Empty the cache after changing the bots or the training.
"""

import argparse
import functools
import io
import pickle
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np

from croquet_sim.bots.model import Network, model_path
from croquet_sim.cli.arguments import seed, whole_number
from croquet_sim.common.files import write_atomically
from croquet_sim.common.jobs import cores, in_parallel
from tools.train.train_fit import Schedule, first_guess, fit
from tools.train.train_games import Stretch, play_stretch

ROUNDS = 14
FEWEST_STRETCHES, MOST_STRETCHES = 4, 120  # in a round; between them, the square of its number
FORGOTTEN = 0.4  # of the rounds so far, since the earliest were played too badly
EARLY = Schedule(sweeps=3, epochs=3, trace=0.9)
LATER = Schedule(sweeps=1, epochs=4, trace=0.85)
LAST = Schedule(sweeps=5, epochs=6, trace=0.6)
EARLY_ROUNDS = 8
# These are played without the bots' manners, so that the model learns to fear a dead ball that lies in wait.
RUTHLESS_ROUNDS = 11

Result = TypeVar("Result")


def cached(path: Path, work: Callable[[], Result]) -> Result:
    if not path.exists():
        write_atomically(path, pickle.dumps(work()))
    result: Result = pickle.loads(path.read_bytes())
    return result


def play_round(model: Network, seed: int, number: int, jobs: int) -> list[Stretch]:
    started, count = time.monotonic(), min(max(number**2, FEWEST_STRETCHES), MOST_STRETCHES)
    seeds = [f"train-{seed}-{number}/{each}" for each in range(count)]
    stretches = list(
        in_parallel(functools.partial(play_stretch, model, number > RUTHLESS_ROUNDS), seeds, jobs)
    )
    strokes = sum(len(each.following) for each in stretches)
    print(f"round {number}: {strokes} strokes in {time.monotonic() - started:.0f} s", flush=True)
    return stretches


def train(seed: int, rounds: int, jobs: int, cache: Path) -> Network:
    model, played = first_guess(np.random.default_rng(seed)), []
    for number in range(1, rounds + 1):
        playing = functools.partial(play_round, model, seed, number, jobs)
        played.append(cached(cache / f"games-{seed}-{number}.pickle", playing))
        stretches = [stretch for each in played[int(FORGOTTEN * number) :] for stretch in each]
        schedule = LAST if number == rounds else EARLY if number <= EARLY_ROUNDS else LATER
        fitting = functools.partial(
            fit, model, stretches, schedule, np.random.default_rng([seed, number]), jobs
        )
        model = fitting() if number == rounds else cached(cache / f"model-{seed}-{number}.pickle", fitting)
    return model


def save_model(path: Path, model: Network) -> None:
    np.savez(buffer := io.BytesIO(), **model._asdict())
    write_atomically(path, buffer.getvalue())


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=seed, default=0)
    parser.add_argument("--rounds", type=whole_number(1, 1000), default=ROUNDS)
    parser.add_argument("--jobs", type=whole_number(1, 256), default=cores())
    parser.add_argument("--out", type=Path, default=model_path())
    parser.add_argument("--cache", type=Path, default=Path("build", "training"))
    arguments = parser.parse_args(argv)
    save_model(arguments.out, train(arguments.seed, arguments.rounds, arguments.jobs, arguments.cache))


if __name__ == "__main__":
    main()
