"""What is heard and what flashes during a stroke: knocks, the roll on the grass, and a point being made."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from croquet_sim.croquet.stroke import Stroke
from croquet_sim.physics.motion import segment_at
from croquet_sim.physics.plane import heading
from croquet_sim.physics.shot import Shot
from croquet_sim.referee.findings import Kind
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.canvas import Canvas
from croquet_sim.ui.lawn import marks
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.headline import headline
from croquet_sim.ui.shell.sound import loudness
from croquet_sim.ui.shell.synthesis import ROLL_EVERY, Sound

_IMPACTS: dict[str, Sound] = {"ball": "ball", "leg": "leg", "peg": "peg"}
_GAINS: tuple[Sound, ...] = ("point", "roquet", "staked")
_KNOCK, _BURST = 0.22, 0.8  # s for which each is seen
_SPARKS = 18
_FASTEST_ROLL = 3.0  # m/s, from which it gets no louder


class SoundCue(NamedTuple):
    time: float
    sound: Sound
    level: float
    at: complex

    @property
    def is_gain(self) -> bool:
        return self.sound in _GAINS


def cues_of(stroke: Stroke) -> list[SoundCue]:
    if not (shot := stroke.shot):
        return []
    cues = [
        SoundCue(0.0, "mallet", loudness(stroke.swing.speed), shot.motion[stroke.striker][0].at),
        *_rolling(shot),
    ]
    for event in shot.events:
        if event.kind in _IMPACTS and event.speed > 0.05:
            cues.append(
                SoundCue(
                    event.t, _IMPACTS[event.kind], loudness(event.speed), shot.positions(event.t)[event.ball]
                )
            )
    gains, main = list(_gains(stroke, shot)), headline(stroke.ruling)
    if main and not gains and main.finding.kind.severity in ("gain", "loss", "foul"):
        sound: Sound = "point" if main.finding.kind.severity == "gain" else "fault"
        cues.append(
            SoundCue(
                shot.duration, sound, 1.0, shot.positions(shot.duration).get(main.finding.ball, cues[0].at)
            )
        )
    return cues + gains


def _rolling(shot: Shot) -> Iterator[SoundCue]:
    """Yield overlapping rustles, so that the sound stops by itself if the stroke is skipped."""
    for step in range(int(shot.duration / ROLL_EVERY)):
        time = step * ROLL_EVERY + 0.01
        speed = max(abs(segment_at(path, time).velocity_at(time)) for path in shot.motion.values())
        yield SoundCue(time, "roll", math.sqrt(min(speed / _FASTEST_ROLL, 1)), 0j)


def _gains(stroke: Stroke, shot: Shot) -> Iterator[SoundCue]:
    """Yield each point, roquet and staking that the referee allowed, at the instant when it was made."""
    for ball, state in stroke.before.balls.items():
        for point in stroke.before.route(ball).points[state.made : stroke.after.balls[ball].made]:
            kind, name = ("cross", point.gate) if point.number else ("peg", point.name)
            times = [
                each.t for each in shot.events if (each.kind, each.ball, each.other) == (kind, ball, name)
            ]
            yield from (SoundCue(time, "point", 1.0, point.at) for time in times[-1:])
    for finding in stroke.ruling.findings:
        sound: Sound = "roquet" if finding.kind is Kind.ROQUET else "staked"
        if finding.kind is Kind.ROQUET or (finding.kind is Kind.STAKED and finding.ball != stroke.striker):
            kind = "ball" if sound == "roquet" else "peg"
            times = [each.t for each in shot.events if (each.kind, each.ball) == (kind, finding.ball)]
            yield from (SoundCue(time, sound, 1.0, shot.positions(time)[finding.ball]) for time in times[:1])


def draw_cue(canvas: Canvas, camera: Camera, cue: SoundCue, age: float) -> None:
    if cue.is_gain and 0 < age < _BURST:
        _draw_burst(canvas, camera, cue.at, age / _BURST)
    elif cue.sound in _IMPACTS and cue.level > 0.1 and 0 < age < _KNOCK:
        colour = theme.mix(theme.WHITE, theme.GRASS, age / _KNOCK)
        marks.draw_ring(canvas, camera, cue.at, 0.06 + 0.25 * cue.level * age / _KNOCK, colour, 1.5)


def _draw_burst(canvas: Canvas, camera: Camera, at: complex, share: float) -> None:
    """Draw a ring that spreads on the grass, and sparks that leap and fall."""
    if not camera.sees(at, 0.5):
        return
    spread, rng = 1 - (1 - share) ** 3, Random(0)
    marks.draw_ring(
        canvas, camera, at, 0.1 + 0.35 * spread, theme.mix(theme.GOLD, theme.GRASS, share**2), 4 - 3 * share
    )
    for spark in range(_SPARKS):
        spot = at + heading(360 * spark / _SPARKS) * rng.uniform(0.1, 0.38) * spread
        height = 0.1 + rng.uniform(0.5, 1.5) * share * (1 - 0.8 * share)
        radius = (1 - share) * max(rng.uniform(0.006, 0.013) * camera.scale(spot), 2.5)
        canvas.circle(camera.point(spot, height), radius, theme.GOLD if spark % 3 else theme.TEXT)
