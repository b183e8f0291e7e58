"""The game that the menu offers to continue, whatever its kind. Its scene is imported when it is chosen."""

import contextlib
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from croquet_sim.cards.saves import CardSave, card_games, readable
from croquet_sim.common.errors import FileError
from croquet_sim.common.incremental import finish
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.files.trace import Trace, loading_trace
from croquet_sim.match.saves import latest_unfinished
from croquet_sim.net.files import Ticket
from croquet_sim.net.unfinished import HostedSummary, unfinished_games
from croquet_sim.real_lawn.files import game_path, unfinished_real_game
from croquet_sim.ui.court.words import court_name
from croquet_sim.ui.kit.widgets import Action
from croquet_sim.ui.replay import wording
from croquet_sim.ui.shell.app import App


class ContinueEntry(NamedTuple):
    path: Path
    game: Trace | CardSave | HostedSummary | Ticket  # a trace is only skimmed

    def describe(self, say: Catalogue) -> tuple[str, str]:
        """Return how far the game has come, and who is playing."""
        game = self.game
        if isinstance(game, HostedSummary | Ticket):
            return say("menu.with_a_friend"), ", ".join(game.guests) if isinstance(
                game, HostedSummary
            ) else ""
        if isinstance(game, CardSave):
            stage = say("table.saves.series", n=len(game.series.results) + 1, games=game.games)
            return stage if game.games > 1 else say("menu.cards_for", n=len(game.seats)), say("menu.cards")
        match = game.match
        place = say("real_lawn.title") if self.path == game_path() else court_name(say, match.position.court)
        if match.is_rated:
            stage = say("record.continue", n=game.length)
        elif match.best_of > 1:
            stage = say("menu.match_stands", red=match.score["red"], black=match.score["black"])
        else:
            stage = say("menu.strokes_played", n=game.length)
        return f"{place}, {stage}", wording.sides(say, match)

    def resume(self, app: App, friend: Action) -> None:
        """`friend` opens the list of network games, since nothing connects until one is chosen there."""
        from croquet_sim.ui.ask_referee.scene import continue_real_game
        from croquet_sim.ui.replay.opening import continue_game
        from croquet_sim.ui.setup.open_cards import continue_cards

        if isinstance(self.game, HostedSummary | Ticket):
            friend()
        elif self.path == game_path():
            continue_real_game(app)
        else:
            (continue_cards if isinstance(self.game, CardSave) else continue_game)(app, self.path)


def find_unfinished() -> ContinueEntry | None:
    """Return the game that was saved last, of those that can go on."""
    with contextlib.suppress(OSError):
        return max(_latest_of_each_kind(), key=lambda each: each.path.stat().st_mtime_ns, default=None)
    return None


def _latest_of_each_kind() -> Iterator[ContinueEntry]:
    for path, save in itertools.islice(readable(card_games(finished=False)), 1):
        yield ContinueEntry(path, save)
    with contextlib.suppress(FileError):
        if match := latest_unfinished():
            yield ContinueEntry(match, finish(loading_trace(match, skim=True)))
    if real := unfinished_real_game():
        yield ContinueEntry(game_path(), real)
    for path, _, found in unfinished_games():
        if isinstance(found, Ticket) or (isinstance(found, HostedSummary) and not found.is_over):
            yield ContinueEntry(path, found)
            break
