"""A host's portrait, and the bubble in which the host speaks."""

import functools
import re

from pygame import FRect

from croquet_sim.tour.hosts import GardenHost, Mood
from croquet_sim.ui.kit import art, fonts, theme
from croquet_sim.ui.kit.canvas import Canvas, Point

_DISC, _REACH = 50, 60  # in the drawing's units; ears and horns stand out of the disc
_LEADING = 1.3
_FACE = re.compile(r'<g id="(\w+)"[^>]*>')


@functools.cache
def _shapes(portrait: str, mood: Mood) -> str:
    """A portrait has a group for each mood, with the mood as its `id`."""
    drawing = art.shapes("hosts", f"{portrait}.svg")
    return _FACE.sub(lambda face: "<g>" if face[1] == mood else '<g display="none">', drawing)


def draw_portrait(
    canvas: Canvas, host: GardenHost, centre: Point, radius: float, mood: Mood = "calm"
) -> None:
    canvas.circle(centre, 1.04 * radius + 1, theme.TEXT)
    canvas.sprite(_shapes(host.portrait, mood), centre, _REACH, size=radius / _DISC)


def draw_speech(canvas: Canvas, rect: FRect, text: str, size: float) -> None:
    """Draw a bubble whose tail points to the left."""
    left, y = rect.left + 1, rect.centery
    canvas.polygon([(left, y - 0.5 * size), (left - 0.7 * size, y), (left, y + 0.5 * size)], theme.TEXT)
    canvas.box(rect, theme.TEXT, radius=size)
    draw_centred(canvas, rect.inflate(-1.6 * size, -6), text, size, theme.INK)


def draw_centred(
    canvas: Canvas, rect: FRect, text: str, size: float, colour: str, bold: bool = False
) -> None:
    """Draw a paragraph halfway down a rectangle."""
    tall = min(len(fonts.wrap(text, size, rect.w, bold)) * size * _LEADING, rect.h)
    canvas.paragraph(text, rect.inflate(0, tall - rect.h), size, colour, bold=bold, leading=_LEADING)
