"""The viewer's page of moments. The stroke in view is opened, whether it is one of them or not."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.match import Match
from croquet_sim.review.story import BEST_STROKE, TURNING, Moment, Reviews
from croquet_sim.review.strokes import StrokeReview
from croquet_sim.review.words import explain_stroke, grade, percent
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.lawn.balls import draw_ball_on_panel
from croquet_sim.ui.replay.figures import grade_colour

_CLOSED, _GAP = 40, 6  # units high
_PAD, _TEXT, _LEADING = 16, 15, 1.4
_AROUND_TEXT = 132  # units of an open card's height


class CardActions(NamedTuple):
    go_to: Callable[[int], object]
    retry: Action | None
    watch: Action | None


def moment_colour(moment: Moment, review: StrokeReview | None) -> str:
    return theme.MINT if moment.idea == BEST_STROKE or not review else grade_colour(review)


class StoryPage:
    """Its controls are `story.INDEX`, by the stroke's index, `retry` and `watch`."""

    def __init__(self, match: Match, reviews: Reviews) -> None:
        self._match, self._strokes, self._reviews = match, match.strokes, reviews

    def draw(self, ui: Ui, rect: FRect, moments: Sequence[Moment], shown: int, actions: CardActions) -> None:
        ideas = dict(moments)
        closed = [index for index in ideas if index != shown]
        top, room = rect.top, rect.h - len(closed) * (_CLOSED + _GAP)
        for index in ideas if shown in ideas else [*ideas, shown]:
            title = self._title(ui.say, index, ideas.get(index))
            if index == shown:
                top = self._draw_open(ui, FRect(rect.left, top, rect.w, room), index, title, actions) + _GAP
                continue
            row = FRect(rect.left, top, rect.w, _CLOSED)
            state = ui.control(Control(f"story.{index}", row, functools.partial(actions.go_to, index)))
            ui.box(row, theme.LIT if state.hovered else theme.RAISED)
            ui.focus_ring(row, state)
            self._draw_title(ui, row, index, title, theme.TEXT if state.hovered else theme.MUTED)
            top = row.bottom + _GAP

    def _title(self, say: Catalogue, index: int, idea: str | None) -> str:
        review = self._reviews[index]
        if idea == BEST_STROKE and self._match.home_team:
            name = say("review.screen.your_best")
        elif idea or (review and review.idea):
            name = say(f"ideas.{idea or (review and review.idea and review.idea.name)}.title")
        else:
            name = say(f"review.grade.{grade(review)}").lower() if review else "…"
        return say("review.screen.moment", n=index + 1, title=name)

    def _draw_title(self, ui: Ui, row: FRect, index: int, title: str, colour: str) -> None:
        if ball := self._strokes[index].striker:
            draw_ball_on_panel(ui, ball, (row.left + _PAD + 7, row.centery), 8)
        ui.text(title, (row.left + _PAD + 23, row.centery), 15, colour, bold=True, room=row.w - 2 * _PAD - 18)

    def _draw_open(self, ui: Ui, room: FRect, index: int, title: str, actions: CardActions) -> float:
        """Return the y at which the card ends."""
        review, wide = self._reviews[index], room.w - 2 * _PAD
        text = (
            explain_stroke(ui.say, self._strokes[index], review)
            if review
            else ui.say("review.screen.waiting")
        )
        high = min(len(fonts.wrap(text, _TEXT, wide)) * _TEXT * _LEADING + 4, room.h - _AROUND_TEXT)
        card = FRect(room.topleft, (room.w, high + _AROUND_TEXT))
        ui.box(card, theme.RAISED, theme.GOLD)
        self._draw_title(ui, FRect(card.left, card.top + 4, card.w, _CLOSED), index, title, theme.TEXT)
        left = card.left + _PAD
        ui.paragraph(text, FRect(left, card.top + 44, wide, high), _TEXT, leading=_LEADING)
        if review:
            ui.text(self._chances(ui.say, review), (left, card.bottom - 74), 13, theme.MUTED, room=wide)
        retry, watch = columns(FRect(left, card.bottom - 56, wide, 42), 1, 1)
        label, tip = ui.say("review.screen.retry"), ui.say("review.tip.retry")
        ui.button(
            "retry", retry, label, actions.retry, key="enter", tip=tip, style="primary", shows_key=False
        )
        label = ui.say(f"review.screen.{'watch_both' if review and review.is_mistake else 'watch'}")
        ui.button("watch", watch, label, actions.watch, key="b", style="quiet", shows_key=False)
        return card.bottom

    def _chances(self, say: Catalogue, review: StrokeReview) -> str:
        """The figures are the striker's. Those of a stroke that may have turned the game include its luck."""
        if review.is_mistake and abs(review.after - review.best) < TURNING:
            return say(
                "review.screen.choice", own=percent(say, review.chosen), best=percent(say, review.best)
            )
        own = self._match.home_team and review.ball in self._match.people
        was, now = percent(say, review.best), percent(say, review.after)
        return say(f"review.screen.{'your_chance' if own else 'chance'}", was=was, now=now)
