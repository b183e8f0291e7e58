"""An attempt at a puzzle, or its solution: the strokes on the lawn, a card, and what to do next."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.learn.puzzles.controller import PuzzleController
from croquet_sim.learn.puzzles.file import ChancePuzzle
from croquet_sim.learn.puzzles.words import about_answer, about_solution
from croquet_sim.physics.motion import polyline
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.canvas import Point
from croquet_sim.ui.kit.inputs import Input, is_key
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.lawn import marks
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.framing import HIGH, Subject
from croquet_sim.ui.lawn.show import StrokeShow
from croquet_sim.ui.play.moments import CONFETTI_SECONDS, draw_confetti
from croquet_sim.ui.play.phase import Phase, PhaseOwner

_CLOSEST = 400.0  # units to the metre
_CARD, _SIDE = 680, 330  # units across
_SIZE, _LINE, _MOST_LINES = 16, 22, 5
_TITLE, _SMALL_BUTTON = 56, 42  # units of height
_BADGES = {"solved": (theme.MINT, "check"), "missed": (theme.AMBER, "undo"), "solution": (theme.SKY, "hint")}


class PuzzleActions(NamedTuple):
    retry: Action
    show_solution: Action
    show_obvious: Action
    go_on: Action | None  # None if every other puzzle has been solved


class PuzzleResult(Phase):
    stroke: Stroke

    def __init__(
        self, owner: PhaseOwner, controller: PuzzleController, actions: PuzzleActions, of_solution: bool
    ) -> None:
        super().__init__(owner)
        self._controller, self._actions, self._of_solution = controller, actions, of_solution
        strokes: Sequence[Stroke] = controller.puzzle.lines["solution"] if of_solution else controller.answer
        *self._earlier, self.stroke = strokes
        self._show = StrokeShow(self.stroke)
        self._show.time = self._show.end
        self._since_solved: float | None = None  # s
        spots = [at for each in strokes for at in StrokeShow(each).extent()]
        owner.lawn.rig.look_at(Subject(spots, pitch=HIGH, closest=_CLOSEST))

    @property
    def state(self) -> str:
        """Return `solution`, `weighing`, `solved` or `missed`. Each has its title under `puzzles`."""
        if self._of_solution:
            return "solution"
        return (
            "weighing"
            if self._controller.is_judging
            else "solved"
            if self._controller.is_solved
            else "missed"
        )

    def text(self, say: Catalogue) -> str:
        about = about_solution if self._of_solution else about_answer
        return "" if self.state == "weighing" else about(say, self._controller)

    @property
    def panel_size(self) -> Point:
        lines = len(fonts.wrap(self.text(self.app.say), _SIZE, _CARD - 44))
        return _CARD + theme.GUTTER + _SIDE, _TITLE + _LINE * min(max(lines, 2), _MOST_LINES) + 12

    def _buttons(self) -> list[tuple[str, Action | None]]:
        """Return the main button and the lesser ones, by the names of their words."""
        actions, state = self._actions, self.state
        retry, solution = ("retry", actions.retry), ("solution", actions.show_solution)
        if state == "weighing":
            return [("retry", None)]
        if state == "missed":
            last = ("take_back", self.owner.undo_action())
            return [retry, last, solution] if self._earlier else [retry, solution]
        if state == "solution":
            is_own = isinstance(self._controller.puzzle, ChancePuzzle)
            solution = ("played", actions.show_obvious) if is_own else ("watch", actions.show_solution)
        return [("next", actions.go_on) if actions.go_on else ("done", self.owner.close), retry, solution]

    def update(self, seconds: float) -> bool:
        if self.state != "solved" or self._controller.gave_up:
            return False
        if self._since_solved is None:
            self.app.sounds.play("win")
        self._since_solved = (self._since_solved or 0.0) + seconds * self.app.settings.animation_speed
        return self._since_solved < CONFETTI_SECONDS

    def handle(self, event: Input) -> bool:
        if (used := is_key(event, "enter")) and (main := self._buttons()[0][1]):
            main()
        return used

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        for shot in filter(None, (stroke.shot for stroke in self._earlier)):
            for ball in filter(shot.moved, shot.motion):
                marks.draw_path(ui, camera, way := polyline(shot.motion[ball]))
                marks.draw_ghost(ui, camera, self.stroke.before.court, ball, way[0])
        self._show.draw(ui, camera, ui.say)

    def draw_panel(self, ui: Ui, rect: FRect) -> None:
        card, side = columns(rect, _CARD, _SIDE)
        self._draw_card(ui, card)
        (name, action), *lesser = self._buttons()
        main = FRect(side.topleft, (side.w, side.h - _SMALL_BUTTON - 8))
        ui.button(
            f"main.{name}", main, ui.say(f"puzzles.{name}"), action, key="space", style="primary", size=18
        )
        row = FRect(side.left, main.bottom + 8, side.w, _SMALL_BUTTON)
        for cell, (name, action) in zip(
            columns(row, *[1] * len(lesser)) if lesser else (), lesser, strict=True
        ):
            ui.button(f"result.{name}", cell, ui.say(f"puzzles.{name}"), action)
        if self._since_solved is not None:
            draw_confetti(ui, ui.rect, self._since_solved, 60)

    def _draw_card(self, ui: Ui, card: FRect) -> None:
        ui.box(card, theme.TEXT)
        colour, icon = _BADGES.get(self.state, (theme.MUTED, "chart"))
        ui.circle(badge := (card.left + 38, card.top + 31), 18, colour)
        ui.icon(icon, badge, theme.INK, 22)
        ui.text(ui.say(f"puzzles.{self.state}"), (card.left + 68, badge[1]), 24, theme.INK, bold=True)
        if self.state == "solved" and (streak := self._controller.streak) > 1:
            at = (card.right - 16, badge[1])
            ui.pill(ui.say("puzzles.streak", n=streak), at, theme.INK, theme.GOLD, size=14, align="right")
        words = FRect(card.left + 22, card.top + _TITLE, card.w - 44, card.h - _TITLE - 10)
        ui.paragraph(self.text(ui.say), words, _SIZE, theme.INK, leading=_LINE / _SIZE)
