"""A lesson being played: a task at a time, each judged by the referee and retried at once."""

from pygame import FRect

from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.match import Match
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.learn.lesson import Lesson, Task, course
from croquet_sim.learn.progress import record_progress
from croquet_sim.learn.tries import ring_miss
from croquet_sim.match.croquet import CroquetController
from croquet_sim.referee.position import ORDER
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.inputs import Input, is_key
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.marks import draw_route
from croquet_sim.ui.learn.goal_aiming import GoalAiming, draw_goal
from croquet_sim.ui.learn.task_card import draw_task_card, task_card
from croquet_sim.ui.play.after_stroke import AfterStroke
from croquet_sim.ui.play.area import PlayArea, PlayHooks
from croquet_sim.ui.play.phase import PhaseOwner
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.pause import MenuEntry
from croquet_sim.ui.shell.rulebook import draw_citation
from croquet_sim.ui.shell.scene import AreaScene


class TaskResult(AfterStroke):
    def __init__(
        self, owner: PhaseOwner, stroke: Stroke, task: Task, words: str, main: tuple[str, Action]
    ) -> None:
        """`words` is the task's key in the catalogue, and `main` the main button's name and action."""
        super().__init__(owner, stroke)
        self.met, self._task, self._words, self._main = task.is_met_by(stroke), task, words, main

    def handle(self, event: Input) -> bool:
        """A click on the lawn retries, but does not go on: one click too many would skip the teaching."""
        used = is_key(event, "enter") or (self.clicks_lawn(event) and not self.met)
        if used:
            self._main[1]()
        return used

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        if self.met and self.stroke.after.on_lawn(self.stroke.striker) and camera.pitch > 45:
            draw_route(ui, camera, self.stroke.after, self.stroke.striker)
        super().draw_lawn(ui, camera)

    def draw_buttons(self, ui: Ui, row: FRect) -> None:
        name, action = self._main
        ui.button(name, row, ui.say(f"learn.{name}"), action, key="space", style="primary", size=16)

    def draw_card(self, ui: Ui, card: FRect) -> None:
        title = (
            "not_quite" if not self.met else "well_done" if self._main[0] == "next_task" else "lesson_done"
        )
        badge = (card.left + 40, card.top + 36)
        ui.box(card, theme.TEXT)
        ui.circle(badge, 20, theme.MINT if self.met else theme.AMBER)
        ui.icon("check" if self.met else "undo", badge, theme.INK, 24)
        ui.text(
            ui.say(f"learn.{title}"), (card.left + 72, badge[1]), 26, theme.INK, bold=True, room=card.w - 90
        )
        is_plain = (
            not any(event.kind == "ball" for event in shot.events)
            if (shot := self._task.solution.shot)
            else False
        )
        missed = ring_miss(self.stroke, self._task.step.expect.rings) if is_plain and not self.met else None
        words = ui.say(f"learn.too_{missed}" if missed else f"{self._words}.{'done' if self.met else 'tip'}")
        ui.paragraph(words, FRect(card.left + 20, card.top + 66, card.w - 40, card.h - 74), 17, theme.INK)


class LessonScene(AreaScene[PlayArea]):
    def __init__(self, app: App, lesson: Lesson, finished: set[str]) -> None:
        """The lesson's name is added to `finished` when its last task is done."""
        super().__init__(app)
        self.lesson, self.finished, self.index = lesson, finished, 0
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
        )
        self.area = PlayArea(app, self._controller, self.close, hooks)
        self.area.next_turn()

    @property
    def task(self) -> Task:
        return self.lesson.tasks[self.index]

    @property
    def is_last_task(self) -> bool:
        return self.index == len(self.lesson.tasks) - 1

    @property
    def next_lesson(self) -> Lesson | None:
        return next(iter(course()[self._number :]), None)

    @property
    def _number(self) -> int:
        return [lesson.name for lesson in course()].index(self.lesson.name) + 1

    @property
    def _words(self) -> str:
        """The key of the task's words: what to `do`, what it taught when `done`, and a `tip`."""
        return f"learn.lesson.{self.lesson.name}.{self.task.name}"

    def _coaching(self, aim: Aim | None = None) -> GoalAiming:
        return GoalAiming(self.area, aim, self.task, self.show_me, self.was_set_out)

    def _task_result(self, stroke: Stroke) -> TaskResult:
        if not self.task.is_met_by(stroke):
            return TaskResult(self.area, stroke, self.task, self._words, ("try_again", self.retry))
        onward = "next_task"
        if self.is_last_task:
            onward = "next_lesson" if self.next_lesson else "all_lessons"
            self._finish()
        return TaskResult(self.area, stroke, self.task, self._words, (onward, self.go_on))

    def _finish(self) -> None:
        self.app.sounds.play("win")
        self.finished.add(self.lesson.name)
        record_progress(finished=[self.lesson.name])

    def retry(self) -> None:
        self._controller.commit(self._before_task)
        self.area.catch_up()
        self.area.next_turn()

    def show_me(self) -> None:
        self.retry()
        self.area.enter(coaching := self._coaching())
        coaching.lay_out(self.task.step.intent(self.area.match.position))

    def go_on(self) -> None:
        """Go to the next task, the next lesson, or the list."""
        if not self.is_last_task:
            self.index += 1
            own = self.task.carried_on(self.area.match.game)
            self.was_set_out = own is None
            game = own or self.lesson.set_out(self.index)
            self._before_task = self.area.match._replace(games=(game,), guide=self.lesson.guide(self.index))
            self.retry()
        elif self.next_lesson:
            self.app.replace(self, LessonScene(self.app, self.next_lesson, self.finished))
        else:
            self.close()

    def _menu(self, usual: dict[str, MenuEntry]) -> list[MenuEntry]:
        return [entry for name, entry in usual.items() if name not in ("touch", "pass", "striking")]

    def _buttons(self, usual: list[MenuEntry]) -> list[MenuEntry]:
        say = self.app.say
        return [
            MenuEntry("show_me", say("learn.show_me"), "hint", self.show_me, "h"),
            MenuEntry("retry", say("learn.retry"), "undo", self.retry, "u"),
        ]

    def _draw_rings(self, ui: Ui, camera: Camera) -> None:
        phase = self.area.phase
        met = (
            phase.met if isinstance(phase, TaskResult) else isinstance(phase, GoalAiming) and phase.would_meet
        )
        draw_goal(ui, camera, self.task.rings, met)

    def draw(self, ui: Ui) -> None:
        say, task = ui.say, ui.say(f"{self._words}.do")
        self.area.draw_under(ui, task_card(task))
        heading = say("learn.heading", n=self._number, title=say(f"learn.lesson.{self.lesson.name}.title"))
        x, y = draw_task_card(ui, self.close, heading, task)
        done = self.index + (isinstance(self.area.phase, TaskResult) and self.area.phase.met)
        for index in range(len(self.lesson.tasks)):
            colour = theme.MINT if index < done else theme.TEXT if index == self.index else theme.LIT
            ui.box(FRect(x, y - 3, 26, 6), colour, radius=3)
            x += 30
        draw_citation(ui, self.app, "task", (x + 14, y), self.task.rules)
