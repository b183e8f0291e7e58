"""A stroke is exported as a GIF, or its paths as a PNG. Neither needs a display."""

import io
import itertools
import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from pygame import FRect

from croquet_sim.common.incremental import Work
from croquet_sim.common.text import Catalogue
from croquet_sim.common.write_queue import WRITES
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.referee.position import TEAM
from croquet_sim.referee.words import account
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.canvas import Align, Canvas
from croquet_sim.ui.lawn.background import Background
from croquet_sim.ui.lawn.balls import draw_ball_on_panel
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.framing import LOW
from croquet_sim.ui.lawn.rig import CameraRig
from croquet_sim.ui.lawn.scoreboard import player_name
from croquet_sim.ui.lawn.show import StrokeShow
from croquet_sim.ui.replay.wording import attempt
from croquet_sim.ui.shell.ball_styles import PlayersByBall

WIDTH, LAWN_HEIGHT, NAMES_HEIGHT = 720, 352, 34  # units; pixels in a GIF
PNG_SCALE = 2
FRAME = 40  # ms; a GIF counts in hundredths of a second
FIRST_HOLD, LAST_HOLD = 600, 2500  # ms
_CLOSEST = 280.0  # units to the metre
_TEXT_SIZE, _TEXT_LEFT, _PAD = 14, 56, 12
_ALIGN: dict[int, Align] = {1: "left", -1: "right"}
_UNCHANGED = 255  # the transparent index: the last frame shows through
_STILL_COLOURS = 100  # of the palette; these go by area, and the rest by variety
_SAMPLES = 8  # frames from which the palette is chosen


class _StrokeRenderer:
    """Draws any instant of a stroke, with the players over it and a caption under it."""

    def __init__(
        self, stroke: Stroke, say: Catalogue, ball_players: PlayersByBall, scale: float = 1.0
    ) -> None:
        self._ball_players, top = ball_players, NAMES_HEIGHT if ball_players else 0
        self.show, self._say = StrokeShow(stroke), say
        self._captions = attempt(say, stroke), account(say, stroke.ruling, keys=False)
        room = WIDTH - _TEXT_LEFT - _PAD
        lines = max(len(fonts.wrap(text, _TEXT_SIZE, room)) for text in self._captions)
        self._text = FRect(_TEXT_LEFT, top + LAWN_HEIGHT + _PAD, room, max(lines, 2) * 20)
        size = (WIDTH * scale, (self._text.bottom + _PAD) * scale)
        self._canvas = Canvas(pygame.Surface(size, depth=32), scale)
        self._background = Background(stroke.before.court, blades=scale > 1)
        self._view = FRect(0, top, WIDTH, LAWN_HEIGHT)

    def cameras(self, times: Sequence[float]) -> list[Camera]:
        """Return the camera at each of these times. It starts on the whole stroke, and then follows it."""
        rig, cameras = CameraRig(self.show.stroke.before.court), []
        rig.look_at(self.show.whole()._replace(pitch=LOW, closest=_CLOSEST))
        rig.set_view(self._view, self._view.inflate(-40, -40))
        for before, time in itertools.pairwise([times[0], *times]):
            self.show.time = time
            if time > before:
                rig.look_at(self.show.remainder()._replace(pitch=LOW, closest=_CLOSEST))
                rig.update(time - before)
            cameras.append(rig.camera)
        return cameras

    def picture(self, time: float, camera: Camera) -> Image.Image:
        canvas, self.show.time = self._canvas, time
        canvas.fill(canvas.rect, theme.INK)
        with canvas.clipped(camera.view):
            self._background.draw(canvas, camera)
            self.show.draw(canvas, camera, self._say)
        self._draw_names()
        if self.show.stroke.striker:
            draw_ball_on_panel(canvas, self.show.stroke.striker, (_TEXT_LEFT / 2, self._text.centery), 14)
        caption = self._captions[self.show.ruled]
        high = 20 * len(fonts.wrap(caption, _TEXT_SIZE, self._text.w))
        canvas.paragraph(caption, self._text.inflate(0, high - self._text.h), _TEXT_SIZE)
        return Image.frombytes("RGB", canvas.surface.size, pygame.image.tobytes(canvas.surface, "RGB"))

    def _draw_names(self) -> None:
        """Draw each player's ball and name: red's team from the left, and black's from the right."""
        balls = [ball for ball in self.show.stroke.before.balls if self._ball_players]
        for ball in balls:
            room, y = (WIDTH - 2 * _PAD) / len(balls), NAMES_HEIGHT / 2
            inward = _PAD + room * (balls.index(ball) // 2)
            way, edge = (1, inward) if TEAM[ball] == "red" else (-1, WIDTH - inward)
            draw_ball_on_panel(self._canvas, ball, (edge + 10 * way, y), 10)
            colour = theme.GOLD if ball == self.show.stroke.striker else theme.TEXT
            name, align = player_name(self._say, self._ball_players, ball), _ALIGN[way]
            self._canvas.text(name, (edge + 27 * way, y), 15, colour, bold=True, align=align, room=room - 35)


def exporting(
    stroke: Stroke, path: Path, say: Catalogue, ball_players: PlayersByBall | None = None
) -> Work[Path]:
    """Write the stroke as a PNG if the path ends in `.png`, and otherwise as a GIF. Return the path.

    The players of the `ball_players` are named over the lawn.
    """
    yield 0.0
    still = path.suffix.lower() == ".png"
    renderer = _StrokeRenderer(stroke, say, ball_players or {}, PNG_SCALE if still else 1)
    content = _png(renderer) if still else (yield from _gif(renderer))
    WRITES.write(path, content)
    return path


def _png(renderer: _StrokeRenderer) -> bytes:
    stream = io.BytesIO()
    (camera,) = renderer.cameras([renderer.show.end])
    renderer.picture(renderer.show.end, camera).save(stream, "PNG")
    return stream.getvalue()


def _gif(renderer: _StrokeRenderer) -> Work[bytes]:
    """Return the GIF. Each frame is encoded as it is drawn, and holds only the pixels that changed."""
    start, end = renderer.show.time, renderer.show.end
    times = [start + step * FRAME / 1000 for step in range(math.ceil((end - start) * 1000 / FRAME))] + [end]
    frames = list(zip(times, renderer.cameras(times), strict=True))
    palette = _palette(
        [renderer.picture(*frames[round(at)]) for at in np.linspace(0, len(frames) - 1, _SAMPLES)]
    )
    chunks: list[bytes] = []
    shown = None
    for number, (time, camera) in enumerate(frames):
        frame = renderer.picture(time, camera).quantize(palette=palette, dither=Image.Dither.NONE)
        pixels = np.asarray(frame)
        hold = LAST_HOLD if time == end else FRAME if number else FIRST_HOLD
        if shown is None:
            frame.putpalette(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
            chunks += GifImagePlugin.getheader(frame, info={"loop": 0})[0]
        patch, corner = (frame, (0, 0)) if shown is None else _changes(shown, pixels)
        chunks += GifImagePlugin.getdata(patch, corner, duration=hold, transparency=_UNCHANGED, disposal=1)
        shown = pixels
        yield (number + 1) / len(times)
    return b"".join([*chunks, b";"])


def _palette(samples: list[Image.Image]) -> Image.Image:
    """Return a palette chosen partly by variety. By area alone it would be all greens."""
    first = np.asarray(samples[0]).reshape(-1, 3)
    # Here each shade counts once, however much of the picture it covers.
    shades = (sample.point(lambda level: level & 0xF8 | 4).getcolors(32**3) or [] for sample in samples)
    rare = np.array(sorted({shade for counted in shades for _, shade in counted}), np.uint8)
    colours: list[int] = []
    for pixels, count in ((first, _STILL_COLOURS), (rare, _UNCHANGED - _STILL_COLOURS)):
        colours += (Image.fromarray(pixels[np.newaxis]).quantize(count).getpalette() or [])[: 3 * count]
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours)
    return palette


def _changes(shown: NDArray[np.uint8], pixels: NDArray[np.uint8]) -> tuple[Image.Image, tuple[int, int]]:
    """Return the smallest patch that turns one frame into the next, and its corner."""
    changed = shown != pixels
    box = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
    patch = Image.fromarray(np.where(changed, pixels, np.uint8(_UNCHANGED))).crop(box)
    return patch, box[:2]
