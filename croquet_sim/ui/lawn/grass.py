"""A map of the grass is baked from above, and each row of the view is read from a line across it."""

import functools
import math
import random
from collections.abc import Iterator

import numpy as np
import pygame
from numpy.typing import NDArray

from croquet_sim.physics.court import Court
from croquet_sim.ui.kit.canvas import Canvas
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.garden import GardenStyle, garden_of
from croquet_sim.ui.lawn.relief import relief

_TEXELS = 64  # to the metre
_COARSE = 4  # times fewer, for what has no sharp edge
_BEYOND = 5.0  # m that the map reaches past the lines; further off, its edge is repeated
_MOWN = 0.45  # m past the lines
_STRIPE = 0.69  # m
_USUAL_LIGHT = 122  # of 255
_HAZES = 24  # steps
_HAZE_DEPTH = 26.0  # m at which the grass has faded by half
_FRACTION = 12  # bits of a fixed-point number
_BAND = 48_000  # px that are worked on together, which fit the processor's cache
_BLADE = 0.024  # m high
_TUFTS = 1.5  # to each square of one blade's height on the screen


def _noise(shape: tuple[int, ...], cell: float, seed: int) -> NDArray[np.float32]:
    """Return smooth noise from about -1 to 1, in blobs `cell` texels across."""
    cells = (int(shape[0] / cell) + 2, int(shape[1] / cell) + 2)
    coarse = np.random.default_rng(seed).integers(0, 256, cells)
    return np.asarray(_resized(coarse, shape) / np.float32(127.5) - 1, np.float32)


def _resized(levels: NDArray[np.generic], shape: tuple[int, ...]) -> NDArray[np.uint8]:
    """Return levels from 0 to 255, smoothly stretched to another shape."""
    small = pygame.Surface(levels.shape, depth=32)
    pygame.surfarray.blit_array(small, levels.astype(np.uint32))
    return pygame.surfarray.array_blue(pygame.transform.smoothscale(small, shape))


def _axes(court: Court, texels: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Return the x of each column of the map, as a column, and the y of each row."""
    halves = (math.ceil(side / 2 + _BEYOND) for side in (court.length, court.width))
    x, y = ((np.arange(2 * half * texels, dtype=np.float32) + 0.5) / texels - half for half in halves)
    return x[:, None], y[None, :]


@functools.lru_cache(maxsize=6)
def light_map(court: Court) -> NDArray[np.uint8]:
    """Return the light on the grass, by x and y: patches, shade, wear, the lie of the ground and stripes."""
    x, y = _axes(court, _TEXELS)
    light = _resized(np.clip(_slow_light(court), 20, 235), (x.size, y.size)).astype(np.int16)
    edge = np.minimum(court.length / 2 - np.abs(x), court.width / 2 - np.abs(y)) + _MOWN
    stripes = np.clip(24 * np.sin(np.pi * x / _STRIPE), -1, 1)
    light += np.where(edge > 0, (8 * stripes).astype(np.int16), np.int16(-15))
    light += np.random.default_rng(0).integers(-2, 3, light.shape, np.int16)
    light[[0, -1], :] = light[:, [0, -1]] = _USUAL_LIGHT - 15
    return np.ascontiguousarray(light.astype(np.uint8))


def _slow_light(court: Court) -> NDArray[np.float32]:
    texels, garden = _TEXELS // _COARSE, garden_of(court)
    x, y = _axes(court, texels)
    spots, shape = x + 1j * y, (x.size, y.size)
    light = 7 * _noise(shape, 30, 1) + 4 * _noise(shape, 7, 2) + 3 * _noise(shape, 2, 3)
    light += relief(court, spots, garden.shadow)

    def near(centre: complex, reach: float) -> tuple[slice, slice]:
        column, row = round((centre.real - x[0, 0]) * texels), round((centre.imag - y[0, 0]) * texels)
        step = round(reach * texels) + 1
        return slice(max(column - step, 0), max(column + step, 0)), slice(
            max(row - step, 0), max(row + step, 0)
        )

    for _, at in court.hoops:
        offset = spots[near(at, 1)] - at
        light[near(at, 1)] += 44 * np.exp(-((offset.real / 0.33) ** 2) - (offset.imag / 0.08) ** 2)
    if court.has_mousetrap:
        light[near(0j, 1)] += 36 * np.exp(-((np.abs(spots[near(0j, 1)]) / 0.22) ** 2))
    shade, leaves = np.zeros(shape, np.float32), 0.3 * _noise(shape, 2.5, 4) + 0.25 * _noise(shape, 6, 5)
    for _, at, height in garden.ornaments:
        centre, radius = at + garden.shadow * height * 0.5, min(0.42 * height + 0.2, 1.7)
        area = near(centre, 1.6 * radius)
        cover = 1 - np.abs(spots[area] - centre) / radius + leaves[area]
        shade[area] = np.maximum(shade[area], np.clip(4 * cover, 0, 1))
    inside = np.minimum(x[-1, 0] - np.abs(x), y[0, -1] - np.abs(y))  # m from the map's edge
    return np.asarray(_USUAL_LIGHT + (light - 34 * shade) * np.clip(inside, 0, 1), np.float32)


@functools.lru_cache(maxsize=8)
def _colours(grass: tuple[str, ...], haze: str) -> NDArray[np.uint32]:
    """Return the pixel for each depth of haze and each level of light, in one row."""
    stops = np.array([pygame.Color(colour)[:3] for colour in grass])
    levels = np.linspace(0, 255, len(grass))
    ramp = np.stack([np.interp(np.arange(256), levels, channel) for channel in stops.T], axis=-1)
    share = np.linspace(0, 1, _HAZES)[:, None, None]
    red, green, blue = (
        np.rint(ramp * (1 - share) + np.array(pygame.Color(haze)[:3]) * share).astype(np.uint32).T
    )
    return np.ascontiguousarray((red << 16 | green << 8 | blue).T).ravel()


def shade_colour(garden: GardenStyle) -> str:
    """Return the colour of a thin shadow on this grass."""
    return f"#{_colours(garden.grass, garden.haze)[_USUAL_LIGHT - 52]:06X}"


def painting_grass(canvas: Canvas, camera: Camera, court: Court) -> Iterator[None]:
    """Paint all that is below the horizon, a band at a time. The camera's view is the whole canvas."""
    light, garden = light_map(court), garden_of(court)
    colours, (wide, high) = _colours(garden.grass, garden.haze), canvas.surface.size
    first = min(max(math.floor(camera.horizon * canvas.scale), 0), high)
    starts, steps, hazes = _row_lines(camera, np.arange(first, high), canvas.scale, light.shape)
    columns, rows = np.arange(wide, dtype=np.int32), max(_BAND // wide, 1)
    for top in range(0, high - first, rows):
        band = slice(top, top + rows)
        x, y = (_texels(starts[axis, band], steps[axis, band], columns, light.shape[axis]) for axis in (0, 1))
        x *= light.shape[1]
        x += y
        levels = np.take(light, x, mode="wrap") + hazes[band]
        pixels = pygame.surfarray.pixels2d(canvas.surface).T[first + top : first + top + rows]
        np.take(colours, levels, out=pixels, mode="wrap")
        del pixels  # which locks the surface
        yield


def _texels(
    starts: NDArray[np.int32], steps: NDArray[np.int32], columns: NDArray[np.int32], size: int
) -> NDArray[np.int32]:
    texels = steps * columns
    texels += starts
    texels >>= _FRACTION
    ends = texels[:, :: max(len(columns) - 1, 1)]
    return texels if ends.min() >= 0 and ends.max() < size else np.clip(texels, 0, size - 1, out=texels)


def _row_lines(
    camera: Camera, rows: NDArray[np.intp], scale: float, shape: tuple[int, ...]
) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.int32]]:
    """Return each row's first texel and its step to the next pixel's, in fixed point, and then its haze."""
    cos, sin = camera.tilt.real, camera.tilt.imag
    up = (camera.view.centery - (rows[:, None] + 0.5) / scale) / camera.focal
    ahead = np.minimum(up * camera.distance / np.maximum(sin - up * cos, 1e-6), 200.0)
    depth = camera.distance + ahead * cos
    step = depth / (camera.focal * scale) * camera.ahead * -1j
    start = camera.centre + ahead * camera.ahead + step * (0.5 - camera.view.centerx * scale)
    start = start * _TEXELS + complex(shape[0], shape[1]) / 2
    starts, steps = (np.stack([z.real, z.imag]) * (1 << _FRACTION) for z in (start, step * _TEXELS))
    far = np.maximum(depth * cos - 3, 0)
    hazes = np.rint((_HAZES - 1) * far / (far + _HAZE_DEPTH)) * 256
    return starts.astype(np.int32), np.rint(steps).astype(np.int32), hazes.astype(np.int32)


def painting_blades(canvas: Canvas, camera: Camera) -> Iterator[None]:
    """Scatter tufts over the grass, for as far as they can be seen, a band at a time."""
    rng, (wide, high) = np.random.default_rng(0), canvas.surface.size
    bottom = high + 12
    while bottom > 0:
        scale = camera.scale(camera.spot((camera.view.centerx, bottom / canvas.scale))) * canvas.scale
        tall = round(_BLADE * scale * (0.55 + 0.45 * camera.tilt.real))
        if tall < 2 or bottom / canvas.scale < camera.horizon + 30:
            return
        band, tufts = min(max(tall**2, 8), 48), _tufts(min(tall, 40))
        count = round(_TUFTS * wide * band / (tall + 5) ** 2)
        kinds = rng.integers(len(tufts), size=count).tolist()
        places = rng.integers((-tall, bottom - band - tall), (wide, bottom - tall), (count, 2)).tolist()
        canvas.surface.fblits([(tufts[kind], place) for kind, place in zip(kinds, places, strict=True)])
        bottom -= band
        yield


@functools.cache
def _tufts(tall: int) -> list[pygame.Surface]:
    """Return small pictures of three blades each, some light and some dark."""
    rng, tufts = random.Random(tall), []
    for index in range(8):
        colour = (226, 246, 160) if index % 2 else (14, 52, 22)
        tuft = pygame.Surface((4 * (tall + 2), 4 * (tall + 1)), pygame.SRCALPHA)
        tuft.fill((*colour, 0))
        for _ in range(3):
            x, lean, length = rng.uniform(0.25, 0.75) * tuft.width, rng.uniform(-1, 1), rng.uniform(2.4, 4)
            half, foot = 1.6 + tall / 10, tuft.height - 1
            blade = ((x - half, foot), (x + half, foot), (x + lean * tall, foot - length * tall))
            pygame.draw.polygon(tuft, (*colour, 30 if index % 2 else 36), blade)
        tufts.append(pygame.transform.smoothscale(tuft, (tall + 2, tall + 1)))
    return tufts
