"""A medal's picture."""

from croquet_sim.learn.drills.medals import Medal
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.canvas import Canvas, Point

_METALS = {Medal.BRONZE: "#CE8A4E", Medal.SILVER: "#BCC6D0", Medal.GOLD: theme.GOLD}


def draw_medal(canvas: Canvas, medal: Medal, at: Point, size: float) -> None:
    if medal:
        canvas.icon("medal", at, _METALS[medal], size)
