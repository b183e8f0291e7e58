"""Learn the chance of winning from nothing, by self-play, and write the model that the game ships.

python -m tools.train.train_model [--seed N] [--rounds N] [--jobs N] [--out FILE] [--cache FOLDER]

Each round plays with the model so far, and fits it again to all but the earliest rounds. The number of jobs
changes nothing. Each round's games are kept in the cache, so a run that was stopped goes on where it was
when it is started again. Empty the cache after changing the bots or the training.
"""

import argparse
import functools
import io
import pickle
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from croquet_sim.bots.model import Network, model_path
from croquet_sim.cli.arguments import seed, whole_number
from croquet_sim.common.files import write_atomically
from croquet_sim.common.jobs import cores, in_parallel
from tools.train.train_fit import Lesson, Schedule, first_guess, fit
from tools.train.train_games import Stretch, play_stretch

ROUNDS = 16
GROWTH, MOST_STRETCHES = 4, 26  # more stretches in each round than in the last, and the most in one
FORGETTING = 5  # rounds; after each so many the earliest is dropped, since it was played too badly
EACH_ROUND = Schedule(sweeps=2, epochs=3, trace=0.8, rate=0.002, decay=0.6)
LAST = Schedule(sweeps=7, epochs=5, trace=0.5, rate=0.002, decay=1.5)


def play_round(model: Network, name: str, count: int, jobs: int, cache: Path) -> list[Stretch]:
    kept = cache / f"{name}.pickle"
    if not kept.exists():
        seeds = [f"{name}/{number}" for number in range(count)]
        write_atomically(
            kept, pickle.dumps(list(in_parallel(functools.partial(play_stretch, model), seeds, jobs)))
        )
    return list(pickle.loads(kept.read_bytes()))


def train(seed: int, rounds: int, jobs: int, cache: Path) -> Network:
    rng = np.random.default_rng(seed)
    model, played = first_guess(rng), []
    for number in range(1, rounds + 1):
        started, count = time.monotonic(), min(GROWTH * number, MOST_STRETCHES)
        played.append(
            [Lesson.of(each) for each in play_round(model, f"train-{seed}-{number}", count, jobs, cache)]
        )
        surprises = np.concatenate([lesson.surprises(model) for lesson in played[-1]])
        lessons = [lesson for each in played[number // FORGETTING :] for lesson in each]
        model = fit(model, lessons, LAST if number == rounds else EACH_ROUND, rng)
        save_model(cache / f"model-{seed}.npz", model)
        rms, seconds = 100 * np.sqrt(np.mean(surprises**2)), time.monotonic() - started
        print(
            f"round {number}: {len(surprises)} strokes surprised by {rms:.2f} points rms; {seconds:.0f} s",
            flush=True,
        )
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
