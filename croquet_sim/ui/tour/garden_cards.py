"""The tour at a glance: a card for each garden, with its host and its stars."""

import functools
from collections.abc import Callable, Set

from pygame import FRect

from croquet_sim.tour.file import Garden, tour_gardens
from croquet_sim.tour.tasks import TourTask, next_task, tasks_of
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.canvas import Canvas, Point
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.lawn.garden_picture import draw_garden
from croquet_sim.ui.tour.portrait import draw_portrait

_WORDS = 64  # units of height under a card's picture


def draw_star(canvas: Canvas, at: Point, is_earned: bool, size: float = 20) -> None:
    canvas.icon("star", at, theme.GOLD if is_earned else theme.EDGE, size)


def draw_garden_cards(
    ui: Ui, rect: FRect, stars: Set[str], choose: Callable[[str], object], marked: str = ""
) -> None:
    """Draw the cards in a row. The one that is `marked` is by default the garden of the next task."""
    gardens, due = tour_gardens().values(), next_task(stars)
    marked = marked or (due.garden.name if due else "")
    for garden, card in zip(gardens, columns(rect, *[1] * len(gardens)), strict=True):
        _draw_card(ui, card, garden, stars, functools.partial(choose, garden.name), garden.name == marked)


def _draw_card(ui: Ui, card: FRect, garden: Garden, stars: Set[str], click: Action, is_marked: bool) -> None:
    state = ui.control(Control(f"garden.{garden.name}", card, click))
    fill, edge = theme.RAISED if state.hovered else theme.INK, theme.GOLD if is_marked else None
    ui.box(card, fill, edge, radius=14, thick=2.5, opacity=0.96)
    ui.focus_ring(card, state, 14)
    picture = FRect(card.left + 6, card.top + 6, card.w - 12, card.h - _WORDS - 6)
    draw_garden(ui, picture, garden.court, 9)
    if TourTask(garden, "win").waits_for(stars):
        ui.box(picture, theme.INK, radius=9, opacity=0.45)
        ui.icon("lock", (picture.left + 18, picture.bottom - 17), theme.TEXT, 18)
    draw_portrait(ui, garden.host, (picture.right - 32, picture.bottom - 28), 26)
    name = ui.say(f"court.garden.{garden.name}.name")
    ui.text(name, (card.left + 14, picture.bottom + 20), 16, bold=True, room=card.w - 28)
    for index, task in enumerate(tasks_of(garden)):
        draw_star(ui, (card.left + 23 + 22 * index, card.bottom - 20), task.key in stars)
    host = ui.say.words(garden.host.name)
    ui.text(host, (card.right - 12, card.bottom - 20), 13, theme.MUTED, align="right", room=card.w - 94)
