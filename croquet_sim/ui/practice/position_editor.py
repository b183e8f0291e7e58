"""The position editor of Practice and the referee: balls are dragged on the plan, over a panel."""

from collections.abc import Sequence
from typing import Protocol

from pygame import FRect

from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.arranging import moved
from croquet_sim.referee.findings import Finding, Kind
from croquet_sim.referee.position import ORDER, Position
from croquet_sim.referee.words import sentence
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.inputs import LEFT, Input, Interrupted, Key, PointerMove, Press, Release
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn import marks
from croquet_sim.ui.lawn.camera import ARROWS, Camera
from croquet_sim.ui.lawn.view import draw_position
from croquet_sim.ui.play.phase import Prompt
from croquet_sim.ui.practice.chips import card_rows
from croquet_sim.ui.practice.position_cards import draw_ball_rows, draw_tabs, draw_turn_rows
from croquet_sim.ui.practice.roquet_note import ball_under, draw_roquet_note, roquet_prompt
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.pause import MenuEntry
from croquet_sim.ui.shell.rulebook import draw_citation

PANEL_SIZE = (1240, 210)  # units
_PROMPT = 32  # units high
_NUDGE = 0.01  # m, and ten times that with Shift


class PositionOwner(Protocol):
    @property
    def position(self) -> Position: ...

    def change(self, position: Position, amending: bool = False) -> None:
        """Take this position. `amending` makes it part of the last change, to be undone with it."""


class PositionEditor:
    def __init__(self, app: App, owner: PositionOwner, instruction: str) -> None:
        """`instruction` is the key of what the panel says while there is nothing else to say."""
        self._app, self._owner, self._instruction = app, owner, instruction
        self._selected = ORDER[0]
        self._shows_turn = False  # in place of the selected ball's progress
        self._grip: complex | None = None  # from the pointer to the centre of the ball that is held
        self._before_drag = owner.position
        self._pointed: str | None = None  # stays when the pointer leaves, so that its § can be reached

    @property
    def selected(self) -> str:
        return self._selected if self._selected in self._owner.position.balls else ORDER[0]

    def select(self, ball: str | None) -> None:
        """Show a ball's progress in the panel, or the turn for None."""
        self._selected, self._shows_turn, self._pointed = ball or self._selected, ball is None, None

    @property
    def holds_pointer(self) -> bool:
        return self._grip is not None

    def handle(self, event: Input, camera: Camera) -> bool:
        """Return True if the input was used up."""
        position, selected = self._owner.position, self.selected
        match event:
            case Press(at, button) if button == LEFT and camera.view.collidepoint(at):
                ball = ball_under(camera, position, position.spots(), at)
                self._selected, self._before_drag = ball or selected, position
                self._grip = position.spot(ball) - camera.spot(at) if ball else 0j
                if not ball:
                    self._drag_to(camera.spot(at))
            case PointerMove(at) if self._grip is not None:
                self._drag_to(camera.spot(at) + self._grip)
            case PointerMove(at) if ball := ball_under(camera, position, position.spots(), at):
                self._pointed = ball
            case Release() | Interrupted():
                self._grip = None
            case Key(name, shift, _, repeats) if name in ARROWS and position.on_lawn(selected):
                spot = position.spot(selected) + ARROWS[name] * _NUDGE * (10 if shift else 1)
                self._owner.change(moved(position, selected, spot), amending=repeats > 0)
            case _:
                return False
        return True

    def _drag_to(self, spot: complex) -> None:
        """Move the ball from where the drag began, so that a hoop on the way does not change its state."""
        ball = self._pointed = self.selected
        has_moved = self._owner.position is not self._before_drag
        self._owner.change(moved(self._before_drag, ball, spot), amending=has_moved)

    def prompt(self, say: Catalogue) -> Prompt:
        position = self._owner.position
        if winner := position.winner:
            won = sentence(say, position, Finding(Kind.WON, winner))
            return Prompt(f"{won}. {say('practice.game_over')}", theme.GOLD, Kind.WON.paragraphs)
        return roquet_prompt(say, position, self._pointed) or Prompt(say(self._instruction), theme.TEXT)

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        position = self._owner.position
        if (at := position.balls[self.selected].at) is not None:
            ui.circle(camera.point(at), marks.ring_radius(camera, position.court, at) + 5, theme.GOLD, 2.5)
        draw_position(ui, camera, ui.say, position)
        draw_roquet_note(ui, camera, position, ball_under(camera, position, position.spots(), ui.pointer))

    def draw_panel(self, ui: Ui, rect: FRect, tools: Sequence[MenuEntry], done: MenuEntry) -> None:
        """Draw in a rectangle of `PANEL_SIZE`, with up to four `tools` over the main button."""
        position, prompt, middle = self._owner.position, self.prompt(ui.say), rect.top + _PROMPT / 2 - 2
        left = draw_citation(ui, self._app, "prompt", (rect.left + 8, middle), prompt.paragraphs) + 2
        ui.text(prompt.text, (left, middle), 16, prompt.colour, room=rect.right - left)
        card, buttons = columns(FRect(rect.left, rect.top + _PROMPT, rect.w, rect.h - _PROMPT), 930, 302)
        rows = card_rows(ui, card)
        draw_tabs(ui, next(rows), position, None if self._shows_turn else self.selected, self.select)
        if not self._shows_turn:
            draw_ball_rows(ui, rows, position, self.selected, self._owner.change)
        elif position.turn:
            draw_turn_rows(ui, rows, position, self._owner.change)
        lines = (FRect(buttons.left, buttons.top + 54 * line, buttons.w, 46) for line in (0, 1))
        cells = (cell for line in lines for cell in columns(line, 1, 1, gap=6))
        for cell, (name, label, icon, action, key) in zip(cells, tools, strict=False):
            ui.button(name, cell, label, action, icon=icon, key=key, size=16)
        main = FRect(buttons.left, buttons.top + 108, buttons.w, buttons.h - 110)
        ui.button(done.name, main, done.label, done.action, key=done.key, style="primary", size=19)
