"""What is laid on a card in a row: its present strength, the cross, and the marks of a move to come."""

import functools

import pygame
from pygame import FRect

from cardgame import Member
from croquet_sim.common.text import signed
from croquet_sim.ui.cards import faces
from croquet_sim.ui.cards.move_preview import PreviewMark
from croquet_sim.ui.cards.words import printable
from croquet_sim.ui.kit import art, theme
from croquet_sim.ui.kit.canvas import Canvas, Point
from croquet_sim.ui.kit.widgets import Ui

GAIN, LOSS, WAITING = "#1E8A55", "#C9302C", "#5AB0FF"
_RADIUS = 12.5


def draw_strength(canvas: Canvas, card: FRect, strength: int, printed: int, zoom: float = 1.0) -> None:
    """Draw a changed strength over the printed one in a card's corner: green if higher, red if lower."""
    if strength == printed:
        return
    digits = max(len(str(strength)), len(str(printed)))
    badge = FRect(card.left - 1, card.top - 1, round((16 + 10 * digits) * zoom), round(27 * zoom))
    canvas.box(badge, GAIN if strength > printed else LOSS, theme.WHITE, radius=8 * zoom, thick=1.5)
    canvas.text(str(strength), badge.center, 18 * zoom, theme.WHITE, bold=True, align="centre")


def draw_cross(canvas: Canvas, at: Point, size: float = 1.0) -> None:
    _draw_disc(canvas, at, faces.PRINT, size)
    faces.draw_piece(canvas, "cross", at, theme.WHITE, size)


def draw_hourglass(canvas: Canvas, at: Point, size: float = 1.0) -> None:
    _draw_disc(canvas, at, faces.BANDS["blue"], size)
    faces.draw_piece(canvas, "blue", at, theme.WHITE, size * 1.2)


def draw_mark(canvas: Canvas, at: Point, mark: PreviewMark, size: float = 1.0) -> None:
    """Draw a foreseen change: gold if it would happen at once, and mint if in the final count."""
    _draw_disc(canvas, at, theme.MINT if mark.kind == "end" else theme.GOLD, size, dashed=True)
    if mark.kind in ("now", "end"):
        _draw_amount(canvas, at, mark.amount, theme.INK, size)
    else:
        faces.draw_piece(canvas, mark.kind, at, theme.INK, size)


def draw_tokens(canvas: Canvas, rect: FRect, member: Member, mark: PreviewMark | None = None) -> None:
    """Draw a member's present strength, and its signs above its name, from the right edge inward."""
    low = rect.h < 80
    size = 0.86 if low else 1.0
    spots = (
        (rect.right - (20 if low else 16) - index * 22 * size, rect.bottom - (28 if low else 34))
        for index in range(2)
    )
    draw_strength(canvas, rect, member.strength, member.card.strength)
    if member.blocked:
        draw_cross(canvas, next(spots), size)
    elif member.waiting:
        draw_hourglass(canvas, next(spots), size)
    if mark:
        draw_mark(canvas, next(spots), mark, size)


def draw_member(ui: Ui, rect: FRect, member: Member) -> None:
    """Draw a card at rest in a row, with all that lies on it."""
    ui.box(rect.move(1, 3), "#000000", radius=9, opacity=0.3)
    ui.picture(faces.small_face(member.card, ui.say, rect.size, ui.scale), rect.center)
    draw_tokens(ui, rect, member)


def draw_change(canvas: Canvas, card: FRect, label: str, rise: float) -> None:
    """Draw an amount, if there is one, rising towards the strength of a card as `rise` goes to 1."""
    if label:
        at = card.centerx, card.top + 46 + (1 - rise) * card.h / 4
        canvas.pill(printable(label), at, LOSS if label[0] == "−" else GAIN, theme.WHITE, size=20)


def draw_outline(canvas: Canvas, rect: FRect, colour: str, radius: float = 10) -> None:
    canvas.box(rect.inflate(6, 6), None, colour, radius=radius, thick=3.5)


def draw_dashes(canvas: Canvas, rect: FRect) -> None:
    """Draw a dashed outline around a card that is not there yet."""
    canvas.picture(_dashes(rect.size, canvas.scale), rect.center)


@functools.lru_cache(maxsize=8)
def _dashes(size: Point, scale: float) -> pygame.Surface:
    frame = f'<rect x="3" y="3" width="{size[0] + 4}" height="{size[1] + 4}" rx="10" fill="none"'
    body = (
        f'{frame} stroke="{theme.GOLD}" stroke-width="5"/>'
        f'{frame} stroke="{theme.INK}" stroke-width="2" stroke-dasharray="5 5"/>'
    )
    pixels = (round((size[0] + 10) * scale), round((size[1] + 10) * scale))
    return art.rasterise(art.document(body, pixels, f"scale({scale})"), pixels)


def _draw_disc(canvas: Canvas, at: Point, colour: str, size: float, dashed: bool = False) -> None:
    edge = f'stroke="{theme.INK}" stroke-dasharray="3 3.5"' if dashed else f'stroke="{theme.WHITE}"'
    shadow = f'<circle cx="1" cy="2" r="{_RADIUS + 1}" opacity="0.3"/>'
    canvas.sprite(
        f'{shadow}<circle r="{_RADIUS}" fill="{colour}" stroke-width="2" {edge}/>', at, 16, size=size
    )


def _draw_amount(canvas: Canvas, at: Point, amount: int, colour: str, size: float) -> None:
    letters = (14, 14, 14, 11, 9)[min(len(signed(amount)), 4)] * size
    canvas.text(printable(signed(amount)), at, letters, colour, bold=True, align="centre")
