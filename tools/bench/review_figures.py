"""Review games between bots: each level's accuracy and luck, and the processor time that it takes.

python -m tools.bench.review_figures [--games N] [--seed N]     N games for each pair of easy, club and expert
python -m tools.bench.review_figures TRACE...                   saved games instead
"""

import argparse
import itertools
import math
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean, stdev

from croquet_sim.cli.arguments import whole_number
from croquet_sim.common.player_kinds import CROQUET_LEVELS, HUMAN
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.files.trace import load_trace
from croquet_sim.croquet.match import Match
from croquet_sim.match.selfplay import bot, nth_match, play_out
from croquet_sim.referee.position import RuleOptions
from croquet_sim.review.background import Reviewer
from croquet_sim.review.explanation import review_match
from croquet_sim.review.players import review_player
from croquet_sim.review.story import moments
from croquet_sim.review.strokes import case_of, review_stroke

LEVELS = ("easy", "club", "expert")


def played(games: int, seed: int) -> Iterator[Match]:
    for pair, number in itertools.product(itertools.combinations(LEVELS, 2), range(games)):
        players, options = [bot(level) for level in pair], RuleOptions(self_release=True)
        yield play_out(nth_match(standard_court(), players, seed, number, options)).match


def with_error(values: Sequence[float]) -> str:
    """Return the mean and its standard error."""
    error = stdev(values) / math.sqrt(len(values)) if len(values) > 1 else math.nan
    return f"{fmean(values):.2f} ± {error:.2f}"


def figures(matches: Iterable[Match]) -> Iterator[str]:
    accuracies: dict[str, list[float]] = defaultdict(list)  # by kind of player, one for each game
    lucks: dict[str, list[float]] = defaultdict(list)  # likewise, for each stroke, in points
    paces, in_order, changes, explained = [], [], [], []
    for match in (match for match in matches if match.strokes):
        started = time.process_time()
        reviews = list(review_match(match))
        paces.append(60 * (time.process_time() - started) / len(reviews))
        for review in reviews:
            lucks[match.player(review.ball).kind].append(100 * review.luck)
        explained += [review.idea is not None for review in reviews if review.is_mistake]
        reseeded = [review_stroke(case_of(match, index), seed=1) for index in range(len(reviews))]
        marks = {}
        for ball in match.position.balls:
            if (accuracy := review_player(reviews, ball).accuracy) is not None:
                accuracies[match.player(ball).kind].append(accuracy)
                marks[match.player(ball).kind] = accuracy
                changes.append((review_player(reseeded, ball).accuracy or accuracy) - accuracy)
        if len(ranked := [marks[level] for level in CROQUET_LEVELS if level in marks]) > 1:
            in_order.append(ranked == sorted(ranked))
    for kind in sorted(accuracies, key=lambda kind: fmean(accuracies[kind])):
        yield (
            f"{kind}: accuracy {with_error(accuracies[kind])} in {len(accuracies[kind])} games; "
            f"luck {with_error(lucks[kind])} points a stroke in {len(lucks[kind])} strokes"
        )
    every = list(itertools.chain.from_iterable(lucks.values()))
    yield f"all: luck {with_error(every)} points a stroke in {len(every)} strokes"
    yield f"the higher level was the more accurate in {sum(in_order)} games of {len(in_order)}"
    deviation = math.sqrt(fmean(change**2 for change in changes) / 2)
    yield f"one game's accuracy has a deviation of {deviation:.1f} over seeds"
    yield f"{sum(explained)} mistakes of {len(explained)} have an idea"
    yield f"processor seconds for 60 strokes: mean {fmean(paces):.1f}, slowest game {max(paces):.1f}"


def waits(match: Match) -> str:
    """Return how long the viewer's workers take from a cold start. Red stands for the person."""
    match = match._replace(players=match.players | {"red": match.player("red")._replace(kind=HUMAN)})
    started, first, reviewer = time.perf_counter(), math.nan, Reviewer(match)
    while reviewer.poll():
        if math.isnan(first) and moments(match, reviewer.reviews):
            first = time.perf_counter() - started
        time.sleep(1 / 60)
    whole = time.perf_counter() - started
    return f"{len(match.strokes)} strokes: a moment in {first:.1f} s, and all in {whole:.1f} s"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("traces", nargs="*", type=Path, metavar="TRACE")
    parser.add_argument("--games", type=whole_number(1, 10_000), default=16)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--wait", action="store_true", help="only time the first game's review, by the clock")
    arguments = parser.parse_args(argv)
    saved = (load_trace(path).match for path in arguments.traces)
    matches = saved if arguments.traces else played(arguments.games, arguments.seed)
    print(*([waits(next(matches))] if arguments.wait else figures(matches)), sep="\n")


if __name__ == "__main__":
    main()
