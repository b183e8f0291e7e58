"""Lessons. A lesson is a scenario whose strokes are its solution.

Each stroke with a `name` is a task for the player, and its `expect` is the goal. The strokes between
them, such as the opponent's passes, are played by themselves. The words are in the catalogue, under
`learn.lesson.LESSON.TASK`.
"""

import functools
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from croquet_sim.common.errors import FileError
from croquet_sim.common.resources import data_path
from croquet_sim.croquet.files.expectation import Ring
from croquet_sim.croquet.files.scenario import ScenarioStep, load_scenario
from croquet_sim.croquet.hand import Swing
from croquet_sim.croquet.match import CroquetGame, GuideLevel, Player
from croquet_sim.croquet.stroke import Stroke, play_stroke
from croquet_sim.referee.position import Position

BASICS = ("aiming", "opening", "swing")  # the first lessons, which are enough to play a game
LEEWAY = 1.5  # degrees either way that a solution must bear, for a position to be fair to play on from


class Task(NamedTuple):
    lead_in: tuple[Stroke, ...]  # since the task before, when every stroke is the solution
    step: ScenarioStep
    solution: Stroke

    @property
    def name(self) -> str:
        return self.step.name

    @property
    def rings(self) -> list[Ring]:
        return list(self.step.expect.rings.values())

    @property
    def rules(self) -> list[int]:
        """Return the paragraphs that the task teaches."""
        return list(self.step.expect.values.get("rules", ()))

    def is_met_by(self, stroke: Stroke) -> bool:
        return self.step.expect.is_met_by(stroke)

    def solution_from(self, position: Position) -> Stroke:
        """Return the solution as played from where the player's own strokes have left the balls."""
        return play_stroke(position, self.step.intent(position))

    def carried_on(self, game: CroquetGame) -> CroquetGame | None:
        """Return the player's own game brought up to this task, or None if the solution fails from there."""
        for stroke in self.lead_in:
            if _to_play(game.position) != stroke.striker:
                return None
            game = game._replace(strokes=(*game.strokes, play_stroke(game.position, stroke.intent)))
        return game if self._is_fair(game.position) else None

    def _is_fair(self, position: Position) -> bool:
        usual = self.solution.before
        if _to_play(position) != self.solution.striker or _progress(position) != _progress(usual):
            return False
        try:
            intent = self.step.intent(position)
        except FileError:  # the ball lies on the very spot that the solution aims at
            return False
        swings = (Swing(intent.angle + error, intent.speed) for error in (0, -LEEWAY, LEEWAY))
        return all(self.is_met_by(play_stroke(position, intent, swing)) for swing in swings)


def _to_play(position: Position) -> str | None:
    return position.turn.ball if position.turn else None


def _progress(position: Position) -> list[tuple[int, str]]:
    return [(ball.made, position.status(name)) for name, ball in position.balls.items()]


class Lesson(NamedTuple):
    name: str
    tasks: tuple[Task, ...]

    @property
    def is_basic(self) -> bool:
        return self.name in BASICS

    @property
    def player(self) -> Player:
        """Return the pupil, whose hand does not err but in the lesson that teaches swinging."""
        return Player(swings=True) if self.name == "swing" else Player(hand="none")

    def guide(self, index: int) -> GuideLevel:
        """Return the aim guide for a task. A slope is first shown with the whole curve, and then read."""
        return "short" if index and not self.tasks[index].solution.before.court.ground.is_level else "all"

    def set_out(self, index: int) -> CroquetGame:
        """Return the game as the solution brings it up to a task."""
        strokes = [stroke for task in self.tasks[: index + 1] for stroke in (*task.lead_in, task.solution)]
        return CroquetGame(strokes[0].before, tuple(strokes[:-1]))


def load_lesson(path: Path) -> Lesson:
    """Return the lesson in a file that is called `NUMBER-NAME.yaml`."""
    tasks: list[Task] = []
    lead_in: list[Stroke] = []
    for step, stroke, *_ in load_scenario(path).play():
        if step.name:
            tasks.append(Task(tuple(lead_in), step, stroke))
            lead_in = []
        else:
            lead_in.append(stroke)
    return Lesson(path.stem.partition("-")[2], tuple(tasks))


@functools.cache
def course() -> tuple[Lesson, ...]:
    """Return the lessons that come with the game, in their order."""
    return tuple(load_lesson(path) for path in sorted(data_path("lessons").glob("*.yaml")))


def lesson_after(lesson: Lesson, finished: Collection[str]) -> Lesson | None:
    """Return the next unfinished lesson, or None if it is time for a game, as it is after the basics."""
    number = [each.name for each in course()].index(lesson.name) + 1
    later = course()[number : len(BASICS) if lesson.is_basic else None]
    return next((each for each in later if each.name not in finished), None)


def lesson_named(name: str) -> Lesson:
    return next(lesson for lesson in course() if lesson.name == name)
