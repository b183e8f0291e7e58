"""A lesson being played: a task at a time, each judged by the referee and retried at once."""

import functools

from pygame import FRect

from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.match import Match
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.learn.lesson import Lesson, Task, course, lesson_after
from croquet_sim.learn.progress import load_progress, record_progress
from croquet_sim.match.croquet import CroquetController
from croquet_sim.referee.position import ORDER
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.learn.goal_aiming import GoalAiming, draw_goal
from croquet_sim.ui.learn.lessons.result import ResultButton, TaskResult
from croquet_sim.ui.learn.task_card import draw_task_card, task_card
from croquet_sim.ui.play.area import PlayArea, PlayHooks
from croquet_sim.ui.play.layout import Part
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.pause import MenuEntry
from croquet_sim.ui.shell.rulebook import draw_citation
from croquet_sim.ui.shell.scene import AreaScene

_LEFT_OUT_AT_FIRST: frozenset[Part] = frozenset(("map", "odds", "call", "view", "details"))


class LessonScene(AreaScene[PlayArea]):
    def __init__(self, app: App, lesson: Lesson, play: Action | None = None) -> None:
        """`play` starts the game that the lessons lead to. Without it, the lesson is over a game."""
        super().__init__(app)
        self.lesson, self._play, self.index = lesson, play, 0
        self.was_set_out = False  # the player's last stroke left the balls unfit for this task
        self._before_task = Match(dict.fromkeys(ORDER, lesson.player), (lesson.set_out(0),), seed=0)
        self._controller = CroquetController(self._before_task)
        hooks = PlayHooks(
            self._coaching,
            self._task_result,
            lambda usual: self.retry,
            self._menu,
            self._buttons,
            on_grass=self._draw_rings,
            hidden=_LEFT_OUT_AT_FIRST if lesson.is_basic else frozenset(),
        )
        self.area = PlayArea(app, self._controller, self.close, hooks)
        self.area.next_turn()

    @property
    def task(self) -> Task:
        return self.lesson.tasks[self.index]

    def _coaching(self, aim: Aim | None = None) -> GoalAiming:
        return GoalAiming(self.area, aim, self.task, self.show_me, self.was_set_out)

    def _task_result(self, stroke: Stroke) -> TaskResult:
        if not self.task.is_met_by(stroke):
            onward = [ResultButton("try_again", self.retry)]
        elif self.task is not self.lesson.tasks[-1]:
            onward = [ResultButton("next_task", self._next_task)]
        else:
            self.app.sounds.play("win")
            record_progress(finished=[self.lesson.name])
            onward = self._after_lesson()
        return TaskResult(self.area, stroke, self.lesson, self.task, onward)

    def _after_lesson(self) -> list[ResultButton]:
        if not self._play:
            return [ResultButton("back_to_game", self.close)]
        if lesson := lesson_after(self.lesson, load_progress().finished):
            return [
                ResultButton(
                    "next_lesson", lambda: self.app.replace(self, LessonScene(self.app, lesson, self._play))
                )
            ]
        if self.lesson.player.swings:
            return [
                ResultButton("play_clicking", functools.partial(self._start_game, swing=False)),
                ResultButton("play_swinging", functools.partial(self._start_game, swing=True)),
            ]
        return [ResultButton("play_a_game", self.closing_for(self._play))]

    def _start_game(self, swing: bool) -> None:
        self.app.change_settings(self.app.settings._replace(swing=swing))
        self.closing_for(self._play)()

    def retry(self) -> None:
        self._controller.commit(self._before_task)
        self.area.catch_up()
        self.area.next_turn()

    def show_me(self) -> None:
        self.retry()
        self.area.enter(coaching := self._coaching())
        coaching.lay_out(self.task.step.intent(self.area.match.position))

    def _next_task(self) -> None:
        self.index += 1
        own = self.task.carried_on(self.area.match.game)
        self.was_set_out = own is None
        game = own or self.lesson.set_out(self.index)
        self._before_task = self.area.match._replace(games=(game,), guide=self.lesson.guide(self.index))
        self.retry()

    def _menu(self, usual: dict[str, MenuEntry]) -> list[MenuEntry]:
        return [entry for name, entry in usual.items() if name not in ("touch", "pass", "striking")]

    def _buttons(self, usual: list[MenuEntry]) -> list[MenuEntry]:
        say = self.app.say
        show_me = MenuEntry("show_me", say("learn.show_me"), "hint", self.show_me, "h")
        if self.lesson.is_basic and self._play:
            return [
                show_me,
                MenuEntry("skip_lessons", say("learn.skip"), "skip", self.closing_for(self._play)),
            ]
        return [show_me, MenuEntry("retry", say("learn.retry"), "undo", self.retry, "u")]

    def _draw_rings(self, ui: Ui, camera: Camera) -> None:
        phase = self.area.phase
        met = (
            phase.met if isinstance(phase, TaskResult) else isinstance(phase, GoalAiming) and phase.would_meet
        )
        draw_goal(ui, camera, self.task.rings, met)

    def draw(self, ui: Ui) -> None:
        say, topic = ui.say, f"learn.lesson.{self.lesson.name}"
        task, number = (
            say(f"{topic}.{self.task.name}.do"),
            [each.name for each in course()].index(self.lesson.name) + 1,
        )
        self.area.draw_under(ui, task_card(task))
        heading = say("learn.heading", n=number, title=say(f"{topic}.title"))
        x, y = draw_task_card(ui, self.close, heading, task)
        done = self.index + (isinstance(self.area.phase, TaskResult) and self.area.phase.met)
        for index in range(len(self.lesson.tasks)):
            colour = theme.MINT if index < done else theme.TEXT if index == self.index else theme.LIT
            ui.box(FRect(x, y - 3, 26, 6), colour, radius=3)
            x += 30
        if not self.lesson.is_basic:
            draw_citation(ui, self.app, "task", (x + 14, y), self.task.rules)
