"""A puzzle's goal on the lawn: a ring round each hoop and peg that it names."""

from croquet_sim.common.text import capital
from croquet_sim.croquet.files.expectation import Ring
from croquet_sim.learn.puzzles.goal import Goal, GoalPart
from croquet_sim.referee.position import Position
from croquet_sim.referee.words import ball_name
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.learn.goal_aiming import draw_goal

_RADIUS = 0.2  # m


def goal_rings(goal: Goal) -> dict[GoalPart, Ring]:
    return {
        part: Ring(part.spot, goal.expect.tolerance if part.kind == "ring" else _RADIUS)
        for part in goal.parts()
        if part.spot is not None
    }


def draw_goal_marks(ui: Ui, camera: Camera, goal: Goal, position: Position) -> None:
    """A ring turns green once its part is done. One that is for another ball alone says whose it is."""
    own = goal.start.next_point(goal.start.due.ball)
    for part, ring in goal_rings(goal).items():
        draw_goal(ui, camera, [ring], is_done := part.is_done(position))
        key = f"puzzles.mark.{part.kind}"
        if not is_done and part.point != own and camera.sees(ring.centre) and ui.say.has(key):
            x, y = max(camera.circle(*ring), key=lambda point: point[1])
            ui.pill(capital(ui.say(key, ball=ball_name(part.ball))), (x, y + 14), opacity=0.7)
