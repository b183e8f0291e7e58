"""Any scene can open these small dialogs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Action, Style, Ui, columns
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.scene import Scene

_WIDTH, _PAD = 520, 28


def sheet(ui: Ui, width: float, height: float, title: str, close: Action | None = None) -> FRect:
    """Draw a titled sheet in the middle of the window, and return the space inside it."""
    rect = ui.centred(width, height)
    ui.box(rect, theme.INK, theme.LINE, radius=18)
    ui.text(title, (rect.left + _PAD, rect.top + 38), 24, bold=True, room=width - 2 * _PAD - 40)
    if close:
        corner = FRect(rect.right - 56, rect.top + 20, 36, 36)
        tip = ui.say("ui.close")
        ui.button("close", corner, "", close, icon="close", key="escape", tip=tip, style="quiet")
    return FRect(rect.left + _PAD, rect.top + 68, width - 2 * _PAD, height - 68 - 24)


def draw_entry(
    ui: Ui, name: str, rect: FRect, title: str, note: str, click: Action | None, tip: str = ""
) -> None:
    """Draw a button of two lines."""
    state = ui.control(Control(name, rect.copy(), click, tip=tip))
    ui.box(rect, theme.LIT if state.hovered and click else theme.RAISED, theme.EDGE, radius=9)
    ui.focus_ring(rect, state)
    colour = theme.TEXT if click else theme.CORAL
    ui.text(title, (rect.left + 14, rect.centery - 10), 15, colour, bold=True, room=rect.w - 28)
    ui.text(note, (rect.left + 14, rect.centery + 11), 12.5, theme.MUTED, room=rect.w - 28)


class Answer(NamedTuple):
    name: str  # of its button
    label: str
    action: Action | None = None  # done after the dialog has closed
    style: Style = "plain"


class Question(Scene):
    """Shows a text and a row of answers. Enter gives the primary answer, and Escape gives none."""

    is_dialog = True

    def __init__(
        self, app: App, title: str, text: str, answers: Sequence[Answer], width: float = _WIDTH
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.answers, self._width = title, text, answers, width

    def draw(self, ui: Ui) -> None:
        lines = min(len(fonts.wrap(self.text, 15, self._width - 2 * _PAD)), 20)
        inside = sheet(ui, self._width, 156 + lines * 21, self.title)
        ui.paragraph(self.text, FRect(inside.topleft, (inside.w, lines * 21)), 15, theme.MUTED)
        self.draw_answers(ui, inside)

    def draw_answers(self, ui: Ui, inside: FRect) -> None:
        row = FRect(inside.left, inside.bottom - 44, inside.w, 44)
        cells = columns(row, *[1] * len(self.answers))
        for rect, (name, label, action, style) in zip(cells, self.answers, strict=True):
            key = "enter" if style == "primary" else ""
            ui.button(name, rect, label, self.closing_for(action), key=key, style=style)


def confirm(app: App, title: str, text: str, verb: str, action: Action) -> None:
    """Ask before something that cannot be taken back. The buttons are `cancel` and `confirm`."""
    answers = (Answer("cancel", app.say("ui.cancel")), Answer("confirm", verb, action, "danger"))
    app.open(Question(app, title, text, answers))


def confirm_pass(app: App, action: Action) -> None:
    """Ask before a turn is passed. The buttons are `cancel` and `confirm`, which Enter presses."""
    say = app.say
    answers = (Answer("cancel", say("ui.cancel")), Answer("confirm", say("input.pass"), action, "primary"))
    app.open(Question(app, say("input.pass_title"), say("input.pass_text"), answers))


def tell(app: App, title: str, text: str) -> None:
    app.open(Question(app, title, text, [Answer("ok", app.say("ui.ok"), style="primary")]))


class TextDialog(Question):
    """Asks for a line of text. The controls are `text`, `cancel` and `ok`."""

    def __init__(
        self, app: App, title: str, text: str, accept: Callable[[str], object], most: int = 60
    ) -> None:
        ok = Answer("ok", app.say("ui.ok"), lambda: accept(self.text), "primary")
        super().__init__(app, title, text, (Answer("cancel", app.say("ui.cancel")), ok))
        self._most, self._fresh = most, True

    def draw(self, ui: Ui) -> None:
        if self._fresh:
            ui.controls.focus, self._fresh = "text", False
        inside = sheet(ui, _WIDTH, 200, self.title)
        ui.field("text", FRect(inside.topleft, (inside.w, 42)), self.text, self._type, most=self._most)
        self.draw_answers(ui, inside)

    def _type(self, text: str) -> None:
        self.text = text
