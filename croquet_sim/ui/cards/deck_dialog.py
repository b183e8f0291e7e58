"""The dialog that chooses a deck."""

import functools
from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from croquet_sim.cards.deck_editor.files import deck_files, decks_folder
from croquet_sim.cards.deck_file import load_deck
from croquet_sim.common.errors import InputError
from croquet_sim.ui.cards.words import deck_name
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.inputs import FileDrop, Input
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import draw_entry, sheet, tell
from croquet_sim.ui.shell.scene import Scene

_ROW = 62
_MOST_FAULTS = 5  # of a deck that are told at once


def tell_deck_faults(app: App, error: InputError) -> None:
    faults = "\n".join(app.say.words(error).splitlines()[:_MOST_FAULTS])
    tell(app, app.say("table.decks.faulty"), faults)


class DeckDialog(Scene):
    is_dialog = True
    takes_files = True

    def __init__(self, app: App, choose: Callable[[Path | None], object]) -> None:
        """Call `choose` with the file that is picked, or with None for the deck that we ship."""
        super().__init__(app)
        self._choose, self._ours, self._files = choose, load_deck(), deck_files()

    def handle(self, event: Input) -> None:
        if isinstance(event, FileDrop):
            self._take(event.path)

    def _take(self, path: Path | None) -> None:
        self.close()
        self._choose(path)

    def draw(self, ui: Ui) -> None:
        height = min(168 + _ROW * (len(self._files) + 1), 540)
        inside = sheet(ui, 680, height, ui.say("table.setup.deck"), self.close)
        area = FRect(inside.topleft, (inside.w, inside.h - 76))
        entries = [(None, deck_name(ui.say, self._ours), ui.say("cards.reconstruction"))]
        files = [(path, path.name, str(path.parent)) for path in self._files]
        with ui.scrolling("decks", area, (len(files) + 1) * _ROW) as top:
            for row, (path, title, note) in enumerate([*entries, *files]):
                rect = FRect(area.left + 3, top + 3 + row * _ROW, area.w - 18, _ROW - 8)
                draw_entry(ui, f"deck.{row}", rect, title, note, functools.partial(self._take, path))
        text = ui.say("table.decks.where", folder=decks_folder())
        ui.paragraph(text, FRect(inside.left, area.bottom + 12, inside.w, 64), 13, theme.MUTED)
