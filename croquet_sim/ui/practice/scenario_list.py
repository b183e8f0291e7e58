"""Saving a scenario, and the list of the saved ones. A file is read only when its row comes into view."""

import functools
from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from croquet_sim.common.errors import FileError
from croquet_sim.common.files import delete_file, newest_first
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.files.scenario import Scenario, load_scenario
from croquet_sim.croquet.match import CroquetGame
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.match.excerpts import save_scenario, scenarios_folder
from croquet_sim.referee.position import Position
from croquet_sim.referee.words import point_name
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.labels import colour_name, standing
from croquet_sim.ui.lawn.thumbnail import draw_thumbnail
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import TextDialog, confirm, sheet
from croquet_sim.ui.shell.scene import Scene

_ROW = 78


def name_and_save(app: App, played: Stroke | Position) -> None:
    def save(name: str) -> None:
        app.notify(app.say("practice.saved", path=save_scenario(played, name.strip())))

    app.open(TextDialog(app, app.say("practice.name_it"), "", save))


class ScenarioList(Scene):
    is_dialog = True

    def __init__(self, app: App, choose: Callable[[Path], object]) -> None:
        super().__init__(app)
        self.paths = newest_first(scenarios_folder(), suffixes=(".yaml", ".yml"))
        self._choose = choose
        self._read: dict[Path, Scenario | FileError] = {}

    def _scenario(self, path: Path) -> Scenario | FileError:
        if path not in self._read:
            try:
                self._read[path] = load_scenario(path)
            except FileError as error:
                self._read[path] = error
        return self._read[path]

    def _open(self, path: Path) -> None:
        self._choose(path)  # a bad file is reported, and the list stays
        self.close()

    def _ask_to_delete(self, path: Path, title: str) -> None:
        say, delete = self.app.say, functools.partial(self._delete, path)
        confirm(
            self.app,
            say("practice.delete_title"),
            say("practice.delete_text", name=title),
            say("practice.delete"),
            delete,
        )

    def _delete(self, path: Path) -> None:
        delete_file(path)
        self.paths.remove(path)

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 820, 620, ui.say("practice.shelf_title"), self.close)
        area = FRect(inside.topleft, (inside.w, inside.h - 48))
        note = ui.say("practice.shelf_note", folder=scenarios_folder())
        ui.paragraph(note, FRect(inside.left, area.bottom + 10, inside.w, 40), 13, theme.MUTED)
        if not self.paths:
            ui.text(ui.say("practice.shelf_empty"), area.center, 16, theme.MUTED, align="centre", room=area.w)
        with ui.scrolling("files", area, len(self.paths) * _ROW) as top:
            for index, path in enumerate(self.paths):
                row = FRect(area.left, top + index * _ROW, area.w - 14, _ROW - 6)
                if row.inflate(0, 2 * _ROW).colliderect(area):
                    self._draw_row(ui, f"file.{index}", row, path)

    def _draw_row(self, ui: Ui, name: str, row: FRect, path: Path) -> None:
        state = ui.control(Control(name, row, functools.partial(self._open, path)))
        ui.box(row, theme.RAISED if state.hovered else theme.PANEL, theme.WHITE if state.focused else None)
        picture, found = FRect(row.left + 6, row.top + 6, 124, row.h - 12), self._scenario(path)
        if isinstance(found, FileError):
            title, note, colour = path.name, ui.say.words(found.why), theme.CORAL
            ui.icon("warning", picture.center, theme.CORAL, 28)
        else:
            title, note, colour = found.name or path.stem, _summary(ui.say, found.start), theme.MUTED
            if any(step.told for step in found.steps):
                note = ui.say("practice.shelf_told", balls=note)
            draw_thumbnail(ui, picture, CroquetGame(found.start))
        left, room = picture.right + 14, row.right - picture.right - 66
        ui.text(title, (left, row.top + 20), 16, bold=True, room=room)
        ui.paragraph(note, FRect(left, row.top + 33, room, 36), 13, colour, leading=1.3)
        delete = functools.partial(self._ask_to_delete, path, title)
        corner = FRect(row.right - 44, row.centery - 16, 32, 32)
        ui.button(
            f"{name}.delete", corner, "", delete, icon="close", tip=ui.say("practice.delete"), style="quiet"
        )


def _summary(say: Catalogue, position: Position) -> str:
    def about(ball: str) -> str:
        state, point = standing(position, ball), position.next_point(ball)
        if state or point is None:
            return say(f"lawn.standing.{state}")
        return say("practice.point", point=point_name(point))

    return " · ".join(f"{colour_name(say, ball)}: {about(ball)}" for ball in position.balls)
