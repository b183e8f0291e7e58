"""Argument types that several commands share."""

import argparse
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from croquet_sim.common.player_kinds import OWN_FORM
from croquet_sim.common.text import Catalogue, Phrase

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
MAX_SEED = 2**63 - 1


class BadValueError(argparse.ArgumentTypeError):
    """An argument type refuses a value, for the reason `help.error.KEY`."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.why = Phrase(f"help.error.{key}", values)
        super().__init__(Catalogue().words(self.why))


@dataclass(frozen=True)
class _Kinds:
    known: tuple[str, ...]
    counts: tuple[int, ...]

    def __call__(self, text: str) -> tuple[str, ...]:
        chosen = tuple(map(Kind(self.known), text.split(",")))
        if len(chosen) not in self.counts:
            fewer = ", ".join(map(str, self.counts[:-1]))
            raise BadValueError("players", fewer=fewer, most=self.counts[-1], n=len(chosen))
        return chosen


@dataclass(frozen=True)
class Kind:
    """The type of one kind of player. `OWN_FORM` among the `known` admits a user's own bot."""

    known: tuple[str, ...]  # the flag's help shows them as {kinds}

    def __call__(self, text: str) -> str:
        word = text.strip()
        if OWN_FORM in self.known and is_own_bot(word):
            return word
        if word.lower() not in self.known:
            raise BadValueError("not-a-kind", found=word, kinds=", ".join(self.known))
        return word.lower()


def is_own_bot(kind: str) -> bool:
    return re.fullmatch(r".+\.py:\w+", kind, re.IGNORECASE) is not None


def kinds(known: Sequence[str], counts: Sequence[int]) -> Callable[[str], tuple[str, ...]]:
    """Return the type of a comma-separated list of kinds of player."""
    return _Kinds(tuple(known), tuple(counts))


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise BadValueError("not-whole", found=text) from None
        if not low <= number <= high:
            raise BadValueError("out-of-range", found=number, low=low, high=high)
        return number

    return parse


seed = whole_number(0, MAX_SEED)
