"""The referee's two files: the real game, and the question about a position.

Each is a trace of two games. The first has the strokes that were ruled on. The second starts from the
position at hand, and has the stroke that is being told, if there is one.
"""

import contextlib
from pathlib import Path

from croquet_sim.common.errors import FileError
from croquet_sim.common.files import MissingFileError
from croquet_sim.common.incremental import finish
from croquet_sim.common.resources import home
from croquet_sim.croquet.files.trace import StrokeLines, Trace, load_trace, loading_trace, trace_bytes
from croquet_sim.croquet.match import CroquetGame
from croquet_sim.real_lawn.draft import Draft
from croquet_sim.real_lawn.scorebook import Scorebook


def game_path() -> Path:
    return home() / "real-lawn" / "game.json"


def question_path() -> Path:
    return home() / "real-lawn" / "question.json"


def skim_real_game() -> Trace | None:
    """Return the latest real game, won or not, with only its last stroke read. Raise if it is damaged."""
    try:
        trace = finish(loading_trace(game_path(), skim=True))
    except MissingFileError:
        return None
    played, *at_hand = trace.match.games
    length = trace.length - sum(len(game.strokes) for game in at_hand)
    return trace._replace(match=trace.match._replace(games=(played,)), length=length)


def last_real_game() -> Trace | None:
    """Do as `skim_real_game` does, but take a file that cannot be read for no game."""
    with contextlib.suppress(FileError):
        return skim_real_game()
    return None


def unfinished_real_game() -> Trace | None:
    """Return the real game that is waiting to be continued, as `last_real_game` does."""
    trace = last_real_game()
    return trace if trace and not trace.match.position.winner else None


def book_bytes(book: Scorebook, lines: StrokeLines) -> bytes:
    told = book.told
    at_hand = CroquetGame(book.position, (told,) if told else ())
    return trace_bytes(book.match._replace(games=(book.match.game, at_hand)), line=lines)


def load_book(path: Path) -> Scorebook:
    match = load_trace(path).match
    played, *rest = match.games
    position, told = rest[0] if rest else CroquetGame(played.position)
    draft = Draft(told[0].before, told[0].told) if told and told[0].told and told[0].before.turn else None
    return Scorebook.at(match._replace(games=(played,), best_of=1), position, draft)
