"""Lists the network games that can be gone back to, hosted or joined, and deletes them."""

import contextlib
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from croquet_sim.cards.saves import CardSave, load_card_save
from croquet_sim.common.errors import FileError
from croquet_sim.common.file_lock import FileLock
from croquet_sim.common.files import delete_file, newest_first
from croquet_sim.common.incremental import finish
from croquet_sim.common.player_kinds import HUMAN, REMOTE
from croquet_sim.croquet.files.trace import loading_trace
from croquet_sim.croquet.match import Match
from croquet_sim.net.files import (
    HostState,
    Ticket,
    hosted_folder,
    hosting_path,
    joined_folder,
    load_hosting,
    load_ticket,
)


class HostedSummary(NamedTuple):
    hosting: HostState
    guests: tuple[str, ...]  # their names, for those who have one
    moves: int
    is_over: bool  # and is kept for a guest who does not have the result


class UnfinishedGame(NamedTuple):
    path: Path  # of the host's save, or the guest's ticket
    time: datetime
    found: HostedSummary | Ticket | FileError


def seated(game: Match | CardSave) -> list[tuple[str, str]]:
    """Return the kind and the name of each seat's player."""
    seats = map(game.player, game.position.balls) if isinstance(game, Match) else game.seats
    return [(seat.kind, seat.name) for seat in seats]


def unfinished_games() -> Iterator[UnfinishedGame]:
    """Yield the latest first. A damaged one is yielded with what is wrong."""
    for path in newest_first(hosted_folder(), joined_folder(), suffixes=(".json", ".yaml")):
        is_hosted = path.parent == hosted_folder()
        if not is_hosted and path.suffix == ".json":
            continue  # a guest's copy of the trace
        try:
            found: HostedSummary | Ticket | FileError = _read_hosted(path) if is_hosted else load_ticket(path)
        except FileError as error:
            found = error
        with contextlib.suppress(OSError):
            yield UnfinishedGame(path, datetime.fromtimestamp(path.stat().st_mtime), found)


def _read_hosted(save: Path) -> HostedSummary:
    hosting = load_hosting(hosting_path(save))
    game: Match | CardSave
    if hosting.game == "croquet":
        trace = finish(loading_trace(save, skim=True))
        game, moves, is_over = trace.match, trace.length, trace.match.winner is not None
    else:
        game = load_card_save(save)
        moves, is_over = len(game.moves), game.is_finished
    seats = zip(hosting.kinds, seated(game), strict=False)
    guests = tuple(name for set_up, (kind, name) in seats if (set_up, kind) == (REMOTE, HUMAN) and name)
    return HostedSummary(hosting, guests, moves, is_over)


def delete_unfinished(path: Path) -> None:
    """Raise `FileError`, as when another window is playing it."""
    with contextlib.closing(FileLock(path)):
        delete_file(path)
        delete_file(hosting_path(path) if path.parent == hosted_folder() else path.with_suffix(".json"))
