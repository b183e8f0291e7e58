"""A puzzle being solved: the strokes of one turn, hints, the result, and the solution."""

import functools
from collections.abc import Sequence

from pygame import FRect

from croquet_sim.common.text import Catalogue, capital
from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.learn.puzzles.controller import PuzzleController
from croquet_sim.learn.puzzles.file import GoalPuzzle, Puzzle
from croquet_sim.learn.puzzles.listing import PuzzleListing, next_unsolved, title
from croquet_sim.learn.puzzles.words import hints
from croquet_sim.referee.position import Position
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.labels import colour_name
from croquet_sim.ui.lawn.scoreboard import draw_progress
from croquet_sim.ui.learn.puzzles.goal_marks import draw_goal_marks
from croquet_sim.ui.learn.puzzles.result import PuzzleActions, PuzzleResult
from croquet_sim.ui.learn.task_card import draw_task_card, task_card
from croquet_sim.ui.play.aiming import Aiming
from croquet_sim.ui.play.area import PlayArea, PlayHooks
from croquet_sim.ui.play.phase import Phase, PhaseOwner, Prompt
from croquet_sim.ui.play.showing import Showing
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.pause import MenuEntry
from croquet_sim.ui.shell.scene import AreaScene

_STANDINGS = 42  # units of height, for how far each ball has come
_NEARBY = 2.5  # m from the striker, within which a ball is kept in view


def in_view(puzzle: Puzzle, position: Position) -> list[complex]:
    """Return the spots that matter to the next stroke. The mallet faces the last of them."""
    striker, spots = position.due.ball, position.spots()
    point = position.next_point(striker)
    if not isinstance(puzzle, GoalPuzzle):
        return [*spots.values(), *([point.at] if point else [])]
    parts = [part for part in puzzle.goal.parts() if not part.is_done(position)]
    named, own = {part.ball for part in parts}, spots.get(striker)
    balls = [at for ball, at in spots.items() if ball in named or own is None or abs(at - own) < _NEARBY]
    return [*balls, *(part.spot for part in reversed(parts) if part.spot is not None)]


class PuzzleAiming(Aiming):
    may_pass = False  # no puzzle is solved by passing

    def __init__(self, owner: PhaseOwner, aim: Aim | None, puzzle: Puzzle, hint: Action) -> None:
        super().__init__(owner, aim, in_view(puzzle, owner.match.position))
        self._puzzle, self._hint = puzzle, hint
        self.guide.with_odds = not isinstance(puzzle, GoalPuzzle)  # whose hand does not err

    def hint(self) -> None:
        self._hint()

    def prompt(self, say: Catalogue) -> Prompt:
        usual, preview = super().prompt(say), self.guide.preview
        if self.picking or not (preview and self.gestures.aimed and isinstance(self._puzzle, GoalPuzzle)):
            return usual
        return (
            Prompt(say("puzzles.good_aim"), theme.MINT)
            if self._puzzle.goal.is_met_by(preview.stroke)
            else usual
        )


class PuzzleScene(AreaScene[PlayArea]):
    def __init__(self, app: App, offer: PuzzleListing) -> None:
        """Raise `FileError` if the puzzle cannot be read."""
        super().__init__(app)
        self.controller, self._next = PuzzleController(offer), next_unsolved(offer)
        self.puzzle, self._hints_asked = self.controller.puzzle, 0
        hooks = PlayHooks(
            self._turn,
            self._after_stroke,
            lambda usual: usual and self._take_back,
            self._menu,
            self._buttons,
            lambda usual: None,
            on_grass=self._draw_goal,
        )
        self.area = PlayArea(app, self.controller, self.close, hooks)
        self.area.next_turn()

    def _turn(self, aim: Aim | None) -> Phase:
        if self.controller.is_answered:
            return self._result()
        return PuzzleAiming(self.area, aim, self.puzzle, self._give_hint)

    def _after_stroke(self, stroke: Stroke) -> Phase | None:
        return self._result() if self.controller.is_answered else None

    def _give_hint(self) -> None:
        self._hints_asked += 1

    def _result(self, of_solution: bool = False) -> PuzzleResult:
        self.area.recap.clear()
        obvious = functools.partial(self._watch, "obvious", self.puzzle.lines["obvious"])
        actions = PuzzleActions(self.retry, self.show_solution, obvious, self._next and self._go_on)
        return PuzzleResult(self.area, self.controller, actions, of_solution)

    def retry(self) -> None:
        self._rewind(0)

    def _take_back(self) -> None:
        self._rewind(len(self.controller.answer) - 1)

    def _rewind(self, strokes: int) -> None:
        """Go back to a stroke, with its aim as it was, so that it can be trimmed."""
        self.controller.rewind(strokes)
        self.area.catch_up()
        self.area.next_turn(self.area.aims.get(strokes))

    def show_solution(self) -> None:
        self.controller.give_up()
        self.area.recap.clear()
        self._watch("solution", self.puzzle.lines["solution"])

    def _watch(self, line: str, strokes: Sequence[Stroke]) -> None:
        if strokes:
            rest = functools.partial(self._watch, line, strokes[1:])
            self.area.enter(Showing(self.area, strokes[0], rest, f"puzzles.watching.{line}"))
        else:
            self.area.enter(self._result(of_solution=True))

    def _go_on(self) -> None:
        assert self._next, "it is offered only if there is one"
        self.app.replace(self, PuzzleScene(self.app, self._next))

    def _menu(self, usual: dict[str, MenuEntry]) -> list[MenuEntry]:
        say = self.app.say
        retry = MenuEntry(
            "retry", say("puzzles.retry"), "replay", self.retry if self.controller.answer else None
        )
        skip = MenuEntry("skip_puzzle", say("puzzles.skip"), "next", self._next and self._go_on, "j")
        return [
            retry,
            skip,
            *(entry for name, entry in usual.items() if name not in ("touch", "pass", "striking")),
        ]

    def _buttons(self, usual: list[MenuEntry]) -> list[MenuEntry]:
        say, (hint, undo) = self.app.say, usual
        if self._hints_asked >= len(hints(say, self.puzzle)):
            hint = hint._replace(action=None)
        show = None if isinstance(self.area.phase, Showing) else self.show_solution
        return [hint, undo, MenuEntry("solution", say("puzzles.solution"), "check", show, "g")]

    def update(self, seconds: float) -> bool:
        judging = self.controller.poll()
        return self.area.update(seconds) or judging

    def task(self, say: Catalogue) -> str:
        """Return the task, and under it the hints that have been asked for."""
        task, given = capital(say.words(title(self.puzzle))), hints(say, self.puzzle)[: self._hints_asked]
        return f"{task}\n{say('puzzles.hint', hints=' '.join(given))}" if given else task

    def _draw_goal(self, ui: Ui, camera: Camera) -> None:
        if isinstance(self.puzzle, GoalPuzzle):
            phase, position = self.area.phase, self.area.match.position
            if phase.stroke:
                is_rolling = isinstance(phase, Showing) and not phase.show.has_gained
                position = phase.stroke.before if is_rolling else phase.stroke.after
            draw_goal_marks(ui, camera, self.puzzle.goal, position)

    def draw(self, ui: Ui) -> None:
        say, offer, task, start = ui.say, self.controller.offer, self.task(ui.say), self.puzzle.position
        card, balls = task_card(task), () if isinstance(self.puzzle, GoalPuzzle) else start.balls
        row = FRect(card.left, card.bottom + 6, min(card.w, 300 * len(balls)), _STANDINGS)
        self.area.draw_under(ui, card.union(row) if balls else card)
        numbered = say("puzzles.heading", n=offer.number, level=say(f"puzzles.level.{offer.level}"))
        at = draw_task_card(ui, self.close, say("puzzles.daily") if offer.day else numbered, task)
        if isinstance(phase := self.area.phase, Aiming) and phase.aim.turn.strokes > 1:
            ui.text(say("puzzles.in_hand", n=phase.aim.turn.strokes), at, 14, bold=True)
        for cell, ball in zip(columns(row, *[1] * len(balls), gap=6) if balls else (), balls, strict=True):
            draw_progress(ui, cell, start, ball, colour_name(say, ball))
