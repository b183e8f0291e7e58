"""A puzzle's goal on the lawn: a ring round each hoop and peg that it names."""

from croquet_sim.common.text import capital
from croquet_sim.learn.puzzles.goal import Goal
from croquet_sim.referee.position import Position
from croquet_sim.referee.words import ball_name
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.marks import draw_ring

_RADIUS = 0.2  # m


def draw_goal_marks(ui: Ui, camera: Camera, goal: Goal, position: Position) -> None:
    """A ring turns green once its part is done. One that is for another ball alone says whose it is."""
    own = goal.start.next_point(goal.start.due.ball)
    for part in goal.parts():
        if part.spot is None:
            continue
        is_done = part.is_done(position)
        radius = goal.expect.tolerance if part.kind == "ring" else _RADIUS
        draw_ring(
            ui,
            camera,
            part.spot,
            radius,
            theme.MINT if is_done else theme.WHITE,
            2.5,
            0.3 if is_done else 0.14,
        )
        key = f"puzzles.mark.{part.kind}"
        if not is_done and part.point != own and camera.sees(part.spot) and ui.say.has(key):
            x, y = max(camera.circle(part.spot, radius), key=lambda point: point[1])
            ui.pill(capital(ui.say(key, ball=ball_name(part.ball))), (x, y + 14), opacity=0.7)
