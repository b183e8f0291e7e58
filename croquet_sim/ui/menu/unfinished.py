"""The game that the menu offers to continue or to play again, and the button that says which game it is."""

import contextlib
import itertools
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from croquet_sim.cards.saves import CardSave, card_games, readable
from croquet_sim.common.errors import FileError
from croquet_sim.common.incremental import finish
from croquet_sim.common.player_kinds import HUMAN
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.files.trace import Trace, loading_trace
from croquet_sim.match.saves import latest_unfinished
from croquet_sim.setup.last_setup import CardSetup, MatchSetup
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.replay import wording


class Unfinished(NamedTuple):
    path: Path
    game: Trace | CardSave  # a trace is only skimmed


def find_unfinished() -> Unfinished | None:
    """Return the croquet match or the series of card games that was saved last, if either can go on."""
    found = [Unfinished(*each) for each in itertools.islice(readable(card_games(finished=False)), 1)]
    with contextlib.suppress(FileError):
        if path := latest_unfinished():
            found.append(Unfinished(path, finish(loading_trace(path, skim=True))))
    with contextlib.suppress(OSError):
        return max(found, key=lambda each: each.path.stat().st_mtime_ns, default=None)
    return None


def draw_continue(ui: Ui, rect: FRect, unfinished: Unfinished, go_on: Action) -> None:
    """It tells how far the game has come, and its tip who is playing."""
    say, game = ui.say, unfinished.game
    if isinstance(game, CardSave):
        stage = say("table.saves.series", n=len(game.series.results) + 1, games=game.games)
        stage = stage if game.games > 1 else say("menu.cards_for", n=len(game.seats))
        return _draw_offer(ui, "continue", rect, (say("ui.continue"), stage, say("menu.cards")), go_on)
    match = game.match
    if match.best_of > 1:
        stage = say("menu.match_stands", red=match.score["red"], black=match.score["black"])
    else:
        stage = say("menu.strokes_played", n=game.length)
    stage = say("record.continue", n=game.length) if match.is_rated else stage
    _draw_offer(ui, "continue", rect, (say("ui.continue"), stage, wording.sides(say, match)), go_on)


def describe_setup(say: Catalogue, agreed: MatchSetup | CardSetup) -> tuple[str, str]:
    """Return a game that can be played again, in a few words and more fully."""
    if not isinstance(agreed, MatchSetup):
        return say("menu.cards_for", n=len(agreed.seats)), say("menu.cards")
    sides = wording.sides(say, agreed.match(0, "red", "west"))
    if agreed.is_rated:
        return say("record.rated_game"), f"{sides} · {say('record.rated')}"
    people = [
        player.name.strip() for player in agreed.playing if player.kind == HUMAN and player.name.strip()
    ]
    return ", ".join(people) or say("menu.as_last_time"), sides


def draw_play_again(ui: Ui, rect: FRect, agreed: MatchSetup | CardSetup, start: Action) -> None:
    _draw_offer(ui, "again", rect, (ui.say("menu.play_again"), *describe_setup(ui.say, agreed)), start)


def _draw_offer(ui: Ui, name: str, rect: FRect, words: tuple[str, str, str], action: Action) -> None:
    title, note, tip = words
    state = ui.button(name, rect, "", action, key="enter", tip=tip, style="primary")
    left, y = rect.left + 52, rect.centery + state.pressed
    ui.icon("play", (rect.left + 29, y), theme.INK, 26)
    ui.text(title, (left, y - 9), 19, theme.INK, bold=True, room=rect.right - left - 8)
    ui.text(note, (left, y + 13), 13, theme.INK, room=rect.right - left - 8)
