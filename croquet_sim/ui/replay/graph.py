"""The graph of the chance of winning."""

import itertools
from collections.abc import Mapping, Sequence

import pygame
from pygame import FRect

from croquet_sim.referee.position import OTHER_TEAM
from croquet_sim.review.win_curve import ChanceChange
from croquet_sim.ui.kit import art, theme
from croquet_sim.ui.kit.canvas import Point
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.replay.playback import Playback

_RIM = 7  # units above 100% and under 0%, for the dots


def curve(shifts: Sequence[ChanceChange]) -> list[Point]:
    """Return the graph as (strokes played, chance), with a point wherever it crosses an even chance."""
    ends = (((index, shift.before), (index + 1, shift.after)) for index, shift in enumerate(shifts))
    corners = [point for point, _ in itertools.groupby(itertools.chain.from_iterable(ends))]
    points: list[Point] = list(corners[:1])
    for (x, y), (next_x, next_y) in itertools.pairwise(corners):
        if (y - 0.5) * (next_y - 0.5) < 0:
            points.append((x + (next_x - x) * (0.5 - y) / (next_y - y), 0.5))
        points.append((next_x, next_y))
    return points


class ChanceGraph:
    """Shows the chance of one team. The curve is painted once for each size."""

    def __init__(self, playback: Playback, team: str) -> None:
        self._playback, self._team = playback, team
        self._picture = pygame.Surface((0, 0), depth=32)

    def draw(
        self, ui: Ui, rect: FRect, course: Sequence[ChanceChange] | None, dots: Mapping[int, str]
    ) -> None:
        """`course` is None until it is known, and `dots` gives some strokes a dot of a colour."""
        playback, count = self._playback, len(self._playback.takes)
        plot, cell = rect.inflate(0, -2 * _RIM), rect.w / count
        ui.box(rect.inflate(16, 0), theme.WELL, radius=8)
        ui.fill(FRect(rect.left + playback.index * cell, rect.top, max(cell, 2), rect.h), theme.LIT)
        ui.fill(FRect(plot.left, plot.centery, plot.w, 1), theme.LINE)
        if course is None:
            return

        def index_at(at: Point) -> int:
            return min(max(int((at[0] - rect.left) / cell), 0), count - 1)

        was, now = course[pointed := index_at(ui.pointer)].seen_by(self._team)
        tip = ui.say("review.screen.graph_tip", n=pointed + 1, was=was, now=now)
        ui.control(Control("graph", rect, tip=tip, drag=lambda at: playback.stop_at(index_at(at))))
        if self._picture.size != (pixels := ui.pixels(rect)).size:
            self._picture = self._paint(course, pixels.size, ui.scale)
        ui.surface.blit(self._picture, pixels)
        for index, colour in dots.items():
            height = sum(course[index].seen_by(self._team)) / 2
            at = plot.left + (index + 0.5) * cell, plot.bottom - height * plot.h
            ui.circle(at, 7, theme.WELL)
            ui.circle(at, 5, colour)

    def _paint(self, course: Sequence[ChanceChange], size: tuple[int, int], scale: float) -> pygame.Surface:
        points = curve([shift.seen_by(self._team) for shift in course])
        step, high = size[0] / len(course), size[1] - 2 * _RIM * scale

        def listed(way: Sequence[Point]) -> str:
            return " ".join(f"{x * step:.1f},{_RIM * scale + (1 - y) * high:.1f}" for x, y in way)

        shapes = ""
        for team, bound in ((self._team, max), (OTHER_TEAM[self._team], min)):
            lead = [(0, 0.5), *((x, bound(y, 0.5)) for x, y in points), (len(course), 0.5)]
            shapes += f'<polygon points="{listed(lead)}" fill="{theme.BALLS_ON_DARK[team]}" opacity="0.4"/>'
        pen = f'fill="none" stroke="{theme.TEXT}" stroke-width="{1.8 * scale}"'
        return art.rasterise(art.document(f'{shapes}<polyline points="{listed(points)}" {pen}/>', size), size)
