"""Chips: small buttons, laid out in the rows of a card."""

import functools
from collections.abc import Callable, Collection, Iterable, Iterator

from pygame import FRect

from croquet_sim.referee.position import Position
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.balls import draw_ball_on_panel
from croquet_sim.ui.lawn.labels import colour_name

_ROW, _ROW_GAP, CHIP_TEXT = 36, 6, 16  # units
_BALL_CHIP = 56  # units wide, with its gap


def card_rows(ui: Ui, card: FRect) -> Iterator[FRect]:
    """Draw a card, and give its rows from the top."""
    ui.box(card)
    tops = range(int(card.top) + 8, int(card.bottom), _ROW + _ROW_GAP)
    return (FRect(card.left + 14, top, card.w - 28, _ROW) for top in tops)


def after_label(ui: Ui, row: FRect, label: str, width: float, lit: bool = True) -> FRect:
    """Write a label at the left of a row, and give the rest of the row."""
    ui.text(label, (row.left, row.centery), CHIP_TEXT, theme.TEXT if lit else theme.FAINT, room=width - 6)
    return FRect(row.left + width, row.top, row.w - width, row.h)


def chip(
    ui: Ui, name: str, rect: FRect, label: str, click: Action | None, *, chosen: bool = False, tip: str = ""
) -> None:
    """Without `click` it is dim."""
    state = ui.control(Control(name, rect, click, tip=tip))
    fill = theme.GOLD if chosen else theme.WELL if not click else theme.EDGE if state.hovered else theme.LIT
    ui.box(rect, fill, radius=8)
    ui.focus_ring(rect, state, 8)
    ink = theme.INK if chosen else theme.TEXT if click else theme.FAINT
    ui.text(label, rect.center, CHIP_TEXT, ink, bold=True, align="centre", room=rect.w - 6)


def tab(ui: Ui, name: str, rect: FRect, label: str, click: Action, chosen: bool) -> None:
    state = ui.control(Control(name, rect, click))
    if chosen or state.hovered:
        ui.box(rect, theme.RAISED, theme.TEXT if chosen else None, radius=rect.h, thick=2)
    ui.focus_ring(rect, state, rect.h)
    ink = theme.TEXT if chosen else theme.MUTED
    ui.text(label, rect.center, CHIP_TEXT, ink, bold=True, align="centre", room=rect.w - 76)


def ball_chips(
    ui: Ui,
    name: str,
    row: FRect,
    position: Position,
    pick: Callable[[str], object],
    *,
    chosen: Collection[str | None] = (),
    allowed: Iterable[str] | None = None,
) -> FRect:
    """One for each ball of the game, named `NAME.BALL`. Gives the rest of the row."""
    live = set(position.balls if allowed is None else allowed)
    for index, ball in enumerate(position.balls):
        rect = FRect(row.left + index * _BALL_CHIP, row.top, _BALL_CHIP - 4, row.h)
        click = functools.partial(pick, ball) if ball in live else None
        chip(ui, f"{name}.{ball}", rect, "", click, chosen=ball in chosen, tip=colour_name(ui.say, ball))
        draw_ball_on_panel(ui, ball, rect.center, 13, 1.0 if click or ball in chosen else 0.25)
    taken = len(position.balls) * _BALL_CHIP + 6
    return FRect(row.left + taken, row.top, row.w - taken, row.h)
