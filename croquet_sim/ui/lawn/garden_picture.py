"""Still pictures of a court in its garden.

Baking a new lawn and its scenery takes many frames, nearly all of it in numpy and SDL, so a thread does it.
"""

import dataclasses
import functools
import math
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import FRect

from croquet_sim.croquet.files.court import standard_court
from croquet_sim.physics.court import Court
from croquet_sim.physics.plane import heading
from croquet_sim.referee.position import opening_position
from croquet_sim.ui.kit import art, theme
from croquet_sim.ui.kit.canvas import Canvas
from croquet_sim.ui.lawn.background import Background
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.pieces import Pieces

_PAINTER = ThreadPoolExecutor(1, "garden-picture")
_LEAST_WIDTH = 900  # units; a smaller picture is reduced from this, which keeps its wires fine
_BACKDROP_WIDTHS = (1280, 1920, 2560)  # px; only a few, or resizing would queue a painting for each frame
_backdrop: deque[tuple[Court, pygame.Surface]] = deque(maxlen=1)  # that was shown last
_DETAIL = 0.4
_YAW = 12.0  # degrees
_EYE = 0.8  # m above the lawn
_HORIZON = 0.12  # of the height, above the middle
_BALLS = {"red": 3.0 - 0.5j, "black": 3.7 - 1.1j}  # m ahead of the eye, and to its left


def draw_garden(canvas: Canvas, rect: FRect, court: Court, radius: float = theme.RADIUS) -> None:
    """Draw the view down the lawn, with round corners. Until it has been painted, plain grass stands in."""
    area = canvas.pixels(rect)
    if not area.colliderect(canvas.surface.get_clip()):
        return
    painting = _view_of(court, area.size, radius * canvas.scale)
    if painting.done() or not canvas.has_next_frame:
        canvas.blit(painting.result(), area.topleft)
    else:
        canvas.box(rect, theme.GRASS, radius=radius)
        canvas.ask_for_frame()


def draw_backdrop(canvas: Canvas, court: Court | None = None) -> None:
    """Fill the window with a garden. The last one stays until this is painted, or if none is given."""
    court = court or (_backdrop[0][0] if _backdrop else standard_court())
    width = next((each for each in _BACKDROP_WIDTHS if each >= canvas.surface.width), _BACKDROP_WIDTHS[-1])
    painting = _view_of(court, (width, width * theme.HEIGHT // theme.WIDTH), 0)
    if painting.done() or not canvas.has_next_frame:
        _backdrop.append((court, painting.result()))
    else:
        canvas.ask_for_frame()
    if _backdrop:
        canvas.blit(_covering(_backdrop[0][1], canvas.surface.size), (0, 0))
    else:
        canvas.fill(canvas.rect, theme.GRASS)


@functools.lru_cache(maxsize=1)
def _covering(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Return the middle of a picture, scaled to this size and opaque."""
    middle = pygame.Rect((0, 0), size).fit(picture.get_rect())
    opaque = pygame.Surface(size, depth=32)
    opaque.blit(pygame.transform.smoothscale(picture.subsurface(middle), size))
    return opaque


@functools.lru_cache(maxsize=24)
def _view_of(court: Court, size: tuple[int, int], radius: float) -> Future[pygame.Surface]:
    return _PAINTER.submit(_paint_view, court, size, radius)


def _paint_view(court: Court, size: tuple[int, int], radius: float) -> pygame.Surface:
    times = max(_LEAST_WIDTH / size[0], 1)
    camera, balls = _viewpoint(court, FRect(0, 0, round(size[0] * times), round(size[1] * times)))
    canvas = Canvas(_paint_background(court, camera, 1.0))
    Pieces(opening_position(court), balls).draw(canvas, camera)
    picture = art.rounded_box(size, radius, theme.WHITE, None, 0, 1).copy()
    picture.blit(pygame.transform.smoothscale(canvas.surface, size), special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _viewpoint(court: Court, view: FRect) -> tuple[Camera, dict[str, complex]]:
    """Return a camera that stands on the lawn and looks to the east end, and the spots of two balls."""
    eye = complex(court.length / 2 - min(0.8 * court.length, 8.6), -0.25 * min(court.width, 6))
    focal, ahead = Camera(view, 0j, 1).focal, heading(_YAW)
    pitch = math.atan2(_HORIZON * view.h, focal)
    centre, zoom = eye + ahead * _EYE / math.tan(pitch), focal * math.sin(pitch) / _EYE
    balls = {ball: eye + ahead * offset for ball, offset in _BALLS.items()}
    return (
        Camera(view, centre, zoom, _YAW, math.degrees(pitch)),
        {ball: at for ball, at in balls.items() if court.contains(at) and not court.obstacle(at, {})},
    )


def _paint_background(court: Court, camera: Camera, scale: float) -> pygame.Surface:
    canvas = Canvas(pygame.Surface([round(side * scale) for side in camera.view.size], depth=32), scale)
    Background(court, detail=_DETAIL).draw(canvas, dataclasses.replace(camera, view=canvas.rect))
    return canvas.surface


class ChangingBackground:
    """The background of a court that is being edited. It is painted again whenever the changes pause."""

    def __init__(self) -> None:
        self._wanted: tuple[Court, Camera, float] | None = None  # in the last frame
        self._begun: object = None
        self._painting: Future[pygame.Surface] | None = None
        self._shown: pygame.Surface | None = None

    def draw(self, canvas: Canvas, camera: Camera, court: Court) -> None:
        if self._painting and self._painting.done():
            self._shown, self._painting = self._painting.result(), None
        wanted = court, camera, canvas.scale
        if not self._painting and wanted == self._wanted != self._begun:
            self._begun, self._painting = wanted, _PAINTER.submit(_paint_background, *wanted)
        self._wanted = wanted
        if self._painting or wanted != self._begun:
            canvas.ask_for_frame()
        area = canvas.pixels(camera.view)
        if self._shown and self._shown.size == area.size:
            canvas.blit(self._shown, area.topleft)
        else:
            canvas.fill(camera.view, theme.GRASS)
