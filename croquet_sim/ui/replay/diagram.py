"""Draws a reviewed stroke on the lawn: as it was chosen, the better one, and what follows from either."""

from typing import NamedTuple

from croquet_sim.common.text import Phrase, capital
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.physics.motion import polyline
from croquet_sim.review.strokes import NOTABLE, StrokeReview
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.canvas import pill_size
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn import marks
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.framing import HIGH, Subject
from croquet_sim.ui.lawn.labels import Labels
from croquet_sim.ui.lawn.pieces import Pieces

_DEMONSTRATION_COLOURS = {"threat": theme.CORAL, "chance": theme.MINT, "blocked": theme.MINT}
_CLOSEST = 300.0  # units for each metre of lawn


class Line(NamedTuple):
    """One stroke, or two in a row, with its label."""

    strokes: tuple[Stroke, ...]
    label: Phrase
    colour: str
    is_demonstration: bool = False

    def paths(self) -> list[tuple[str, list[complex]]]:
        """Return the way of each ball that moves, the striker's first."""
        ways = (
            (ball, polyline(stroke.shot.motion[ball]))
            for stroke in self.strokes
            if stroke.shot
            for ball in sorted(stroke.shot.motion, key=lambda ball: ball != stroke.striker)
        )
        return [(ball, list(way)) for ball, way in ways if len(way) > 1]


def lines_of(stroke: Stroke, review: StrokeReview) -> list[Line]:
    """Return what there is to show, in the order in which it is watched."""
    real = Line((stroke,), Phrase("review.screen.path.real"), theme.GOLD)
    aimed = review.aimed and Line((review.aimed,), Phrase("review.screen.path.aimed"), theme.GOLD)
    if review.is_mistake:
        lines = [aimed or real]
    elif aimed and review.luck <= -NOTABLE:
        lines = [real._replace(colour=theme.VIOLET), aimed]
    else:
        lines = [real]
    if review.is_mistake and review.better_played:
        lines.append(Line((review.better_played,), Phrase("review.screen.path.better"), theme.SKY))
    if review.idea and (demonstration := review.idea.demonstration):
        line = Line(
            demonstration.strokes,
            demonstration.label,
            _DEMONSTRATION_COLOURS[demonstration.kind],
            is_demonstration=True,
        )
        lines.insert(len(lines) if demonstration.follows_better else 1, line)
    return [line for line in lines if line.paths()]


class Diagram:
    """The balls lie as they did before the stroke."""

    def __init__(self, stroke: Stroke, review: StrokeReview) -> None:
        self.stroke, self.review, self.lines = stroke, review, lines_of(stroke, review)
        self._paths = [line.paths() for line in self.lines]
        self._spots = stroke.shot.positions(0) if stroke.shot else stroke.before.spots()
        self._due = stroke.before.next_point(stroke.striker) if stroke.striker else None
        on_paths = [spot for paths in self._paths for _, way in paths for spot in way]
        self.subject = Subject(on_paths or [*self._spots.values(), 0j], pitch=HIGH, closest=_CLOSEST)

    def draw(self, ui: Ui, camera: Camera) -> None:
        position = self.stroke.before
        for line, paths in zip(self.lines, self._paths, strict=True):
            for ball, way in paths:
                if line.is_demonstration:
                    ui.dashes(camera.path(way), line.colour, 3, 5, 9)
                else:
                    ui.ribbon(camera.path(way), line.colour, 4 if ball == self.stroke.striker else 2.5, 0.85)
                    marks.draw_stop(ui, camera, position.court, way[-1], line.colour)
        Pieces(position, self._spots, self._due).draw(ui, camera)
        self._draw_labels(ui, camera)

    def _draw_labels(self, ui: Ui, camera: Camera) -> None:
        ways = [paths[0][1] for paths in self._paths]
        labels = Labels(
            ui, camera, self.stroke.before.court, [*self._spots.values(), *(way[-1] for way in ways)]
        )
        for way in ways:
            labels.avoid(camera.path(way))
        for line, way in zip(self.lines, ways, strict=True):
            text = capital(ui.say.words(line.label))
            place = labels.beside_ball(way[0] if line.is_demonstration else way[-1], pill_size(text, 13))
            ui.pill(text, place.center, line.colour, theme.INK, size=13)
