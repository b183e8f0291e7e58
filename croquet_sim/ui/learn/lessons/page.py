"""The list of lessons, with what has been finished, and the way on to a first game."""

import functools
import math

from pygame import FRect

from croquet_sim.learn.lesson import BASICS, Lesson, course
from croquet_sim.learn.progress import load_progress
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.show import StrokeShow
from croquet_sim.ui.learn.lessons.scene import LessonScene
from croquet_sim.ui.learn.scene import Page, Picture, draw_card, draw_heading, draw_tick, grid
from croquet_sim.ui.shell.app import App

_ACROSS = 5  # cards
_PICTURED = {"mousetrap": 1, "roquet": 1, "rover": 3}  # the task, where the first is not the telling one


def _picture(lesson: Lesson) -> Picture:
    task = lesson.tasks[_PICTURED.get(lesson.name, 0)]
    return Picture(task.solution.before, StrokeShow(task.solution).extent(), task.rings, task.solution)


class LessonsPage(Page):
    def __init__(self, app: App, play: Action) -> None:
        """`play` starts the game that the lessons lead to."""
        super().__init__(app)
        self._play = play
        self._pictures = {lesson.name: _picture(lesson) for lesson in course()}
        self.finished = frozenset[str]()

    def resume(self) -> None:
        self.finished = load_progress().finished

    def _begin(self, lesson: Lesson) -> None:
        self.app.open(LessonScene(self.app, lesson, self._play))

    def draw(self, ui: Ui, rect: FRect) -> None:
        due = next((lesson for lesson in course() if lesson.name not in self.finished), None)
        done = sum(lesson.name in self.finished for lesson in course())
        tally = ui.say("learn.finished_of", n=done, of=len(course()))
        label = ui.say("learn.play_a_game" if due is None else "ui.continue" if done else "learn.begin")
        go = functools.partial(self._begin, due) if due else self._play
        below = draw_heading(ui, rect, tally, ui.say("learn.the_game"), label, go)
        cards = grid(below, _ACROSS, math.ceil((len(course()) + 1) / _ACROSS))
        for number, lesson in enumerate(course(), 1):
            self._draw_lesson(ui, next(cards), number, lesson, lesson is due)
            if number == len(BASICS):
                self._draw_game(ui, next(cards), due is None)

    def _draw_lesson(self, ui: Ui, card: FRect, number: int, lesson: Lesson, due: bool) -> None:
        topic = f"learn.lesson.{lesson.name}"
        begin = functools.partial(self._begin, lesson)
        above = draw_card(
            ui, lesson.name, card, begin, due, ui.say(f"{topic}.title"), ui.say(f"{topic}.about")
        )
        self._pictures[lesson.name].draw(ui, above)
        badge = (above.left + 20, above.top + 20)
        ui.circle(badge, 14, theme.GOLD if due else theme.INK)
        ui.text(str(number), badge, 14, theme.INK if due else theme.TEXT, bold=True, align="centre")
        if lesson.name in self.finished:
            draw_tick(ui, above)

    def _draw_game(self, ui: Ui, card: FRect, due: bool) -> None:
        title, about = ui.say("learn.play_a_game"), ui.say("learn.game_about")
        above = draw_card(ui, "game", card, self._play, due, title, about)
        ui.box(above, theme.WELL, radius=6)
        ui.icon("mallet", above.center, theme.GOLD, 64)
