"""Saved card games. The file holds its deck, and a game is its seed and its moves."""

import functools
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardgame import DataError, Deck, IllegalMove, Move, Options, SetupError, apply
from cardgame.deck_reader import read_move
from cardgame.series import Series
from cardgame.state import PLAYER_COUNTS, Game
from croquet_sim.cards.deck_file import read_deck
from croquet_sim.cards.words import RefusalWords
from croquet_sim.common.errors import InputError
from croquet_sim.common.files import fresh_path, newest_first
from croquet_sim.common.node import CauseWords, Node
from croquet_sim.common.player_kinds import CARD_LEVELS, HUMAN, RANDOM
from croquet_sim.common.resources import home
from croquet_sim.common.write_queue import WRITES, SaveFile
from croquet_sim.common.yaml_file import dump_yaml, read_yaml
from croquet_sim.players.results import AIDS

FORMAT = 2  # which adds `aids`; a series with none is still written in format 1
LONGEST_NAME = 20
MOST_GAMES = 99


class CardPlayer(NamedTuple):
    kind: str = HUMAN  # or a kind of bot
    name: str = ""  # if empty, the table gives one in the player's language


@dataclass(frozen=True, slots=True)
class CardSave:
    deck: Deck
    seats: tuple[CardPlayer, ...]
    series: Series
    games: int = 1  # in the whole series
    moves: tuple[Move, ...] = ()  # of the game after those in `series.results`
    aids: frozenset[tuple[int, str]] = frozenset()  # each seat that has had a hint or an undo in that game

    def replayed(self) -> Game:
        """Return the present game after its moves. Raise `SetupError` or `IllegalMove`."""
        return functools.reduce(
            lambda game, move: apply(game, move)[0], self.moves, self.series.deal(self.deck)
        )

    @property
    def is_finished(self) -> bool:
        return len(self.series.results) + 1 == self.games and self.replayed().over


def load_card_save(path: Path) -> CardSave:
    root = read_yaml(path)
    root.check_version(FORMAT)
    fields = root.fields(
        ("format", "seats", "games", "seed", "first", "deck"),
        ("pairs", "tactical", "points", "moves", "aids"),
    )
    seats = read_seats(fields["seats"])
    deck, games = read_deck(fields["deck"]), fields["games"].integer(1, MOST_GAMES)
    try:
        series = _read_series(fields, len(seats), games)
        game = series.deal(deck)
    except SetupError as error:
        raise root.error(CauseWords(error.why)) from None
    noted = (node.fields(("seat", "kind")) for node in _items(fields, "aids"))
    aids = frozenset((aid["seat"].integer(1, len(seats)) - 1, aid["kind"].choice(AIDS)) for aid in noted)
    return CardSave(deck, seats, series, games, _read_moves(_items(fields, "moves"), game), aids)


def _items(fields: dict[str, Node], key: str) -> list[Node]:
    return fields[key].items() if key in fields else []


def read_seats(node: Node) -> tuple[CardPlayer, ...]:
    seats = tuple(map(_read_seat, node.items()))
    if len(seats) not in PLAYER_COUNTS:
        node.fail("card-save.seats", fewest=PLAYER_COUNTS[0], most=PLAYER_COUNTS[-1], n=len(seats))
    return seats


def seats_data(seats: tuple[CardPlayer, ...]) -> list[dict[str, str]]:
    return [{"kind": seat.kind, "name": seat.name} for seat in seats]


def _read_seat(node: Node) -> CardPlayer:
    fields = node.fields(("kind",), ("name",))
    return CardPlayer(fields["kind"].choice((HUMAN, RANDOM, *CARD_LEVELS)), read_name(fields))


def read_name(fields: dict[str, Node]) -> str:
    """Return the text under the key `name`, or "" if there is none."""
    name = fields["name"].text() if "name" in fields and fields["name"].value is not None else ""
    name = unicodedata.normalize("NFC", name)  # so that an accent does not count as a letter
    if len(name) > LONGEST_NAME:
        fields["name"].fail("card-save.long-name", most=LONGEST_NAME)
    return name


def _read_series(fields: dict[str, Node], players: int, games: int) -> Series:
    pairs, tactical = (key in fields and fields[key].flag() for key in ("pairs", "tactical"))
    options = Options(players, pairs, tactical, fields["first"].integer(1, players) - 1)
    results = []
    for number, node in enumerate(_items(fields, "points"), 1):
        if number >= games:
            node.fail("card-save.series-over")
        if len(node.items()) != players:
            node.fail("card-save.points", n=players)
        results.append(tuple(points.integer(1, players) for points in node.items()))
    return Series(options, fields["seed"].integer(0), tuple(results))


def read_card_move(node: Node) -> Move:
    try:
        return read_move(node.plain())
    except DataError as error:
        raise node.error(CauseWords(error.mistakes[0].why)) from None


def _read_moves(nodes: list[Node], game: Game) -> tuple[Move, ...]:
    moves = []
    for node in nodes:
        try:
            moves.append(read_card_move(node))
            game, _ = apply(game, moves[-1])
        except IllegalMove as error:
            node.fail("card-save.illegal-move", reason=str(error), refusal=RefusalWords(error.refusal))
    return tuple(moves)


def card_save_text(save: CardSave) -> str:
    options = save.series.options
    data = {
        "format": FORMAT if save.aids else 1,
        "seats": seats_data(save.seats),
        "pairs": options.pairs,
        "tactical": options.tactical,
        "games": save.games,
        "seed": save.series.seed,
        "first": options.first + 1,
        "points": [list(points) for points in save.series.results],
    }
    if save.aids:
        data["aids"] = [{"seat": seat + 1, "kind": kind} for seat, kind in sorted(save.aids)]
    moves = "moves:\n" + "".join(map(_move_text, save.moves)) if save.moves else ""
    return dump_yaml(data) + moves + embedded_deck_text(save.deck)


@functools.lru_cache(maxsize=512)
def _move_text(move: Move) -> str:
    """Return a move as an item of a YAML list. It is cached, as a long game's would take a frame."""
    return dump_yaml([move.to_data()])


@functools.lru_cache(maxsize=1)
def embedded_deck_text(deck: Deck) -> str:
    """Return the deck as YAML. It is cached, as writing it out takes several frames."""
    return dump_yaml({"deck": deck.to_data()})


def card_saves_folder() -> Path:
    return home() / "card-games"


def finished_folder() -> Path:
    return card_saves_folder() / "finished"


@dataclass(frozen=True)
class CardGameFile:
    """A series that can be continued, or a finished game that can be reviewed."""

    path: Path

    @property
    def is_finished(self) -> bool:
        return self.path.parent == finished_folder()

    @functools.cached_property
    def content(self) -> CardSave | InputError:
        """Return the game, or why it cannot be read. The file is read when this is first asked for."""
        try:
            return load_card_save(self.path)
        except InputError as error:
            return error


def card_games(finished: bool | None = None) -> list[CardGameFile]:
    """Return the finished games, the unfinished series, or by default both, the newest first."""
    files = map(CardGameFile, newest_first(card_saves_folder(), finished_folder(), suffixes=(".yaml",)))
    return [file for file in files if finished in (None, file.is_finished)]


def readable(files: Iterable[CardGameFile]) -> Iterator[tuple[Path, CardSave]]:
    """Yield the path and the game of each file that can be read."""
    return ((file.path, file.content) for file in files if isinstance(file.content, CardSave))


class CardAutosave:
    """Keeps a series in a file that no other running copy writes."""

    def __init__(self) -> None:
        self._file: SaveFile | None = None

    def resume(self, path: Path) -> CardSave:
        """Return a saved series, and go on in its file. If another copy is playing it, use a new file."""
        self._file = SaveFile.unless_in_use(path)
        try:
            return load_card_save(path)
        except InputError:
            self.close()
            raise

    def save(self, series: CardSave | None) -> None:
        """Write the series, or delete its file if it is None."""
        if series:
            self._file = self._file or SaveFile(fresh_path(card_saves_folder(), ".yaml"))
            self._file.write(card_save_text(series).encode())
        elif self._file:
            self._file.delete()
            self.close()

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._file = None


def keep_finished(game: CardSave) -> None:
    """Write a finished game into a file of its own."""
    WRITES.write(fresh_path(finished_folder(), ".yaml"), card_save_text(game).encode())
