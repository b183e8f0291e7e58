"""After a stroke in a lesson: what it teaches if the goal was met, and a tip if it was not."""

from typing import TYPE_CHECKING

from pygame import FRect

from croquet_sim.game.stroke import Stroke
from croquet_sim.text import Catalogue
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.inputs import LEFT, Input, Key, Press
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.magnifier import Magnifier, handle_test_after
from croquet_sim.ui.lawn.marks import draw_route
from croquet_sim.ui.lawn.show import StrokeShow
from croquet_sim.ui.learn.coaching import draw_goal
from croquet_sim.ui.log import draw_rows, ruling_rows
from croquet_sim.ui.play.phase import TALL_PANEL, Phase, Prompt

if TYPE_CHECKING:
    from croquet_sim.ui.learn.lesson import LessonScene


class Outcome(Phase):
    def __init__(self, scene: "LessonScene", stroke: Stroke, met: bool) -> None:
        super().__init__(scene)
        self.stroke, self.met, self._lesson = stroke, met, scene
        self._show = StrokeShow(stroke)
        self._show.time = self._show.end
        self._test, self._magnifier = handle_test_after(stroke), Magnifier(stroke.after.court)

    @property
    def panel_height(self) -> float:
        return TALL_PANEL

    @property
    def _main(self) -> tuple[str, Action]:
        """The name and the action of the main button."""
        lesson = self._lesson
        if not self.met:
            return "try_again", lesson.retry
        name = (
            "next_task" if not lesson.is_last_task else "next_lesson" if lesson.next_lesson else "all_lessons"
        )
        return name, lesson.go_on

    def handle(self, event: Input) -> bool:
        """A click on the lawn retries, but does not go on: one click too many would skip the teaching."""
        view = self.scene.lawn.rig.view
        if isinstance(event, Key) and event.name == "enter" and not event.repeats:
            self._main[1]()
        elif (
            isinstance(event, Press) and event.button == LEFT and view.collidepoint(event.at) and not self.met
        ):
            self._lesson.retry()
        else:
            return False
        return True

    def prompt(self, say: Catalogue) -> Prompt:
        return Prompt(say("learn.read_on" if self.met else "learn.click_to_retry"))

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        draw_goal(ui, camera, self._lesson.task.rings, self.met)
        if self.met and self.stroke.after.on_lawn(self.stroke.striker):
            draw_route(ui, camera, self.stroke.after, self.stroke.striker)
        self._show.draw(ui, camera, ui.say)

    def draw_panel(self, ui: Ui, rect: FRect) -> None:
        if self._test:
            card, glass, side = columns(rect, 500, 330, 410)
            self._magnifier.draw(ui, glass, ui.say, self.stroke.after, self._test)
        else:
            card, side = columns(rect, 720, 528)
        self._draw_card(ui, card)
        notes = FRect(side.topleft, (side.w, side.h - 53))
        ui.box(notes)
        ui.caption(ui.say("play.referee"), (notes.left + 14, notes.top + 16))
        area = FRect(notes.left + 14, notes.top + 28, notes.w - 18, notes.h - 32)
        draw_rows(ui, self.app, "stroke", area, ruling_rows(ui.say, self.stroke.ruling))
        replay, main = columns(FRect(side.left, side.bottom - 45, side.w, 45), 1, 2.2)
        again = self.scene.replay if self.stroke.shot else None
        ui.button("replay", replay, ui.say("play.replay"), again, icon="replay", key="r")
        name, action = self._main
        ui.button(name, main, ui.say(f"learn.{name}"), action, key="space", style="primary", size=16)

    def _draw_card(self, ui: Ui, card: FRect) -> None:
        title = "not_quite" if not self.met else "lesson_done" if self._lesson.is_last_task else "well_done"
        badge = (card.left + 40, card.top + 36)
        ui.box(card, theme.TEXT)
        ui.circle(badge, 20, theme.MINT if self.met else theme.AMBER)
        ui.icon("check" if self.met else "undo", badge, theme.INK, 24)
        ui.text(
            ui.say(f"learn.{title}"), (card.left + 72, badge[1]), 26, theme.INK, bold=True, room=card.w - 90
        )
        words = self._lesson.words(ui.say, "done" if self.met else "tip")
        ui.paragraph(words, FRect(card.left + 20, card.top + 66, card.w - 40, card.h - 74), 17, theme.INK)
