"""The menu within a game, and the list of controls."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.inputs import Input, is_key
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import sheet
from croquet_sim.ui.shell.scene import Scene

_ROW = 46
_CONTROLS = {
    "mouse": ("point", "pull", "thing", "marker", "fine", "wheel", "cancel", "zoom", "turn", "pan"),
    "keys": ("next", "arrows", "strike", "call", "foot", "roll", "hint", "replay", "view", "camera", "rules"),
}


class MenuEntry(NamedTuple):
    name: str
    label: str
    icon: str
    action: Action | None  # done once the menu has closed; with none, the entry is left out
    key: str = ""  # works in the game too


class PauseMenu(Scene):
    is_dialog = True

    def __init__(self, app: App, entries: Sequence[MenuEntry]) -> None:
        super().__init__(app)
        self._entries = [e._replace(action=self.closing_for(e.action)) for e in entries if e.action]

    def handle(self, event: Input) -> None:
        if is_key(event, "enter", "space"):
            self.close()

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 420, 92 + _ROW * (len(self._entries) + 1), ui.say("play.menu"))
        row = FRect(inside.topleft, (inside.w, _ROW - 6))
        button = functools.partial(ui.button, size=15, align="left")
        button("resume", row, ui.say("ui.continue"), self.close, icon="play", key="escape", style="primary")
        for index, (name, label, icon, action, key) in enumerate(self._entries, 1):
            button(name, row.move(0, index * _ROW), label, action, icon=icon, key=key)


class ControlsSheet(Scene):
    is_dialog = True

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 1120, 540, ui.say("play.controls_title"), self.close)
        for column, (heading, names) in zip(columns(inside, 1, 1, gap=16), _CONTROLS.items(), strict=True):
            ui.box(column)
            ui.caption(ui.say(f"play.controls.{heading}"), (column.left + 16, column.top + 20))
            for index, name in enumerate(names):
                how, what = ui.say(f"play.controls.{name}").split(" | ")
                y = column.top + 52 + 36 * index
                ui.text(how, (column.left + 16, y), 14, theme.GOLD, bold=True, room=190)
                ui.text(what, (column.left + 214, y), 14, room=column.w - 226)
