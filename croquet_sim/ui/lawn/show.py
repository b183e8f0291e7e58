"""A stroke is animated in three parts: the swing, the roll, and the referee moving balls afterwards.

The stroke has been played whole beforehand, so the frame rate never touches the result.
"""

import functools
import itertools
import math

from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.croquet.witness.report import judge_report
from croquet_sim.physics.motion import polyline, position_at, segment_at
from croquet_sim.physics.plane import bearing, heading
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.words import citation
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.canvas import Canvas
from croquet_sim.ui.lawn import effects, marks, sketch
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.framing import LOW, WATCHING, Subject
from croquet_sim.ui.lawn.headline import headline
from croquet_sim.ui.lawn.labels import Labels, state_tags
from croquet_sim.ui.lawn.mallet import AT_REST, Mallet
from croquet_sim.ui.lawn.pieces import Pieces
from croquet_sim.ui.shell.sound import Sounds

SWING = 0.35  # s before the mallet meets the ball
_FOLLOW_THROUGH = 0.45  # s
_PAUSE, _GLIDE = 0.25, 0.6  # s, after the balls stop
_BOW = 0.25j  # how far a ball that is carried strays from the straight way
_ARROWHEAD = f'<path d="M4 0L-7-6V6Z" fill="{theme.GOLD}"/>'
_MOVES = (Kind.PUT_BACK, Kind.MOVED_ASIDE, Kind.OUT)
_BACKSWING = 0.4  # m that the camera keeps in view behind the ball
_ROUND_THE_END = 0.35  # m that it keeps in view round where the striker stops
_LOOK_AGAIN = 0.5  # s between the camera's looks at what is left of the stroke


class StrokeShow:
    """Animates a stroke. `time` runs from `-SWING` to `end`, is 0 at the strike, and may be set freely."""

    def __init__(self, stroke: Stroke) -> None:
        self.stroke, self.shot = stroke, stroke.shot
        self._court = stroke.before.court
        self._sketch = judge_report(stroke.before, stroke.told).lawn if stroke.told else None
        self.rolled = self.shot.duration if self.shot else 0.0
        self._stops = {ball: self.shot.end(ball) for ball in self.shot.motion} if self.shot else {}
        self._after = stroke.after.spots()
        self._carried = [ball for ball, stop in self._stops.items() if self._after.get(ball) != stop]
        self._moved = {ball: path for ball, path in self.shot.motion.items() if path[1:]} if self.shot else {}
        self.time = -SWING if self.shot else 0.0
        self.end = self.rolled + (_PAUSE + _GLIDE if self._carried else _PAUSE if self.shot else 0)

    @property
    def finished(self) -> bool:
        return self.time >= self.end

    @property
    def ruled(self) -> bool:
        return self.time >= self.rolled

    @property
    def has_gained(self) -> bool:
        """Return whether all that the stroke gains has been seen to happen."""
        return self.time >= max((cue.time for cue in self._cues if cue.is_gain), default=self.rolled)

    @functools.cached_property
    def _cues(self) -> list[effects.SoundCue]:
        return effects.cues_of(self.stroke)

    def extent(self) -> list[complex]:
        """Return the spots that a camera must hold to show the whole stroke."""
        if not self.shot:
            sketched = (spot for path in self._sketch.paths.values() for spot in path) if self._sketch else ()
            return [*self._after.values(), *sketched] or [0j]
        start = self.shot.motion[self.stroke.striker][0].at
        return [start, *(spot for path in self._moved.values() for spot in polyline(path))]

    def whole(self) -> Subject:
        """Return the whole stroke, with the mallet and wherever balls are carried to."""
        spots = [*self.extent(), *(self._after[ball] for ball in self._carried if ball in self._after)]
        if not self.shot:
            return Subject(spots, pitch=WATCHING + 10)
        return Subject(
            [*spots, spots[0] - heading(self.stroke.swing.angle) * _BACKSWING], self.stroke.swing.angle
        )

    def remainder(self) -> Subject:
        """Return what the camera should follow now: the rest of the roll, and what the ruling is about."""
        since = min(self.time // _LOOK_AGAIN * _LOOK_AGAIN, self.rolled)
        if not self.shot or since <= 0:
            return self.whole()._replace(pitch=LOW + 4) if self.shot else self.whole()
        spots = [cue.at for cue in self._cues if cue.is_gain and cue.time > since - 1]
        for path in self._moved.values():
            if path[-1].start > since:
                spots += [position_at(path, since), *(each.at for each in path if each.start > since)]
        main = headline(self.stroke.ruling)
        spots += [
            self._stops[ball]
            for ball in (main and main.finding.ball, self.stroke.striker)
            if ball in self._stops
        ]
        spots += [spots[-1] + _ROUND_THE_END * way for way in (1, 1j, -1, -1j)]
        spots += [self._after[ball] for ball in self._carried if ball in self._after]
        return Subject(spots, self.stroke.swing.angle, pitch=LOW + 4, closest=440)

    def advance(self, seconds: float, sounds: Sounds | None = None) -> None:
        before, self.time = self.time, min(self.time + seconds, self.end)
        for cue in self._cues if sounds else ():
            if sounds and before < cue.time <= self.time:
                sounds.play(cue.sound, cue.level)

    def spots(self) -> dict[str, complex]:
        """Return where the balls are seen now. One that is being taken off stays where it stopped."""
        if not self.shot or self.finished:
            return self._after
        if not self.ruled:
            return self.shot.positions(self.time)
        return {
            ball: _carry(stop, self._after.get(ball, stop), self._carried_share)
            for ball, stop in self._stops.items()
        }

    def rolls(self) -> dict[str, complex]:
        """Return how each moving ball has turned. It makes whole turns, to stop with its stripes in view."""
        rolls = {}
        for ball, path in self._moved.items():
            if velocity := segment_at(path, self.time).velocity_at(self.time) * (self.time > 0):
                gone, whole = (_length(polyline(path, until)) for until in (self.time, math.inf))
                turns = whole / (math.tau * self._court.ball_radius)
                rolls[ball] = velocity / abs(velocity) * math.tau * round(turns) * gone / (whole or 1)
        return rolls

    def _mallet(self) -> Mallet | None:
        if not self.shot or self.time > min(_FOLLOW_THROUGH, self.rolled):
            return None
        striker, swing = self.stroke.striker, self.stroke.swing
        path = self.shot.motion[striker]
        if self.time < 0:
            share = 1 + self.time / SWING
            draw = (0.03 + 0.045 * min(swing.speed, 4)) * math.sin(math.pi * share**1.7)
            return Mallet(striker, path[0].at, swing.angle, AT_REST * (1 - share) + draw)
        share = self.time / _FOLLOW_THROUGH
        through = min(
            0.09 * math.sin(math.pi / 2 * share), 0.6 * abs(position_at(path, self.time) - path[0].at)
        )
        return Mallet(striker, path[0].at, swing.angle, -through, opacity=min(2 - 2 * share, 1))

    @property
    def _carried_share(self) -> float:
        share = min(max((self.time - self.rolled - _PAUSE) / _GLIDE, 0), 1)
        return share * share * (3 - 2 * share)

    def draw(self, canvas: Canvas, camera: Camera, say: Catalogue, trails: bool = True) -> None:
        spots, stroke = self.spots(), self.stroke
        due = stroke.before.next_point(stroke.striker) if stroke.striker else None
        if due and not self.ruled:
            marks.draw_way_through(canvas, camera, self._court, due)
        if self.shot and trails and self.time > 0:
            self._draw_trails(canvas, camera)
        if self._sketch and trails:
            sketch.draw_paths(canvas, camera, self._sketch)
        if self.ruled:
            self._draw_carrying(canvas, camera)
        fading = {ball: 1 - self._carried_share for ball in spots if ball not in self._after}
        Pieces(stroke.before, spots, due, self._mallet(), self.rolls(), fading).draw(canvas, camera)
        ringed = {ball: spot for ball, spot in spots.items() if fading.get(ball, 1) > 0.5}
        marks.draw_rings(canvas, camera, self._court, ringed)
        for cue in () if self.finished else self._cues:
            effects.draw_cue(canvas, camera, cue, self.time - cue.time)
        if self.ruled:
            labels = Labels(canvas, camera, self._court, [*spots.values(), *self._stops.values()])
            if self._sketch and trails:
                sketch.draw_numbers(canvas, camera, self._sketch, labels)
            self._draw_labels(labels, camera, say)

    def _draw_trails(self, canvas: Canvas, camera: Camera) -> None:
        for ball, path in self._moved.items():
            colour = theme.TEXT if ball == self.stroke.striker else theme.BALLS_ON_DARK[ball]
            marks.draw_path(canvas, camera, polyline(path, self.time), theme.mix(colour, theme.GRASS, 0.25))
            marks.draw_ring(canvas, camera, path[0].at, 0.6 * self._court.ball_radius, colour, 1)

    def _draw_carrying(self, canvas: Canvas, camera: Camera) -> None:
        for ball in self._carried:
            stop = self._stops[ball]
            marks.draw_ghost(canvas, camera, self._court, ball, stop)
            home = self._after.get(ball, stop)
            clear = (marks.ring_radius(camera, self._court, stop) + 5) / camera.scale(stop)
            way = (_carry(stop, home, self._carried_share * step / 40) for step in range(41))
            points = camera.points(spot for spot in way if min(abs(spot - stop), abs(spot - home)) > clear)
            if len(points) > 2:
                canvas.ribbon(points, theme.GOLD, 2.4)
                turn = bearing(complex(*points[-1]) - complex(*points[-3]))
                canvas.sprite(_ARROWHEAD, points[-1], 10, turn=round(turn))

    def _draw_labels(self, labels: Labels, camera: Camera, say: Catalogue) -> None:
        """Draw the headline, and what was done with each ball, beside the balls concerned."""
        ruling, main = self.stroke.ruling, headline(self.stroke.ruling)
        notes = [(main.finding, main.title(say, ruling), main.colour)] if main else []
        notes += [
            (finding, say(f"lawn.moved.{finding.kind.name.lower()}"), theme.GOLD)
            for finding in ruling.findings
            if finding.kind in _MOVES and not (main and finding == main.finding)
        ]
        noted = [note for note in notes if note[0].ball in self._stops]
        for finding, text, colour in noted:
            labels.draw_note(self._stops[finding.ball], citation(finding), text, colour)
        if self.finished:
            tags = state_tags(say, self.stroke.after, camera).items()
            told = {finding.ball for finding, _, _ in noted}
            labels.draw_tags({ball: tag for ball, tag in tags if ball not in told}, self._after)


def _carry(start: complex, end: complex, share: float) -> complex:
    return start + (end - start) * (share + _BOW * math.sin(math.pi * share))


def _length(spots: list[complex]) -> float:
    return sum(abs(end - start) for start, end in itertools.pairwise(spots))
