"""A match played back on the lawn, with its camera and its keys."""

from collections.abc import Callable

from pygame import FRect

from croquet_sim.croquet.aiming.straying import has_strayed
from croquet_sim.croquet.match import Match
from croquet_sim.ui.kit.inputs import Input, Key, Wheel
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.camera import Camera, corners
from croquet_sim.ui.lawn.framing import HIGH, Subject
from croquet_sim.ui.lawn.scoreboard import SCOREBOARD, draw_scoreboard
from croquet_sim.ui.lawn.view import LawnView
from croquet_sim.ui.play.comparison import AimedAndActual
from croquet_sim.ui.replay.playback import Playback
from croquet_sim.ui.replay.timelines import FRAME
from croquet_sim.ui.shell.app import App

_LEAP = 10  # strokes


class PlaybackLawn:
    """Shows a match from stroke `at`, which counts from 0 through all the games."""

    def __init__(self, app: App, match: Match, at: int, in_view: Callable[[], Subject | None]) -> None:
        """`in_view` gives what the camera shows, if not the stroke that is being played."""
        self.app, self.match = app, match
        self._in_view = in_view
        self.playback = Playback(match, at)
        self.view = LawnView(app, match.position.court)
        self.trails = True
        self.follows = app.settings.follow_stroke
        self.comparison: AimedAndActual | None = None

    def update(self, seconds: float) -> bool:
        playing = self.playback.playing
        self.playback.advance(seconds, self.app.sounds)
        self._aim_camera()
        return self.view.update(seconds * max(self.playback.speed, 1)) | self._compare() or playing

    def _compare(self) -> bool:
        """Work on the comparison of the stroke with its aim. Return True if anything was left to do."""
        stroke = self.playback.show.stroke
        if not has_strayed(stroke) or self.playback.is_showing_others:
            self.comparison = None
        elif self.comparison is None or self.comparison.stroke is not stroke:
            hand = self.match.hand_at(self.playback.index)
            self.comparison = AimedAndActual(stroke, hand, with_odds=True)
        return self.comparison is not None and self.comparison.work(self.view.rig.moving)

    def _stroke_in_view(self) -> Subject:
        show = self.playback.show
        return show.remainder() if self.playback.playing and not show.finished else show.whole()

    def _aim_camera(self) -> None:
        rig, show = self.view.rig, self.playback.show
        self.view.interest = show.spots().get(show.stroke.striker, 0j)
        self.follows &= not rig.steered  # the player has taken the camera over
        rig.look_at(
            (self._in_view() or self._stroke_in_view())
            if self.follows
            else Subject(corners(self.match.position.court), pitch=HIGH)
        )

    def follow(self, follows: bool) -> None:
        """Say whether the camera follows the strokes, and give up the player's own view."""
        self.follows = follows
        self.view.rig.recentre()

    def pausing(self, action: Action) -> Action:
        def pause_and_act() -> None:
            self.playback.playing = False
            action()

        return pause_and_act

    def handle(self, event: Input) -> bool:
        """Return True if the input was for the camera or the playback."""
        if (self.follows and isinstance(event, Wheel) and event.is_brush) or self.view.handle(event):
            return True
        if action := self._keys(event).get(event.name) if isinstance(event, Key) else None:
            action()
        return action is not None

    def _keys(self, key: Key) -> dict[str, Action]:
        playback, step = self.playback, _LEAP if key.shift else 1
        return {
            "left": lambda: playback.jump(playback.index - step),
            "right": lambda: playback.jump(playback.index + step),
            "home": lambda: playback.jump(0),
            "end": lambda: playback.jump(len(playback.takes) - 1),
            "up": lambda: playback.change_speed(1),
            "down": lambda: playback.change_speed(-1),
            "comma": lambda: playback.seek(playback.show.time - step * FRAME),
            "period": lambda: playback.seek(playback.show.time + step * FRAME),
        }

    def draw(self, ui: Ui, free: FRect, draw_lawn: Callable[[Ui, Camera], None]) -> None:
        """Draw the lawn over the whole window, with the scoreboard. No panel will cover the `free` part."""
        self._aim_camera()
        show = self.playback.show
        clear = FRect(14, SCOREBOARD.bottom, free.w - 28, free.h - SCOREBOARD.bottom - 12)
        with self.view.drawing(ui, ui.rect, clear) as camera:
            draw_lawn(ui, camera)
        self.view.draw_button(ui, FRect(free.right - 56, 14, 42, 42))
        position = show.stroke.after if show.ruled else show.stroke.before
        draw_scoreboard(ui, self.match, position, self.playback.take.game + 1)

    def draw_stroke(self, ui: Ui, camera: Camera, with_error: bool) -> None:
        self.playback.show.draw(ui, camera, ui.say, self.trails)
        if with_error and self.comparison and self.trails:
            self.comparison.draw_aimed_path(ui, camera)
            at = camera.clear.centerx, camera.clear.bottom - 12
            ui.pill(self.comparison.figures(ui.say), at, size=13, opacity=0.85)
