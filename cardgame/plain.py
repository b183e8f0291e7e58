"""Checking plain data (dicts, lists, text, numbers), noting every mistake with its key path."""

import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar
from unicodedata import normalize

from cardgame.causes import Cause, why

KeyPath = tuple[str | int, ...]  # keys, and indices from 0
Word = TypeVar("Word", bound=str)

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SPELLINGS = {
    "color": "colour", "gray": "grey", "neighbors": "neighbours",
    "male": "man", "female": "woman", "mythical": "none", "abilities": "ability",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Mistake:
    path: KeyPath
    why: Cause
    card: str = ""  # the id of the card that it is in

    @property
    def cause(self) -> str:
        return str(self.why)

    def __str__(self) -> str:
        place = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in self.path)
        parts = (self.card and f"card '{self.card}'", place.lstrip("."), self.cause)
        return ": ".join(part for part in parts if part)


class DataError(ValueError):
    def __init__(self, mistakes: Sequence[Mistake]) -> None:
        super().__init__("\n".join(map(str, mistakes)))
        self.mistakes = tuple(mistakes)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.mistakes,)


def fold(word: str) -> str:
    """The form in which ids and keywords are compared: `Stand Up` is `stand-up`."""
    return re.sub(r"[\s_\-‐‑–—]+", "-", normalize("NFKC", word).strip().casefold())


def _keyword(word: str) -> str:
    return _SPELLINGS.get(fold(word), fold(word))


def _suggest(word: str, known: Sequence[str]) -> Cause:
    if ":" in word:
        return why("hint.space")
    close = difflib.get_close_matches(fold(word)[:80], known, 1, 0.7)
    return why("hint.close", word=close[0]) if close else why("hint.known", known=", ".join(known))


def _describe(data: object) -> Cause | str:
    if data is None:
        return why("kind.nothing")
    if isinstance(data, dict | list | tuple):
        return why("kind.keys") if isinstance(data, dict) else why("kind.list")
    text = str(data)
    return repr(text if len(text) <= 40 else text[:40] + "…")


@dataclass(frozen=True, slots=True)
class Value:
    """A piece of the data. Asked for the wrong type, it notes a mistake and gives a stand-in."""

    data: object
    mistakes: list[Mistake]
    path: KeyPath = ()
    card: str = ""

    def complain(self, key: str, /, **values: object) -> None:
        self.mistakes.append(Mistake(self.path, why(key, **values), self.card))

    def _expected(self, wanted: Cause) -> None:
        self.complain("value.expected", wanted=wanted, found=_describe(self.data))

    def _child(self, step: str | int, data: object) -> "Value":
        return Value(data, self.mistakes, (*self.path, step), self.card)

    def text(self, longest: int) -> str:
        if not isinstance(self.data, str | int) or not str(self.data).strip():
            self._expected(why("kind.text"))
            return ""
        text = " ".join(normalize("NFC", str(self.data)).replace("\0", "").split())
        if len(text) > longest:
            self.complain("value.too-long", most=longest)
        elif any(character < " " or "\ud800" <= character <= "\udfff" for character in text):
            self.complain("value.control")
        return text

    def integer(self, low: int, high: int) -> int:
        written = "" if isinstance(self.data, bool) else str(self.data).strip().replace("−", "-")
        if not (match := re.fullmatch(r"([-+]?[0-9]{1,18})(\.0*)?", written)):
            self._expected(why("kind.whole-number"))
            return low
        if not low <= (number := int(match[1])) <= high:
            self.complain("value.whole-out-of-range", found=number, low=low, high=high)
            return low
        return number

    def flag(self) -> bool:
        if (word := fold(str(self.data))) not in _FLAGS:
            self._expected(why("kind.flag"))
        return _FLAGS.get(word, False)

    def choice(self, options: Sequence[Word]) -> Word | None:
        if not isinstance(self.data, str):
            self._expected(why("kind.one-of", options=", ".join(options)))
            return None
        chosen = next((option for option in options if option == _keyword(self.data)), None)
        if chosen is None:
            self.complain(
                "value.not-an-option", found=_describe(self.data), hint=_suggest(self.data, options)
            )
        return chosen

    def items(self) -> "list[Value]":
        """A list's items. Anything else stands for a list of one."""
        if isinstance(self.data, list | tuple):
            return [self._child(index, item) for index, item in enumerate(self.data)]
        return [] if self.data is None else [self]

    def fields(self, required: Iterable[str] = (), optional: Iterable[str] = ()) -> "dict[str, Value]":
        """The known keys that are there, under their proper spelling."""
        if not isinstance(self.data, dict):
            self._expected(why("kind.mapping"))
            return {}
        required = list(required)
        known = [*required, *optional]
        found: dict[str, Value] = {}
        misspelt: list[str] = []
        for key, data in self.data.items():
            child, name = self._child(str(key), data), _keyword(str(key))
            if name in found:
                child.complain("value.key-twice", key=name)
            elif name in known:
                found[name] = child
            else:
                child.complain("value.unknown-key", key=_describe(key), hint=_suggest(str(key), known))
                misspelt += difflib.get_close_matches(name[:80], known, 1, 0.7)
        for name in required:
            if name not in found and name not in misspelt:
                self.complain("value.missing-key", key=name)
        return found
