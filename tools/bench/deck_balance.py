"""Measure a deck's balance over many games between `club` bots.

python -m tools.bench.deck_balance [--games N] [--players N] [--tactical] [--seed N] [--deck FILE]

A player counts once a game for each character held on one of their turns. A win is the share of opponents
beaten, with a draw as half, so 50% is fair at any table.
Exit status 1 if a character or the first seat is outside its band.
"""

import argparse
import sys
from pathlib import Path

from cardgame import Deck, Options, SetupError
from cardgame.bots.balance import FIRST_SEAT_BAND, BalanceCounts
from cardgame.series import Series
from cardgame.state import PLAYER_COUNTS
from croquet_sim.cards.deck_file import load_deck
from croquet_sim.cli.arguments import seed, whole_number
from croquet_sim.common.errors import InputError


def measure(deck: Deck, options: Options, games: int, series_seed: int) -> BalanceCounts:
    tally, series = BalanceCounts(), Series(options, series_seed)
    for number in range(games):
        for _ in tally.play(series.deal(deck, number)):
            pass
    return tally


def report(tally: BalanceCounts) -> bool:
    """Print a Markdown table, and return whether everything is within its band."""
    print("| character | strength | copies | held | played | won |\n|---|--:|--:|--:|--:|--:|")
    for card in sorted(tally.held, key=lambda card: (-tally.win_rate(card), card.id)):
        mark = "" if tally.is_balanced(card) else " (out of band)"
        print(
            f"| `{card.id}`{mark} | {card.strength} | {card.copies} | {tally.held[card]} "
            f"| {tally.play_rate(card):.0%} | {tally.win_rate(card):.1%} |"
        )
    first = tally.first_seat_wins / tally.games
    print(f"\nThe first seat won {first:.1%} of {tally.games} games.")
    return FIRST_SEAT_BAND[0] <= first <= FIRST_SEAT_BAND[1] and all(map(tally.is_balanced, tally.held))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=whole_number(1, 10**7), default=4000)
    parser.add_argument("--players", type=int, choices=PLAYER_COUNTS, default=2)
    parser.add_argument("--tactical", action="store_true")
    parser.add_argument("--seed", type=seed, default=1)
    parser.add_argument("--deck", type=Path)
    arguments = parser.parse_args()
    options = Options(arguments.players, tactical=arguments.tactical)
    try:
        tally = measure(load_deck(arguments.deck), options, arguments.games, arguments.seed)
    except (InputError, SetupError) as error:
        parser.exit(2, f"{error}\n")
    return 0 if report(tally) else 1


if __name__ == "__main__":
    sys.exit(main())
