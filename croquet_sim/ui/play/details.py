"""The details beside the lawn, for whoever asks: progress, strength, all the odds, the loupe and the log."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.croquet.aiming.odds import Odds
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.referee.position import Position
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.log import CroquetLog, Row, draw_rows, recent_rows
from croquet_sim.ui.lawn.loupe import draw_loupe
from croquet_sim.ui.lawn.scoreboard import draw_progress
from croquet_sim.ui.play.action_bar import odds_lines
from croquet_sim.ui.play.aim_marks import shown_metres
from croquet_sim.ui.play.comparison import error_figures
from croquet_sim.ui.play.phase import ActionBar
from croquet_sim.ui.shell.app import App

DETAILS_WIDTH = 306  # units
_TICKS = (0.1, 0.5, 1, 2, 4, 8)  # m
_GAP = 6  # units


class ShownGame(NamedTuple):
    """The game as far as it has been seen."""

    position: Position
    strokes: Sequence[Stroke]
    name: Callable[[str], str]  # of a ball's player
    opening: Row  # is said while there is no stroke
    own_stroke: Stroke | None = None  # the last of a person here, if their hand errs


def draw_details(ui: Ui, app: App, rect: FRect, bar: ActionBar, shown: ShownGame) -> None:
    ui.control(Control("details_panel", rect.copy()))
    ui.box(rect, theme.INK, radius=16, opacity=0.92)
    card = FRect(rect.left + 8, rect.top + 8, rect.w - 16, 42)
    for ball in shown.position.balls:
        draw_progress(ui, card, shown.position, ball, shown.name(ball))
        card = card.move(0, card.h + 4)
    card.h = 98
    _draw_strength(ui, card, bar.aim, bar.set_distance)
    card = FRect(card.left, card.bottom + _GAP, card.w, 112)
    _draw_odds(ui, FRect(card.topleft, (card.w - 134, card.h)), bar.odds)
    glass = FRect(card.right - 128, card.top, 128, card.h)
    if subject := bar.meeting:
        draw_loupe(ui, glass, bar.aim, subject)
    else:
        ui.box(glass)
        ui.icon("target", glass.center, theme.LIT, 34)
    draw_log(
        ui, app, FRect(card.left, card.bottom + _GAP, card.w, rect.bottom - card.bottom - 8 - _GAP), shown
    )


def _draw_odds(ui: Ui, card: FRect, odds: Odds | None) -> None:
    ui.box(card)
    ui.caption(ui.say("play.odds"), (card.left + 14, card.top + 16))
    for row, (words, share, colour) in enumerate(odds_lines(ui.say, odds) if odds else ()):
        y = card.top + 38 + 19 * row
        ui.text(words, (card.left + 14, y), 13, room=card.w - 62)
        ui.text(f"{share:.0%}", (card.right - 10, y), 13, colour, bold=True, align="right")


def _draw_strength(ui: Ui, card: FRect, aim: Aim, change: Callable[[float], object] | None) -> None:
    """`change` is given a distance."""
    ui.box(card)
    left, right = card.left + 14, card.right - 14
    ui.caption(ui.say("play.strength"), (left, card.top + 16))
    if aim.speed:
        ui.text(ui.say("play.metres", n=shown_metres(aim.distance)), (left, card.top + 38), 22, bold=True)
        degrees = ui.say("play.degrees", n=round(aim.intent.angle, 1) % 360)
        ui.text(degrees, (right, card.top + 41), 14, theme.MUTED, align="right")
    else:
        ui.text("—", (left, card.top + 38), 22, theme.FAINT, bold=True)
    track, longest = FRect(left, card.top + 50, right - left, 24), aim.longest
    slide = (lambda share: change(longest * share**2)) if change else None
    ui.slider("strength", track, math.sqrt(aim.distance / longest), slide, 0.01)
    for tick in (tick for tick in _TICKS if tick < 0.7 * longest):
        x = left + track.w * math.sqrt(tick / longest)
        ui.fill(FRect(x, card.top + 72, 1, 4), theme.MUTED)
        ui.text(ui.say("play.tick", n=tick), (x, card.top + 85), 11, theme.MUTED, align="centre")
    ui.text(ui.say("play.metres", n=int(longest)), (right, card.top + 85), 11, theme.MUTED, align="right")


class _RecentRows:
    """Keeps the last rows, which take too long to word again in every frame."""

    def __init__(self) -> None:
        self._say: Catalogue | None = None
        self._strokes: Sequence[Stroke] = ()
        self._rows: list[Row] = []

    def rows(self, say: Catalogue, strokes: Sequence[Stroke]) -> list[Row]:
        if say != self._say or list(map(id, strokes)) != list(map(id, self._strokes)):
            self._say, self._strokes, self._rows = say, tuple(strokes), recent_rows(say, strokes)
        return self._rows


_RECENT = _RecentRows()


def draw_log(ui: Ui, app: App, card: FRect, shown: ShownGame) -> None:
    """Draw the rulings, the latest first."""
    strokes = shown.strokes
    ui.box(card)
    ui.caption(ui.say("play.referee"), (card.left + 14, card.top + 16))
    corner = FRect(card.right - 34, card.top + 4, 28, 22)
    whole = (lambda: app.open(CroquetLog(app, strokes))) if strokes else None
    ui.button(
        "whole_log", corner, "", whole, icon="list", tip=f"{ui.say('lawn.log')} · L", style="quiet", size=12
    )
    area = FRect(card.left + 14, card.top + 26, card.w - 18, card.h - 28)
    error = [Row((), error_figures(ui.say, shown.own_stroke), lit=False)] if shown.own_stroke else []
    draw_rows(
        ui, app, f"rulings{len(strokes)}", area, error + (_RECENT.rows(ui.say, strokes) or [shown.opening])
    )
