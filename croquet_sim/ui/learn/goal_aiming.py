"""The aiming phase of a lesson or a drill, which marks the goal on the lawn."""

from collections.abc import Iterable

from croquet_sim.common.text import Catalogue, Phrase
from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.aiming.odds import Odds
from croquet_sim.croquet.files.expectation import Ring
from croquet_sim.learn.lesson import Task
from croquet_sim.learn.tries import ring_odds
from croquet_sim.referee.intent import Intent
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.marks import draw_ring
from croquet_sim.ui.lawn.show import StrokeShow
from croquet_sim.ui.play.aiming import Aiming
from croquet_sim.ui.play.phase import PhaseOwner, Prompt


class GoalAiming(Aiming):
    may_pass = False  # no task is done by passing

    def __init__(
        self, owner: PhaseOwner, aim: Aim | None, task: Task, show_me: Action, set_out: bool
    ) -> None:
        """`set_out` says that the balls were moved for this task, which the prompt then explains."""
        self._task, self._show_me, self._set_out = task, show_me, set_out
        goal = StrokeShow(task.solution_from(owner.match.position)).extent()
        goal += [centre + way * radius for centre, radius in task.rings for way in (1, -1, 1j, -1j, 0)]
        super().__init__(owner, aim, goal)
        # A task that is to stop in a hoop could not be done by a click that aims through it.
        self.gestures.snaps = not task.solution.after.stuck_in(task.solution.striker)
        self._shown: Aim | None = None

    def hint(self) -> None:
        self._show_me()

    def lay_out(self, solution: Intent) -> None:
        self.advise(solution, Phrase("learn.shown"))
        self._shown = self.aim

    @property
    def odds(self) -> Odds | None:
        odds, rings = self.guide.odds, self._task.step.expect.rings
        return ring_odds(odds, rings) if odds else None

    @property
    def would_meet(self) -> bool:
        preview = self.guide.preview
        return preview is not None and self.level == "all" and self._task.is_met_by(preview.stroke)

    def prompt(self, say: Catalogue) -> Prompt:
        usual = super().prompt(say)
        if self.picking or usual.colour == theme.CORAL:
            return usual
        if self.aim == self._shown:
            return Prompt(say("learn.shown"), theme.GOLD)
        if self.would_meet:
            return Prompt(say("learn.let_go" if self.gestures.dragging else "learn.good_aim"), theme.MINT)
        if usual.colour == theme.AMBER:
            return usual
        if self.aim.speed and self.level == "all" and not (self.gestures.dragging or self.gestures.placing):
            return Prompt(say("learn.not_yet"), theme.AMBER)
        if self._set_out and not self.aim.speed:
            return usual._replace(text=say("learn.set_out"))
        return usual


def draw_goal(ui: Ui, camera: Camera, rings: Iterable[Ring], met: bool) -> None:
    for centre, radius in rings:
        draw_ring(ui, camera, centre, radius, theme.MINT if met else theme.WHITE, 2.5, 0.35 if met else 0.16)
