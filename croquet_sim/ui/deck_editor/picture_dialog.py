"""A dialog that finds a picture among the player's folders."""

import functools
import os
from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from croquet_sim.cards.picture_file import SUFFIXES
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.inputs import FileDrop, Input, is_key
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import sheet
from croquet_sim.ui.shell.scene import Scene

_ROW = 36
_LONGEST_PATH = 1000


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _entries(folder: Path) -> list[tuple[bool, str]] | None:
    """Return whether each entry is a file, and its name: folders, then pictures. None if it is unreadable."""
    try:
        with os.scandir(folder) as listing:
            found = [
                (not _is_folder(Path(each)), each.name) for each in listing if not each.name.startswith(".")
            ]
    except (OSError, ValueError):
        return None
    shown = (entry for entry in found if not entry[0] or entry[1].lower().endswith(SUFFIXES))
    return sorted(shown, key=lambda entry: (entry[0], entry[1].casefold()))


class PictureDialog(Scene):
    is_dialog = True
    takes_files = True

    def __init__(self, app: App, folder: Path, choose: Callable[[Path], object]) -> None:
        super().__init__(app)
        self._choose = choose
        self._show(folder)

    def handle(self, event: Input) -> None:
        if isinstance(event, FileDrop):
            self._go(event.path)
        elif is_key(event, "enter"):
            self._go(Path(os.path.expanduser(self._typed.strip().strip('"'))))  # noqa: PTH111 - it never raises

    def _show(self, folder: Path) -> None:
        self._folder, self._typed, self._entries = folder, str(folder), _entries(folder)

    def _go(self, path: Path) -> None:
        if _is_folder(path):
            self._show(path.absolute())
            self.app.controls.scrolled["files"] = 0
        else:
            self.close()
            self._choose(path)

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 720, 600, ui.say("editor.picture.title"), self.close)
        up, path = columns(FRect(inside.topleft, (inside.w, 34)), 130, 526)
        climb = functools.partial(self._go, self._folder.parent)
        ui.button("up", up, ui.say("editor.picture.up"), climb, icon="back", size=13)
        ui.field("path", path, self._typed, functools.partial(setattr, self, "_typed"), most=_LONGEST_PATH)
        area, entries = FRect(inside.left, inside.top + 46, inside.w, inside.h - 84), self._entries or []
        if not entries:
            key = "editor.picture.unreadable" if self._entries is None else "editor.picture.none"
            ui.text(ui.say(key), area.center, 14, theme.MUTED, align="centre")
        with ui.scrolling("files", area, len(entries) * _ROW + 4) as top:
            for index, (is_file, name) in enumerate(entries):
                row = FRect(area.left + 3, top + 3 + index * _ROW, area.w - 18, _ROW - 5)
                if row.colliderect(area.inflate(0, 2 * _ROW)):
                    go, icon = (
                        functools.partial(self._go, self._folder / name),
                        "frame" if is_file else "list",
                    )
                    ui.button(f"file.{name}", row, name, go, icon=icon, align="left", style="quiet")
        ui.text(
            ui.say("editor.picture.how"), (inside.left, inside.bottom - 12), 13, theme.MUTED, room=inside.w
        )
