"""One game as it stands in one person's record."""

import functools
import unicodedata
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias

from croquet_sim.common.player_kinds import HUMAN

GameName: TypeAlias = Literal["croquet", "cards"]
AIDS = ("hint", "undo", "handicap")


@functools.lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Return the form in which names are compared: letter case and spacing do not make another player."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("ё", "е").split())


def recorded_names(seats: Iterable[tuple[str, str]], owner: str | None) -> list[str | None]:
    """Return the name under which each seat's result is kept, given its kind and the name typed for it.

    A bot or a nameless person has none. But the first person, if nameless, is the `owner` of the profile in
    use, whose name may be empty, unless the owner has another seat.
    """
    typed = [name.strip() if kind == HUMAN else None for kind, name in seats]
    names = [name or None for name in typed]
    first = next((seat for seat, name in enumerate(typed) if name is not None), None)
    taken = {name_key(name) for name in names if name}
    if owner is not None and first is not None and not typed[first] and name_key(owner) not in taken:
        names[first] = owner
    return names


class Opponent(NamedTuple):
    kind: str  # HUMAN, or a bot's level
    name: str  # of a person, who may have none
    score: float  # against them: 1, 0, or a half for a shared place

    @classmethod
    def of(cls, kind: str, name: str, score: float) -> "Opponent":
        """Return an opponent. A bot is known by its level, whatever it was called."""
        return cls(kind, name.strip() if kind == HUMAN else "", score)


class PlayStats(NamedTuple):
    """How the person played a game of croquet."""

    longest_break: int = 0  # hoops in one turn
    made: tuple[int, ...] = ()  # the distance in cm of each hoop that was tried for and run
    missed: tuple[int, ...] = ()  # likewise, and not run
    accuracy: float | None = None  # None if the strokes were not reviewed
    losses: tuple[tuple[str, float], ...] = ()  # of the chance of winning, by the skill that was wanted


class Result(NamedTuple):
    key: str  # of the game
    player: str
    time: datetime
    game: GameName
    place: int  # 1 for a win
    against: tuple[Opponent, ...]
    aids: tuple[str, ...] = ()  # of AIDS; a game with any is assisted
    bot_rating: float | None = None  # of the opponent, as it was on the day; None unless the game is rated
    left_at: int | None = None  # the strokes played in a rated game that is unfinished, and so counts as lost
    play: PlayStats | None = None
    real_lawn: bool = False  # it was played outdoors, and only kept here

    @property
    def identity(self) -> tuple[str, str]:
        return self.key, name_key(self.player)

    @property
    def won(self) -> bool:
        return self.place == 1


Record: TypeAlias = Mapping[tuple[str, str], Result]  # by `identity`, the oldest first


def with_result(record: Record, result: Result) -> Record:
    """Return the record with a result as its latest. A game's first finish stands, so none counts twice."""
    known = record.get(result.identity)
    if known and (known.left_at is None or result.bot_rating is None):
        return record
    others = {identity: each for identity, each in record.items() if each is not known}
    return others | {result.identity: result}


def with_play(record: Record, result: Result, play: PlayStats) -> Record:
    """Return the record with a fuller account of a result, if that result is the one that stands."""
    if record.get(result.identity) != result:
        return record
    return {**record, result.identity: result._replace(play=play)}
