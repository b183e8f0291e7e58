"""A card for each ball: who plays it, its next point, and whose turn it is."""

import functools
from collections.abc import Callable, Mapping

from pygame import FRect

from croquet_sim.common.text import capital
from croquet_sim.croquet.match import Player
from croquet_sim.referee.position import Position
from croquet_sim.referee.words import point_name
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn.balls import draw_ball_on_panel
from croquet_sim.ui.lawn.labels import STANDING_COLOURS, standing
from croquet_sim.ui.lawn.scoreboard import player_name


def draw_ball_cards(
    ui: Ui,
    row: FRect,
    position: Position,
    players: Mapping[str, Player],
    correct: Callable[[str], object] | None,
) -> None:
    """A click on a card calls `correct` with its ball."""
    for card, ball in zip(columns(row, *[1] * len(position.balls), gap=10), position.balls, strict=True):
        click = functools.partial(correct, ball) if correct else None
        state = ui.control(Control(f"card.{ball}", card.copy(), click, focusable=False))
        is_playing = position.turn is not None and position.turn.ball == ball
        fill = theme.RAISED if is_playing or (state.hovered and click) else theme.PANEL
        ui.box(card, fill, theme.GOLD if is_playing else None, radius=14, thick=3)
        draw_ball_on_panel(ui, ball, (card.left + 34, card.centery - 2), 20)
        left, room = card.left + 66, card.w - 78
        ui.text(player_name(ui.say, players, ball), (left, card.top + 22), 19, bold=True, room=room)
        point, status = position.next_point(ball), standing(position, ball)
        due = ui.say("practice.point", point=point_name(point)) if point else ui.say("lawn.standing.finished")
        ink = theme.GOLD if is_playing else theme.TEXT
        ui.text(capital(due), (left, card.top + 50), 24, ink, bold=True, room=room)
        track = FRect(left, card.bottom - 15, room, 5)
        ui.box(track, theme.WELL, radius=3)
        share = position.balls[ball].made / len(position.route(ball).points)
        with ui.clipped(FRect(track.topleft, (track.w * share, track.h))):
            ui.box(track, theme.BALLS_ON_DARK[ball], radius=3)
        if point and (status or ball in position.forfeits):
            word = ui.say(f"lawn.standing.{status}" if ball not in position.forfeits else "real_lawn.forfeit")
            colour = STANDING_COLOURS.get(status or "", theme.MUTED)
            ui.pill(word, (card.right - 12, card.bottom + 2), colour, theme.INK, size=14, align="right")
