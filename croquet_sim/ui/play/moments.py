"""A hoop, a break, a roquet or a staking gets a banner, in proportion. Play goes on under it."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pygame import FRect

from croquet_sim.common.text import Catalogue, capital
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.croquet.turn_summary import ends_turn, turn_so_far
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.position import TEAM
from croquet_sim.referee.words import ball_name
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.canvas import Canvas
from croquet_sim.ui.lawn.headline import headline
from croquet_sim.ui.shell.sound import Sounds

CONFETTI_SECONDS = 3.5
_BREAK, _LONG_BREAK = 3, 5  # points in one turn
_SIZES = (0, 26, 34, 44)  # of the title, by weight
_SECONDS = (0, 1.5, 2.1, 2.8)
_FADE = 0.18  # s
_COLOURS = (theme.GOLD, theme.TEXT, theme.CORAL, theme.MINT, theme.VIOLET)


class Moment(NamedTuple):
    title: str
    note: str
    weight: int  # from 1 to 3
    is_break: bool = False


def moment_of(say: Catalogue, strokes: Sequence[Stroke], is_own: bool) -> Moment | None:
    """Return the moment of the last stroke, if it earns one. Another player's weighs less than one's own."""
    moment = None if strokes[-1].after.winner else _moment(say, strokes)
    if moment and not is_own:
        return (
            moment._replace(weight=1, note="" if moment.is_break else moment.note)
            if moment.weight > 1
            else None
        )
    return moment


def _moment(say: Catalogue, strokes: Sequence[Stroke]) -> Moment | None:
    stroke = strokes[-1]
    if revived := next((each for each in stroke.ruling.findings if each.kind is Kind.DEAD_TOO_LONG), None):
        return Moment(say("moments.alive"), capital(say("moments.was_dead", ball=ball_name(revived.ball))), 2)
    if not (main := headline(stroke.ruling)):
        return None
    kind, ball, title = main.finding.kind, main.finding.ball, main.title(say, stroke.ruling)
    if kind is Kind.STAKED and TEAM[ball] != TEAM[stroke.striker]:
        return Moment(title, capital(say("moments.staked", ball=ball_name(ball))), 3)
    if kind.severity != "gain":
        return None
    if kind in (Kind.FINISHED, Kind.ROVER, Kind.FAR_PEG, Kind.ROQUET):
        return Moment(title, say(f"moments.{kind.name.lower()}"), 2)
    points, scored = (turn_so_far(each).points(stroke.striker) for each in (strokes, [stroke]))
    if scored and len(points) >= _BREAK:
        return Moment(say("moments.break", n=len(points)), title, 2 + (len(points) >= _LONG_BREAK), True)
    turn = stroke.after.turn
    note = "" if ends_turn(stroke) or not turn else say("moments.plays_on", n=turn.strokes)
    return Moment(title, note, 1)


class Banner:
    def __init__(self) -> None:
        self.moment: Moment | None = None
        self._coming: Moment | None = None
        self._age = 0.0

    def expect(self, moment: Moment | None) -> None:
        self._coming = moment

    def clear(self) -> None:
        self.moment = self._coming = None

    def update(self, seconds: float, has_happened: bool, sounds: Sounds) -> bool:
        """The moment that is expected begins once it `has_happened`. Return True while one is shown."""
        if self._coming and has_happened:
            self.moment, self._coming, self._age = self._coming, None, 0.0
            if self.moment.is_break:
                sounds.play("break")
        if not self.moment:
            return False
        self._age += seconds
        if self._age >= _SECONDS[self.moment.weight]:
            self.moment = None
        return True

    def draw(self, canvas: Canvas, top: float) -> None:
        if not self.moment:
            return
        title, note, weight, _ = self.moment
        size, lasts = _SIZES[weight], _SECONDS[weight]
        shown = max(min(self._age / _FADE, (lasts - self._age) / _FADE, 1), 0)
        if weight == 3:
            draw_confetti(canvas, canvas.rect, self._age * CONFETTI_SECONDS / lasts, 50)
        wide = round(max(fonts.width(title, size, True), fonts.width(note, 15))) + 2 * size
        box = FRect(0, top - 14 * (1 - shown) ** 2, wide, round(1.75 * size) + 20 * bool(note))
        box.centerx = canvas.rect.centerx
        canvas.box(box, theme.GOLD if weight > 1 else theme.TEXT, radius=20, opacity=round(shown, 1))
        canvas.text(
            title,
            (box.centerx, box.top + 0.85 * size),
            size,
            theme.INK,
            bold=True,
            align="centre",
            opacity=shown,
        )
        canvas.text(note, (box.centerx, box.bottom - 20), 15, theme.INK, align="centre", opacity=0.8 * shown)


def draw_confetti(canvas: Canvas, rect: FRect, age: float, pieces: int) -> None:
    """Every piece has fallen through `rect` by the age of `CONFETTI_SECONDS`."""
    rng = Random(0)
    for piece in range(pieces if age < CONFETTI_SECONDS else 0):
        across, delay, phase = rng.random(), rng.uniform(0, 0.4), rng.uniform(0, math.tau)
        fallen = (age / CONFETTI_SECONDS - delay) / rng.uniform(0.4, 0.6)
        x = rect.left + across * rect.w + 18 * math.sin(phase + 3 * age)
        y = rect.top - 10 + fallen * (rect.h + 10)
        high = 2 + 7 * abs(math.sin(phase + 7 * age))
        canvas.fill(FRect(x, y, 8, high), _COLOURS[piece % len(_COLOURS)])
