"""The viewer's transport, and its two timelines: of the stroke in view, and of the whole match."""

import functools
from typing import Literal, NamedTuple, TypeAlias

import pygame
from pygame import FRect

from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.physics.shot import ShotEvent
from croquet_sim.referee.words import ball_name
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.canvas import Canvas
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Style, Ui, columns
from croquet_sim.ui.lawn.headline import outcome
from croquet_sim.ui.replay.playback import Playback

Mark: TypeAlias = Literal["contact", "hoop", "out", "lost", "foul"]

# They differ in shape as well as in colour. The weightier come later, and are drawn on top.
MARKS: dict[Mark, str] = {
    "contact": f'<circle r="3.2" fill="{theme.TEXT}"/>',
    "out": f'<path d="M0-4.5L4.5 3.5H-4.5Z" fill="{theme.AMBER}"/>',
    "hoop": f'<path d="M-3 4V-1A3 3 0 0 1 3-1V4" fill="none" stroke="{theme.MINT}" stroke-width="2"/>',
    "lost": f'<path d="M0-5L4.5 0L0 5L-4.5 0Z" fill="{theme.VIOLET}"/>',
    "foul": f'<path d="M-3.5-3.5L3.5 3.5M3.5-3.5L-3.5 3.5" stroke="{theme.CORAL}" stroke-width="2.4"/>',
}
MARK_WIDTH = 10  # units
FRAME = 0.02  # s, one step of the playhead
_EVENT_MARKS: dict[str, Mark] = {"cross": "hoop", "out": "out"}


class TimelineMark(NamedTuple):
    time: float
    mark: Mark
    event: ShotEvent | None  # None for the ruling itself


def _penalty(stroke: Stroke) -> Mark | None:
    if stroke.ruling.is_foul:
        return "foul"
    return "lost" if any(finding.kind.severity == "loss" for finding in stroke.ruling.findings) else None


def moments(stroke: Stroke) -> list[TimelineMark]:
    events = stroke.shot.events if stroke.shot else ()
    found = [TimelineMark(event.t, _EVENT_MARKS.get(event.kind, "contact"), event) for event in events]
    if penalty := _penalty(stroke):
        found.append(TimelineMark(stroke.shot.duration if stroke.shot else 0.0, penalty, None))
    return found


def stroke_mark(stroke: Stroke) -> Mark | None:
    """The weightiest thing in it. A hoop is marked only if it counted, and only a contact of balls."""
    if penalty := _penalty(stroke):
        return penalty
    if any(ball.made > stroke.before.balls[name].made for name, ball in stroke.after.balls.items()):
        return "hoop"
    kinds = {event.kind for event in stroke.shot.events} if stroke.shot else set()
    return "out" if "out" in kinds else "contact" if "ball" in kinds else None


def _describe(say: Catalogue, stroke: Stroke, moment: TimelineMark) -> str:
    if (event := moment.event) is None:
        return outcome(say, stroke)
    other = ball_name(event.other) if event.kind == "ball" else ""
    return say(f"replay.event.{event.kind}", t=event.t, ball=ball_name(event.ball), other=other)


def _draw_playhead(ui: Ui, x: float, track: FRect, focused: bool) -> None:
    ui.circle((x, track.centery), 9 if focused else 8, theme.WHITE if focused else theme.INK)
    ui.circle((x, track.centery), 6, theme.GOLD)


def draw_stroke_line(ui: Ui, rect: FRect, playback: Playback) -> None:
    """Each mark is a control too, named `moment.INDEX`, which goes to its very instant."""
    show, start = playback.show, playback.start
    span, track = show.end - start, _track(rect)

    def x_of(time: float) -> float:
        return track.left + track.w * ((time - start) / span if span else 1)

    def scrub(at: tuple[float, float]) -> None:
        playback.seek(start + span * (at[0] - track.left) / track.w)

    control = Control("time", rect.inflate(16, 0), drag=scrub)
    control.step = lambda way: playback.seek(show.time + way * FRAME)
    state = ui.control(control)
    ui.box(track, theme.LIT, radius=3)
    with ui.clipped(FRect(track.topleft, (x_of(show.time) - track.left, track.h))):
        ui.box(track, theme.GOLD, radius=3)
    last: dict[Mark, float] = {}
    for index, moment in enumerate(moments(show.stroke)):
        x = x_of(moment.time)
        if moment.mark not in last or x - last[moment.mark] > MARK_WIDTH / 2:  # a jam is not 500 marks
            last[moment.mark] = x
            ui.sprite(MARKS[moment.mark], (x, track.top - 11), 6)
            go, tip = functools.partial(playback.seek, moment.time), _describe(ui.say, show.stroke, moment)
            area = FRect(x - MARK_WIDTH / 2, track.top - 18, MARK_WIDTH, 14)
            ui.control(Control(f"moment.{index}", area, go, tip=tip, focusable=False))
    _draw_playhead(ui, x_of(show.time), track, state.focused)


class MatchLine:
    """A cell for each stroke, in its striker's colour. It is painted once for each size."""

    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self.marks = [stroke_mark(take.stroke) for take in playback.takes]
        self._picture = pygame.Surface((0, 0), depth=32)

    def draw(self, ui: Ui, rect: FRect) -> None:
        playback, count = self._playback, len(self.marks)

        def index_at(at: tuple[float, float]) -> int:
            return min(max(int((at[0] - rect.left) / rect.w * count), 0), count - 1)

        area, pointed = rect.inflate(16, 0), index_at(ui.pointer)
        tip = ui.say(
            "replay.stroke_tip", n=pointed + 1, outcome=outcome(ui.say, playback.takes[pointed].stroke)
        )
        control = Control("strokes", area, tip=tip, drag=lambda at: playback.stop_at(index_at(at)))
        control.step = lambda way: playback.jump(playback.index + way)
        state = ui.control(control)
        if self._picture.size != (pixels := ui.pixels(area)).size:
            self._picture = pygame.Surface(pixels.size, depth=32)
            self._paint(Canvas(self._picture, ui.scale), FRect(8, 0, rect.w, rect.h))
        ui.surface.blit(self._picture, pixels)
        _draw_playhead(ui, rect.left + rect.w * (playback.index + 0.5) / count, _track(rect), state.focused)

    def _paint(self, canvas: Canvas, rect: FRect) -> None:
        canvas.fill(canvas.rect, theme.INK)
        track, cell = _track(rect), rect.w / len(self.marks)
        for index, take in enumerate(self._playback.takes):
            left = track.left + index * cell
            colour = theme.mix(theme.BALLS_ON_DARK.get(take.stroke.striker, theme.LIT), theme.INK, 0.25)
            canvas.fill(FRect(left, track.top, cell - (1.5 if cell > 5 else 0), track.h), colour)
            if take.game and not take.number:
                canvas.fill(FRect(left - 2, rect.top, 2, rect.h), theme.TEXT)
        for index, mark in self._shown_marks(cell).items():
            canvas.sprite(MARKS[mark], (track.left + (index + 0.5) * cell, track.top - 11), 6)

    def _shown_marks(self, cell: float) -> dict[int, Mark]:
        """Where marks would overlap, the weightier is kept."""
        shown: dict[int, Mark] = {}
        reach = int((MARK_WIDTH + 1) / cell)
        for mark in reversed(MARKS):
            for index in (index for index, each in enumerate(self.marks) if each == mark):
                if not any(near in shown for near in range(index - reach, index + reach + 1)):
                    shown[index] = mark
        return shown


def _track(rect: FRect) -> FRect:
    return FRect(rect.left, rect.bottom - 12, rect.w, 6)


def draw_transport(ui: Ui, rect: FRect, playback: Playback) -> None:
    """Draw the buttons that play and step, over the number of the stroke in view."""
    index, last = playback.index, len(playback.takes) - 1
    toggle_word, toggle_icon = ("pause", "pause") if playback.playing else ("resume", "play")
    buttons = (  # name, tip, icon, key, action
        ("previous", "previous", "previous", "", (lambda: playback.jump(index - 1)) if index else None),
        ("play", toggle_word, toggle_icon, "space", playback.toggle),
        ("next", "next", "next", "", (lambda: playback.jump(index + 1)) if index < last else None),
    )
    cells = columns(FRect(rect.topleft, (rect.w, 38)), 1, 1.3, 1, gap=4)
    for cell, (name, word, icon, key, action) in zip(cells, buttons, strict=True):
        style: Style = "plain" if name == "play" else "quiet"
        ui.button(
            name, cell, "", action, icon=icon, key=key, tip=ui.say(f"replay.transport.{word}"), style=style
        )
    count = ui.say("replay.stroke_of", n=index + 1, of=last + 1)
    ui.text(count, (rect.centerx, rect.bottom - 11), 13, theme.MUTED, align="centre", room=rect.w)
