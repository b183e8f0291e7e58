"""Playback keeps which stroke of a match is in view, how far into it, and whether it is moving."""

from collections.abc import Sequence
from typing import NamedTuple

from croquet_sim.common.errors import InputError, error_message
from croquet_sim.croquet.match import Match
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.ui.lawn.show import SWING, StrokeShow
from croquet_sim.ui.shell.sound import Sounds

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0)
LINGER = 1.4  # s for reading a ruling before the next stroke; slow motion does not lengthen it


class NumberedStroke(NamedTuple):
    game: int  # from 0
    number: int  # in its game, from 0
    stroke: Stroke


class Playback:
    """Plays a match. One with no strokes raises an `InputError`."""

    def __init__(self, match: Match, index: int = 0) -> None:
        self.takes = [
            NumberedStroke(game, number, stroke)
            for game, played in enumerate(match.games)
            for number, stroke in enumerate(played.strokes)
        ]
        if not self.takes:
            raise InputError(error_message("command.no-strokes"))
        self.speed = 1.0
        self.playing = True
        self._goes_on = True  # to the next stroke
        self._start_stroke(index % len(self.takes))

    @property
    def take(self) -> NumberedStroke:
        return self.takes[self.index]

    @property
    def start(self) -> float:
        """Return the time at which this stroke's animation begins."""
        return -SWING if self.show.shot else 0.0

    def _start_stroke(self, index: int) -> None:
        self.index = min(max(index, 0), len(self.takes) - 1)
        self.show = StrokeShow(self.take.stroke)
        self._lingered = 0.0
        self._queued: list[Stroke] | None = None  # those that `show_in_turn` has still to show

    def jump(self, index: int) -> None:
        """Go to a stroke. While paused, it is shown as it ended, with its paths and its ruling."""
        self._start_stroke(index)
        if not self.playing:
            self.show.time = self.show.end

    def stop_at(self, index: int) -> None:
        self.playing = False
        self.jump(index)

    def show_in_turn(self, strokes: Sequence[Stroke]) -> None:
        """Play these strokes in place of the one in view, and then stop at its end."""
        self.again()
        self.show, self._queued = StrokeShow(strokes[0]), list(strokes[1:])

    @property
    def is_showing_others(self) -> bool:
        return self._queued is not None

    def seek(self, time: float) -> None:
        self.playing, self._lingered = False, 0.0
        self.show.time = min(max(time, self.start), self.show.end)

    def toggle(self) -> None:
        """Play or pause. A stroke that has ended is played from its start."""
        self.playing, self._goes_on = not self.playing, True
        if self.playing and self.show.finished and not self._lingered:
            self._start_stroke(self.index)

    def again(self) -> None:
        """Play this stroke, and stop at its end."""
        self.playing, self._goes_on = True, False
        self._start_stroke(self.index)

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]

    def advance(self, seconds: float, sounds: Sounds) -> None:
        if not self.playing:
            return
        if not self.show.finished:
            self.show.advance(seconds * self.speed, sounds)
        elif self._queued is not None:
            self._show_next(self._queued, seconds)
        elif not self._goes_on or self.index == len(self.takes) - 1:
            self.playing = False
        else:
            self._lingered += seconds * max(self.speed, 1)
            if self._lingered >= LINGER:
                self._start_stroke(self.index + 1)

    def _show_next(self, queued: list[Stroke], seconds: float) -> None:
        self._lingered += seconds
        if self._lingered >= LINGER / 2 and queued:
            self.show, self._lingered = StrokeShow(queued.pop(0)), 0.0
        elif self._lingered >= LINGER:
            self.stop_at(self.index)
