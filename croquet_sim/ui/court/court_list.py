"""The five gardens and the player's own courts, by picture. One is chosen, edited or printed."""

import functools
import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from croquet_sim.common.errors import FileError
from croquet_sim.common.files import delete_file
from croquet_sim.croquet.court_checks import court_remarks
from croquet_sim.croquet.files.court import (
    courts_folder,
    kept_courts,
    load_court,
    save_court,
    shipped_courts,
    shipped_name,
    standard_court,
)
from croquet_sim.physics.court import Court
from croquet_sim.ui.court.editor import CourtEditor
from croquet_sim.ui.court.plan import export_plan
from croquet_sim.ui.court.words import court_line, court_name, fault_text
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.inputs import FileDrop, Input
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.lawn.garden_picture import draw_garden
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import confirm, sheet
from croquet_sim.ui.shell.scene import Scene

_ACROSS = 3
_ROW, _GAP, _CAPTION, _BUTTON = 294, 14, 62, 36  # units


class _Card(NamedTuple):
    name: str  # of its control
    found: Court | FileError
    path: Path | None = None  # if it is among the player's files


class CourtList(Scene):
    is_dialog = True
    takes_files = True

    def __init__(self, app: App, current: Court, choose: Callable[[Court], object]) -> None:
        super().__init__(app)
        self._current, self._choose = current, choose
        self._kept = kept_courts()
        self._scrolled_to: Court | None = None

    def handle(self, event: Input) -> None:
        if not isinstance(event, FileDrop):
            return super().handle(event)
        court = load_court(event.path)
        if court not in (*shipped_courts().values(), *self._kept.values()):
            save_court(court)
        self._take(court)

    def _take(self, court: Court) -> None:
        self._current, self._kept = court, kept_courts()
        self._choose(court)

    def _edit(self, path: Path | None, court: Court) -> None:
        """Edit a court. One that has no file among the player's is the start of a new one."""

        def keep(edited: Court) -> None:
            saved = save_court(edited, (path, court) if path else None)
            if path and saved != path:
                self.app.notify(self.app.say("court.moved", old=path.name, new=saved.name))
            self._take(edited)

        start = replace(court, name=self.app.say("court.new_name")) if shipped_name(court) else court
        self.app.open(CourtEditor(self.app, start, keep))

    def _ask_to_delete(self, path: Path, name: str) -> None:
        say, delete = self.app.say, functools.partial(self._delete, path)
        title, text = say("court.delete_title"), say("court.delete_text", name=name)
        confirm(self.app, title, text, say("court.action.delete"), delete)

    def _delete(self, path: Path) -> None:
        delete_file(path)
        if self._kept.pop(path) == self._current:
            self._take(standard_court())

    def _cards(self) -> list[_Card]:
        cards = [_Card(f"court.{name}", court) for name, court in shipped_courts().items()]
        own: list[tuple[Path | None, Court | FileError]] = [*self._kept.items()]
        if not shipped_name(self._current) and self._current not in self._kept.values():
            own.insert(0, (None, self._current))
        return cards + [_Card(f"court.{index}", found, path) for index, (path, found) in enumerate(own, 1)]

    def draw(self, ui: Ui) -> None:
        say, cards = ui.say, self._cards()
        rows = math.ceil(len(cards) / _ACROSS)
        inside = sheet(ui, 1200, min(84 + rows * _ROW, 712), say("court.shelf"), self.close)
        if self._scrolled_to != self._current:
            index = next(index for index, card in enumerate(cards) if card.found == self._current)
            self._scrolled_to, ui.controls.scrolled["courts"] = self._current, (index // _ACROSS - 1) * _ROW
        area = FRect(inside.topleft, (inside.w + 16, inside.h + 16))
        with ui.scrolling("courts", area, rows * _ROW) as top:
            lines = (FRect(inside.left, top + 4 + row * _ROW, inside.w, _ROW - _GAP) for row in range(rows))
            cells = (cell for line in lines for cell in columns(line, *[1] * _ACROSS, gap=_GAP))
            for card in cards:
                self._draw_card(ui, next(cells), card)
            if len(cards) < 2 * _ACROSS:
                _draw_empty_place(ui, next(cells))
        new = FRect(inside.right - 250, inside.top - 49, 210, 38)
        begin = functools.partial(self._edit, None, standard_court())
        tip = say("court.new_tip", folder=courts_folder())
        ui.button("new", new, say("court.new"), begin, icon="plus", key="n", tip=tip)

    def _draw_card(self, ui: Ui, rect: FRect, card: _Card) -> None:
        say, found = ui.say, card.found
        picture = FRect(rect.left + 6, rect.top + 6, rect.w - 12, rect.h - 6 - _CAPTION)
        pick = self.closing_for(functools.partial(self._take, found)) if isinstance(found, Court) else None
        state = ui.control(Control(card.name, rect.copy(), pick))
        is_chosen, fill = found == self._current, theme.RAISED if state.hovered and pick else theme.PANEL
        ui.box(rect, fill, theme.GOLD if is_chosen else None, radius=16, thick=2.5)
        ui.focus_ring(rect, state, 16)
        actions: dict[str, tuple[str, Action]] = {}
        if isinstance(found, FileError):
            title, line, colour = Path(found.file).name, say("court.unreadable"), theme.CORAL
            ui.box(picture, theme.WELL)
            why = FRect(picture.left + 16, picture.top + 52, picture.w - 32, picture.h - 60)
            ui.paragraph(say.words(found), why, 14, theme.MUTED)
        else:
            title, line, colour = court_name(say, found), court_line(say, found), theme.MUTED
            draw_garden(ui, picture, found)
            _draw_remark(ui, f"{card.name}.remark", picture, found, pick)
            actions["edit"] = "pencil", functools.partial(self._edit, card.path, found)
            actions["plan"] = "printer", functools.partial(export_plan, self.app, found)
        if card.path:
            actions["delete"] = "bin", functools.partial(self._ask_to_delete, card.path, title)
        ui.text(title, (rect.left + 16, picture.bottom + 20), 18, bold=True, room=rect.w - 32)
        ui.text(line, (rect.left + 16, picture.bottom + 43), 14, colour, room=rect.w - 32)
        has_focus = f"{ui.controls.focus}.".startswith(f"{card.name}.")
        if is_chosen or has_focus or not pick or rect.collidepoint(ui.pointer):
            for place, (name, (icon, action)) in enumerate(actions.items(), -len(actions)):
                button = FRect(picture.right - 2 + place * (_BUTTON + 6), picture.top + 8, _BUTTON, _BUTTON)
                tip = "edit_copy" if name == "edit" and not card.path else name
                ui.round_button(f"{card.name}.{name}", button, icon, action, say(f"court.action.{tip}"))


def _draw_remark(ui: Ui, name: str, picture: FRect, court: Court, pick: Action | None) -> None:
    if remark := next(court_remarks(court), None):
        at = (picture.left + 8, picture.bottom - 18)
        pill = ui.pill(ui.say("court.ends_differ"), at, theme.INK, theme.AMBER, align="left")
        ui.control(Control(name, pill, pick, tip=fault_text(ui.say, court, remark), focusable=False))


def _draw_empty_place(ui: Ui, rect: FRect) -> None:
    ui.box(rect, None, theme.LINE, radius=16, thick=1.5)
    words = FRect(rect.left + 44, rect.centery - 42, rect.w - 88, 84)
    ui.paragraph(ui.say("court.none_yet"), words, 15, theme.MUTED, align="centre")
