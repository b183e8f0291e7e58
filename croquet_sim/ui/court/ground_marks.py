"""Shows the ground on the editor's lawn: arrows that point downhill, and the place that is too steep."""

import numpy as np

from croquet_sim.croquet.court_checks import too_steep
from croquet_sim.physics.court import Court
from croquet_sim.physics.ground import steepest
from croquet_sim.physics.turf import Turf
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.camera import Camera

_APART = 27  # units
_LONGEST = 24  # units, on the steepest slope that the lawn's speed allows
_LEAST_SLOPE = 0.0005
_BARBS = (-3.5 + 2.5j, 0j, -3.5 - 2.5j)  # units
_ARROW = "#E4F2CC"


def draw_downhill(ui: Ui, camera: Camera, court: Court) -> None:
    """Draw arrows that are longer where the ground is steeper, and red where it is too steep."""
    counts = (max(round(side * camera.zoom / _APART), 1) for side in (court.length, court.width))
    x, y = ((np.arange(count) + 0.5) / count - 0.5 for count in counts)
    spots = (x[:, None] * court.length + 1j * y * court.width).ravel()
    limit = Turf.of(court.plummers).steepest
    for spot, uphill in zip(spots.tolist(), np.asarray(court.ground.gradient(spots)).tolist(), strict=True):
        if (slope := abs(uphill)) > _LEAST_SLOPE:
            middle, way = complex(*camera.point(spot)), -uphill.conjugate() / slope
            half = way * (2 + (_LONGEST / 2 - 2) * min(slope / limit, 1))
            for line in ((middle - half, middle + half), [middle + half + way * barb for barb in _BARBS]):
                ui.line([(at.real, at.imag) for at in line], theme.CORAL if slope > limit else _ARROW)


def draw_too_steep(ui: Ui, camera: Camera, court: Court) -> None:
    if cause := too_steep(court, court.plummers):
        spot = steepest(court.ground, court.length, court.width).at
        x, y = camera.point(spot)
        ui.circle((x, y), 12, theme.INK, 7)
        ui.circle((x, y), 10.5, theme.CORAL, 4)
        nearest = min((hump.at for hump in court.ground.humps), key=lambda at: abs(at - spot), default=spot)
        at = (max(x, camera.view.left + 110), y + (28 if nearest.imag > spot.imag else -28))  # off its handle
        ui.pill(ui.say("court.ground.too_steep", **cause.values), at, theme.CORAL, theme.INK, size=13)
