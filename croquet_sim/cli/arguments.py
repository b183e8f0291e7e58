"""Argument types that several commands share."""

import argparse
from collections.abc import Callable, Sequence
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
MAX_SEED = 2**63 - 1


def kinds(known: Sequence[str], counts: Sequence[int]) -> Callable[[str], tuple[str, ...]]:
    """A comma-separated list of kinds of player."""

    def parse(text: str) -> tuple[str, ...]:
        chosen = tuple(word.strip().lower() for word in text.split(","))
        for kind in chosen:
            if kind not in known:
                raise argparse.ArgumentTypeError(f"'{kind}' is not one of {', '.join(known)}")
        if len(chosen) not in counts:
            allowed = ", ".join(map(str, counts[:-1])) + f" or {counts[-1]}"
            raise argparse.ArgumentTypeError(f"give {allowed} players, not {len(chosen)}")
        return chosen

    return parse


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number") from None
        if not low <= number <= high:
            raise argparse.ArgumentTypeError(f"{number} is not from {low} to {high:,}")
        return number

    return parse


seed = whole_number(0, MAX_SEED)
