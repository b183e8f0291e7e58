"""The viewer's page for one stroke: its ruling, how it is played back, and what can be done with it."""

from pygame import FRect

from croquet_sim.croquet.stroke import Stroke
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn.balls import draw_ball_on_panel
from croquet_sim.ui.lawn.headline import headline, outcome
from croquet_sim.ui.lawn.log import Row, draw_rows, ruling_rows
from croquet_sim.ui.lawn.magnifier import Magnifier, handle_test_after
from croquet_sim.ui.replay import wording
from croquet_sim.ui.replay.actions import Actions
from croquet_sim.ui.replay.playback import SPEEDS
from croquet_sim.ui.replay.playback_lawn import PlaybackLawn
from croquet_sim.ui.replay.timelines import MatchLine, draw_stroke_line
from croquet_sim.ui.shell.app import App

_ROW, _STEP = 32, 38  # units high
_MAGNIFIER = 150


class StrokePage:
    def __init__(self, app: App, lawn: PlaybackLawn, actions: Actions) -> None:
        self._app, self._lawn, self._playback, self._actions = app, lawn, lawn.playback, actions
        self._line, self._magnifier = MatchLine(lawn.playback), Magnifier(lawn.match.position.court)

    def draw(self, ui: Ui, rect: FRect) -> None:
        stroke, ruling = self._playback.take.stroke, FRect(rect.topleft, (rect.w, rect.h - 4 * _STEP - 6))
        speeds, switches, keeping, onward = (
            FRect(rect.left, ruling.bottom + 8 + row * _STEP, rect.w, _ROW) for row in range(4)
        )
        if test := handle_test_after(stroke):
            ruling.h -= _MAGNIFIER + theme.GUTTER
            glass = FRect(ruling.left, ruling.bottom + theme.GUTTER, ruling.w, _MAGNIFIER)
            self._magnifier.draw(ui, glass, ui.say, stroke.after, test)
        self._draw_ruling(ui, ruling, stroke)
        labels = {speed: ui.say("replay.speed", n=speed) for speed in SPEEDS}
        ui.choice("speed", speeds, labels, self._playback.speed, self._set_speed)
        self._draw_switches(ui, switches)
        self._draw_actions(ui, keeping, onward)

    def draw_timelines(self, ui: Ui, rect: FRect) -> None:
        show = self._playback.show
        line = FRect(rect.topleft, (rect.w - 70, rect.h / 2))
        draw_stroke_line(ui, line, self._playback)
        clock = ui.say("replay.clock", t=min(max(show.time, 0), show.rolled))
        ui.text(clock, (rect.right, line.bottom - 9), 13, theme.MUTED, align="right")
        ui.control(
            Control("clock", FRect(rect.right - 56, line.top, 56, line.h), tip=ui.say("replay.tip.clock"))
        )
        self._line.draw(ui, FRect(line.bottomleft, (rect.w, line.h)))

    def _set_speed(self, speed: float) -> None:
        self._playback.speed = speed

    def _toggle_trails(self) -> None:
        self._lawn.trails = not self._lawn.trails

    def _draw_ruling(self, ui: Ui, rect: FRect, stroke: Stroke) -> None:
        """Draw the call and the ruling. Both show from the start, since the stroke is in the past."""
        ui.box(rect)
        y, main = rect.top + 23, headline(stroke.ruling)
        if ball := main.finding.ball if main else stroke.striker:
            draw_ball_on_panel(ui, ball, (rect.left + 26, y), 11)
        colour = main.colour if main else theme.TEXT
        ui.text(outcome(ui.say, stroke), (rect.left + 48, y), 18, colour, bold=True, room=rect.w - 62)
        rows = [
            Row((9,) if stroke.intent.call else (), wording.attempt(ui.say, stroke), False),
            *([Row((), wording.as_witnessed(ui.say, stroke), False)] if stroke.told else []),
            *ruling_rows(ui.say, stroke.ruling),
        ]
        draw_rows(
            ui, self._app, "ruling", FRect(rect.left + 12, rect.top + 44, rect.w - 16, rect.h - 48), rows
        )

    def _draw_switches(self, ui: Ui, row: FRect) -> None:
        lawn = self._lawn
        switches = (
            ("trails", "t", lawn.trails, self._toggle_trails),
            ("follow", "f", lawn.follows, lambda: lawn.follow(not lawn.follows)),
        )
        for cell, (name, key, on, toggle) in zip(columns(row, 1, 1), switches, strict=True):
            label, icon = ui.say(f"replay.action.{name}"), "check" if on else "close"
            ui.button(name, cell, label, toggle, icon=icon, key=key, style="quiet", size=13)

    def _draw_actions(self, ui: Ui, keeping: FRect, onward: FRect) -> None:
        pausing, actions, take = self._lawn.pausing, self._actions, self._playback.take
        save, practice = columns(keeping, 1, 1)
        ui.button(
            "save",
            save,
            ui.say("replay.action.save"),
            pausing(lambda: actions.offer_saving(take)),
            key="k",
            size=13,
        )
        practise = pausing(lambda: actions.practise(take)) if take.stroke.before.turn else None
        label, tip = ui.say("replay.action.practice"), ui.say("replay.tip.practice")
        ui.button("practice", practice, label, practise, key="x", tip=tip, size=13)
        play_on = pausing(lambda: actions.play_on(take))
        ui.button("play_on", onward, ui.say("replay.action.play_on"), play_on, key="enter", style="primary")
