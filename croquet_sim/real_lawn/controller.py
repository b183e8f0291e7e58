"""Keeps a scorebook: undoes, saves after every change, and enters a real game's result in the record."""

import contextlib
import time
from collections.abc import Callable
from pathlib import Path

from croquet_sim.common.errors import FileError, InputError, error_message
from croquet_sim.common.files import MissingFileError, UnreadableError, rename_file
from croquet_sim.common.node import NewerFormatError
from croquet_sim.common.text import Phrase
from croquet_sim.common.undo_history import UndoHistory
from croquet_sim.common.write_queue import WRITES, SaveFile
from croquet_sim.croquet.files.trace import StrokeLines, trace_bytes
from croquet_sim.croquet.match import Match, Player
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.match.saves import saves_folder
from croquet_sim.players.croquet_results import croquet_results, game_key
from croquet_sim.players.record_file import RECORD
from croquet_sim.players.recording import RecordWriter, with_record_key
from croquet_sim.players.results import Result
from croquet_sim.real_lawn.files import book_bytes, game_path, load_book, question_path
from croquet_sim.real_lawn.question import Outcome
from croquet_sim.real_lawn.scorebook import Scorebook
from croquet_sim.referee.position import Position


class ScorebookController:
    """A book with a record key is a real game. Any other is a question about a position."""

    def __init__(self, file: SaveFile, book: Scorebook) -> None:
        self.book, self._file = book, file
        self._saved, self._lines = book, StrokeLines()
        self._history: UndoHistory[Scorebook] = UndoHistory()

    @property
    def is_game(self) -> bool:
        return self.book.match.entry is not None

    @property
    def position(self) -> Position:
        return self.book.position

    @property
    def can_change(self) -> bool:
        """Return whether the position and the names may be changed, which ends with a real game."""
        return not (self.is_game and self.book.match.winner)

    @property
    def results(self) -> list[Result]:
        return _results(self.book.match)

    def answer(self, follow: Callable[[], Outcome]) -> None:
        outcome = follow()
        book = self.book.after(outcome)
        if isinstance(outcome, Stroke):
            self._history.push(self.book.before_ruling())
        self._turn_to(book)

    def back(self) -> None:
        self._turn_to(self.book.back())

    def change(self, position: Position, amending: bool = False) -> None:
        """Change the position at hand. `amending` is part of the last change, and waits for `save`."""
        if self.is_game and position.winner:
            raise InputError(Phrase("real_lawn.tell_the_win"))
        if position != self.book.position:
            if not amending:
                self._history.push(self.book)
            self.book = self.book.corrected(position)

    def seat(self, players: dict[str, Player]) -> None:
        """Change some players' names or colours. Undo leaves them as they are."""
        self.book = self.book.with_players(self.book.match.players | players)
        self.save()

    def replace(self, book: Scorebook) -> None:
        self._history.push(self.book)
        self._turn_to(book)

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo or self.book.last_stroke is not None

    @property
    def can_undo_change(self) -> bool:
        """Return whether undo would take back something other than a stroke."""
        earlier = self._history.previous
        return earlier is not None and earlier.last_stroke is self.book.last_stroke

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def undo(self) -> None:
        """Take back a stroke or a correction. A stroke from before the book was opened has no history."""
        if not self._history.can_undo and (stroke := self.book.last_stroke):
            match = self.book.match
            self._history.recall(Scorebook.at(match.rewound(len(match.game.strokes) - 1), stroke.before))
        self._turn_to(self._history.undo(self.book))

    def redo(self) -> None:
        self._turn_to(self._history.redo(self.book))

    def _turn_to(self, book: Scorebook) -> None:
        was = self.book.match
        self.book = book.with_players(was.players) if self.is_game else book
        self.save()
        if self.is_game and was.winner and not book.match.winner:
            _withdraw(was)
        elif self.is_game and book.match.winner and not was.winner:
            WRITES.write(_past_game(book.match), trace_bytes(self.book.match, line=self._lines))
            RecordWriter().add(self.results)

    def save(self, even_if_unchanged: bool = False) -> None:
        if even_if_unchanged or self.book is not self._saved:
            self._saved = self.book
            self._file.write(book_bytes(self.book, self._lines))

    def close(self) -> None:
        self.save()
        self._file.close()


def _results(match: Match) -> list[Result]:
    """Return each named player's result. Nobody measured the strokes, so there are no figures of play."""
    results = croquet_results(match, owner=None)
    return [result._replace(real_lawn=True, play=None, aids=()) for result in results]


def _past_game(match: Match) -> Path:
    return saves_folder() / f"real-lawn-{match.entry and match.entry.key}.json"


def _withdraw(match: Match) -> None:
    """Take a result out again, since the winning stroke was told by mistake."""
    WRITES.delete(_past_game(match))
    if _results(match):
        key = game_key(match)
        RECORD.update(lambda record: {who: result for who, result in record.items() if result.key != key})


def start_game(start: Position, players: dict[str, Player]) -> ScorebookController:
    """Begin a real game in place of the last one."""
    file, _ = _open(game_path())
    book = Scorebook.begin(start, players)
    controller = ScorebookController(file, book._replace(match=with_record_key(book.match)))
    controller.save(even_if_unchanged=True)
    return controller


def continue_game() -> ScorebookController:
    file, book = _open(game_path())
    if book is None:
        file.close()
        raise InputError(Phrase("real_lawn.no_game"))
    return ScorebookController(
        file, book if book.match.entry else book._replace(match=with_record_key(book.match))
    )


def open_question(start: Position) -> ScorebookController:
    """Return the question as it was left, or else a new one."""
    file, book = _open(question_path())
    return ScorebookController(
        file, book._replace(match=book.match._replace(entry=None)) if book else Scorebook.begin(start)
    )


def _open(path: Path) -> tuple[SaveFile, Scorebook | None]:
    """Lock a file and read it. A damaged one is set aside. One that is newer or unreadable is refused."""
    with contextlib.ExitStack() as unless_opened:
        file = unless_opened.enter_context(contextlib.closing(SaveFile(path)))
        try:
            book = load_book(path)
        except MissingFileError:
            book = None
        except (NewerFormatError, UnreadableError):
            raise
        except FileError as damage:
            book, aside = None, path.with_stem(f"{path.stem}-damaged-{time.time_ns()}")
            rename_file(path, aside)
            cause = error_message("file.set-aside", cause=damage.why, name=aside.name)
            WRITES.report(FileError(damage.file, cause, damage.line, damage.place))
        unless_opened.pop_all()
    return file, book
