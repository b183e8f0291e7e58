"""What a lesson says once a task has been tried."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from croquet_sim.croquet.stroke import Stroke
from croquet_sim.learn.lesson import Lesson, Task
from croquet_sim.learn.tries import ring_miss
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.canvas import Point
from croquet_sim.ui.kit.inputs import Input, is_key
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.marks import draw_route
from croquet_sim.ui.play.after_stroke import AfterStroke
from croquet_sim.ui.play.phase import TALL_PANEL, PhaseOwner

_SMALL_PANEL = (900, 124)  # units


class ResultButton(NamedTuple):
    name: str  # of its button, whose label is under `learn`
    action: Action


class TaskResult(AfterStroke):
    """In the first lessons it leaves out the referee's words and the replay."""

    def __init__(
        self, owner: PhaseOwner, stroke: Stroke, lesson: Lesson, task: Task, onward: Sequence[ResultButton]
    ) -> None:
        """The first of `onward` is the main button."""
        super().__init__(owner, stroke)
        self.met, self._lesson, self._task, self._onward = task.is_met_by(stroke), lesson, task, onward

    @property
    def panel_size(self) -> Point:
        return _SMALL_PANEL if self._lesson.is_basic else TALL_PANEL

    def handle(self, event: Input) -> bool:
        """A click on the lawn retries, but does not go on: one click too many would skip the teaching."""
        used = is_key(event, "enter") or (self.clicks_lawn(event) and not self.met)
        if used:
            self._onward[0].action()
        return used

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        if self.met and self.stroke.after.on_lawn(self.stroke.striker) and camera.pitch > 45:
            draw_route(ui, camera, self.stroke.after, self.stroke.striker)
        super().draw_lawn(ui, camera)

    def draw_panel(self, ui: Ui, rect: FRect) -> None:
        if not self._lesson.is_basic:
            return super().draw_panel(ui, rect)
        card, side = columns(rect, 630, 262)
        self.draw_card(ui, card)
        high = 56 if self._onward[1:] else 64
        self.draw_buttons(
            ui, FRect(side.left, side.top if self._onward[1:] else side.centery - 32, side.w, high)
        )

    def draw_buttons(self, ui: Ui, row: FRect) -> None:
        (name, action), *others = self._onward
        ui.button(name, row, ui.say(f"learn.{name}"), action, key="space", style="primary", size=18)
        for index, (name, action) in enumerate(others, 1):
            ui.button(name, row.move(0, index * (row.h + 10)), ui.say(f"learn.{name}"), action, size=18)

    def draw_card(self, ui: Ui, card: FRect) -> None:
        is_last = self._task is self._lesson.tasks[-1]
        title = ui.say(f"learn.{'not_quite' if not self.met else 'lesson_done' if is_last else 'well_done'}")
        badge = (card.left + 40, card.top + 36)
        ui.box(card, theme.TEXT)
        ui.circle(badge, 20, theme.MINT if self.met else theme.AMBER)
        ui.icon("check" if self.met else "undo", badge, theme.INK, 24)
        ui.text(title, (card.left + 72, badge[1]), 26, theme.INK, bold=True, room=card.w - 90)
        words = FRect(card.left + 20, card.top + 66, card.w - 40, card.h - 74)
        ui.paragraph(ui.say(self._words_key()), words, 17, theme.INK)

    def _words_key(self) -> str:
        task, shot = self._task, self._task.solution.shot
        moves_one_ball = shot is not None and not any(event.kind == "ball" for event in shot.events)
        if moves_one_ball and not self.met and (missed := ring_miss(self.stroke, task.step.expect.rings)):
            return f"learn.too_{missed}"
        return f"learn.lesson.{self._lesson.name}.{task.name}.{'done' if self.met else 'tip'}"
