"""The viewer's page of figures: those of the stroke in view, and each player's."""

import functools
from collections.abc import Callable, Sequence

from pygame import FRect

from croquet_sim.croquet.match import Match
from croquet_sim.review.players import PlayerReview, moment_loss, review_player
from croquet_sim.review.story import Reviews
from croquet_sim.review.strokes import NOTABLE, StrokeReview
from croquet_sim.review.words import Grade, grade, luck_name, percent, points, rough_accuracy
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn.balls import draw_ball_on_panel
from croquet_sim.ui.lawn.scoreboard import player_name

GRADE_COLOURS: dict[Grade, str] = {
    "blunder": theme.CORAL,
    "mistake": theme.CORAL,
    "slip": theme.AMBER,
    "unlucky": theme.VIOLET,
    "mishit": theme.VIOLET,
    "lucky": theme.MINT,
    "well_struck": theme.MINT,
}
_STROKE = 150  # units high
_PLAYER_COLUMNS = (150, 84, 84)  # name, accuracy, luck


def grade_colour(review: StrokeReview) -> str:
    return GRADE_COLOURS.get(grade(review), theme.TEXT)


def _change_colour(change: float) -> str:
    return theme.CORAL if change <= -NOTABLE else theme.MINT if change >= NOTABLE else theme.TEXT


def draw_figure(ui: Ui, cell: FRect, name: str, value: str, colour: str = theme.TEXT) -> None:
    """Draw a number under its heading. `name` is the key of that and of its tip."""
    ui.caption(ui.say(f"review.column.{name}"), (cell.centerx, cell.top + 7), "centre", cell.w)
    ui.text(value, (cell.centerx, cell.top + 28), 20, colour, bold=True, align="centre", room=cell.w)
    ui.control(Control(f"figure.{name}", cell, tip=ui.say(f"review.tip.{name}")))


def draw_changes(ui: Ui, cells: Sequence[FRect], review: StrokeReview) -> None:
    """Draw the cost of the choice and the luck, in two cells."""
    changes = {"choice": -review.cost, "execution" if review.swung else "luck": review.luck}
    for cell, (name, change) in zip(cells, changes.items(), strict=True):
        draw_figure(ui, cell, name, points(ui.say, change), _change_colour(change))


class FiguresPage:
    """A player's costliest strokes are the controls `costly.INDEX`."""

    def __init__(self, match: Match, reviews: Reviews, go: Callable[[int], object]) -> None:
        self._match, self._reviews, self._go = match, reviews, go

    def draw(self, ui: Ui, rect: FRect, shown: int) -> None:
        _draw_stroke(ui, FRect(rect.topleft, (rect.w, _STROKE)), self._reviews[shown], shown)
        balls = sorted(self._match.position.balls, key=lambda ball: ball not in self._match.people)
        head = FRect(rect.left + 8, rect.top + _STROKE + 8, rect.w - 16, 20)
        players = {ball: review_player(self._reviews, ball) for ball in balls}
        kinds = {player.swung for player in players.values()}
        names = "accuracy", "execution" if kinds == {True} else "luck"
        for cell, name in zip(columns(head, *_PLAYER_COLUMNS)[1:], names, strict=True):
            ui.caption(ui.say(f"review.column.{name}"), cell.center, "centre", cell.w + 4)
            ui.control(Control(f"heading.{name}", cell, tip=ui.say(f"review.tip.{name}")))
        high = min((rect.bottom - head.bottom) / len(balls), 84)
        for number, (ball, player) in enumerate(players.items()):
            row = FRect(head.left, head.bottom + number * high, head.w, high / 2)
            self._draw_player(ui, row, ball, player, player.swung and len(kinds) > 1)
            cells = columns(FRect(row.bottomleft, (row.w, min(row.h - 4, 30))), 1, 1, 1, gap=4)
            for cell, index in zip(cells, player.moments, strict=False):
                self._draw_costly(ui, cell, index)

    def _draw_player(self, ui: Ui, row: FRect, ball: str, player: PlayerReview, marked: bool) -> None:
        """The luck of a `marked` player is execution. An accuracy of only some strokes is dimmed."""
        who, accuracy, luck = columns(row, *_PLAYER_COLUMNS)
        draw_ball_on_panel(ui, ball, (who.left + 10, who.centery), 9)
        name = player_name(ui.say, self._match.players, ball)
        ui.text(name, (who.left + 25, who.centery), 14, bold=True, room=who.w - 25)
        colour = theme.GOLD if all(self._reviews) else theme.FAINT
        ui.text(rough_accuracy(player.accuracy), accuracy.center, 18, colour, bold=True, align="centre")
        x, y = luck.centerx, luck.centery - 5 * marked
        if marked:
            ui.text(
                luck_name(ui.say, True).lower(), (x, y + 13), 10, theme.MUTED, align="centre", room=luck.w
            )
        ui.text(
            points(ui.say, player.luck), (x, y), 16, _change_colour(player.luck), bold=True, align="centre"
        )

    def _draw_costly(self, ui: Ui, rect: FRect, index: int) -> None:
        review = self._reviews[index]
        assert review, "only a reviewed stroke has a cost"
        label = ui.say("review.screen.costly", n=index + 1, loss=points(ui.say, -moment_loss(review)))
        tip = ui.say("review.tip.moments")
        ui.button(f"costly.{index}", rect, label, functools.partial(self._go, index), tip=tip, size=12)


def _draw_stroke(ui: Ui, card: FRect, review: StrokeReview | None, index: int) -> None:
    ui.box(card)
    at, room = (card.left + 16, card.top + 22), card.w - 32
    if review is None:
        ui.text(ui.say("review.screen.waiting"), at, 14, theme.MUTED, room=room)
        return
    title = ui.say("review.screen.moment", n=index + 1, title=ui.say(f"review.grade.{grade(review)}").lower())
    ui.text(title, at, 16, grade_colour(review), bold=True, room=room)
    row = FRect(card.left + 8, card.top + 44, card.w - 16, 42)
    chances = {"best": review.best, "chosen": review.chosen, "after": review.after}
    for cell, (name, chance) in zip(columns(row, 1, 1, 1), chances.items(), strict=True):
        draw_figure(ui, cell, name, percent(ui.say, chance), theme.MUTED)
    draw_changes(ui, columns(row.move(0, 52), 0.5, 1, 1, 0.5)[1:3], review)
