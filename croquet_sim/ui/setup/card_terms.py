"""The terms of a card series that set-up keeps folded away, and the words for the unusual ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from cardgame.state import PAIR_COUNTS
from croquet_sim.common.text import Catalogue
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import sheet
from croquet_sim.ui.shell.scene import Scene
from croquet_sim.ui.shell.settings import labelled

_LENGTHS = (1, 2, 3, 4, 5, 6, 10)  # of a series
_ROW, _CHOICE = 58, 380  # units


@dataclass
class SeriesTerms:
    pairs: bool  # has no effect unless the players are enough for it
    tactical: bool
    games: int
    first: int | None  # the seat that opens, or None to draw lots

    def unusual(self, say: Catalogue, names: Sequence[str]) -> Iterator[str]:
        """Yield a few words on each term that differs from a first game's, between these players."""
        if self.pairs and len(names) in PAIR_COUNTS:
            yield say("table.setup.pairs")
        if self.tactical:
            yield say("table.setup.tactical")
        if self.games > 1:
            yield say("net.terms.games", n=self.games)
        if self.first is not None:
            yield say("table.status.first", player=names[self.first])


class SeriesTermsDialog(Scene):
    """Changes `terms` in place."""

    is_dialog = True

    def __init__(self, app: App, terms: SeriesTerms, names: Sequence[str]) -> None:
        super().__init__(app)
        self._terms, self._names = terms, names

    def draw(self, ui: Ui) -> None:
        say, terms, seats = ui.say, self._terms, range(len(self._names))
        inside = sheet(ui, 700, 164 + 4 * _ROW, say("menu.terms"), self.close)
        rows = (FRect(inside.left, inside.top + row * _ROW, inside.w, _ROW - 8) for row in range(4))
        for mode, possible in (("pairs", len(seats) in PAIR_COUNTS), ("tactical", True)):
            label, note = say(f"table.setup.{mode}"), say(f"table.setup.{mode}_note")
            change = partial(setattr, terms, mode) if possible else None
            ui.switch(mode, next(rows), label, possible and getattr(terms, mode), change, note)
        place = labelled(ui, next(rows), say("table.setup.games"), "", _CHOICE)
        ui.choice(
            "games", place, {n: str(n) for n in _LENGTHS}, terms.games, partial(setattr, terms, "games")
        )
        opener = "" if terms.first is None else self._names[terms.first]
        place = labelled(ui, next(rows), say("table.setup.first"), opener, _CHOICE)
        openers = {None: say("table.setup.by_lot")} | {seat: str(seat + 1) for seat in seats}
        ui.choice("first", place, openers, terms.first, partial(setattr, terms, "first"))
        custom = FRect(inside.left, inside.bottom - 56, inside.w - 220, 56)
        ui.paragraph(say("table.setup.first_tip"), custom, 13, theme.MUTED)
        done = FRect(inside.right - 200, inside.bottom - 52, 200, 52)
        ui.button("done", done, say("play.done"), self.close, key="enter", style="primary", size=18)
