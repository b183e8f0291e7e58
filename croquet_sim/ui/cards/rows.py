"""The teams on their piers: cards at rest and in motion, and the targets and places that can be chosen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from cardgame import Member
from cardgame.state import Table
from croquet_sim.cards.words import CardWords
from croquet_sim.common.text import signed
from croquet_sim.ui.cards import faces, tokens
from croquet_sim.ui.cards.animation import eased, travelled
from croquet_sim.ui.cards.background import WOOD_SHADE
from croquet_sim.ui.cards.layout import Layout
from croquet_sim.ui.cards.move_preview import MovePreview
from croquet_sim.ui.cards.presenter import TableState
from croquet_sim.ui.cards.words import bonus_words, forecast, printable, short_ban
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.canvas import Point
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui


def laid_out(layout: Layout, teams: Table) -> dict[int, tuple[Member, FRect]]:
    """Return each member and its place on screen, by uid."""
    return {
        member.uid: (member, layout.slot(seat, place))
        for seat, team in enumerate(teams)
        for place, member in enumerate(team)
    }


class _Callout(NamedTuple):
    text: str
    fill: str
    colour: str


@dataclass(frozen=True, slots=True)
class Rows:
    ui: Ui
    layout: Layout
    presenter: TableState
    words: CardWords
    move_preview: MovePreview | None
    played_from: Point = (0, 0)  # where a person's card comes from
    caption: str = ""  # said beside the previewed card, in place of what it would come to
    sea_is_covered: bool = False  # by a panel

    @property
    def teams(self) -> Table:
        return self.move_preview.teams if self.move_preview else self.presenter.step.teams

    def draw(self) -> None:
        cards = laid_out(self.layout, self.teams)
        for seat, team in enumerate(self.teams):
            self._draw_free_slots(seat, len(team))
        self._draw_cards(cards)
        self._offer_places()
        for seat, team in enumerate(self.teams):
            self._draw_row_end(seat, team)
        self._draw_changes(cards)

    def _draw_free_slots(self, seat: int, taken: int) -> None:
        for place in range(taken, self.layout.slots):
            rect = self.layout.slot(seat, place)
            self.ui.box(rect, WOOD_SHADE, radius=8, opacity=0.14)
            self.ui.box(rect, None, WOOD_SHADE, radius=8, thick=1.2, opacity=0.35)
            at = (rect.centerx, rect.centery + rect.h * 0.29)
            self.ui.text(str(place + 1), at, 14, WOOD_SHADE, bold=True, align="centre")

    def _draw_cards(self, cards: dict[int, tuple[Member, FRect]]) -> None:
        step = self.presenter.step
        share = travelled(step, self.presenter.clock)
        before = laid_out(self.layout, step.before) if share < 1 else cards
        for uid in sorted(cards, key=lambda uid: share < 1 and uid in step.touched):
            member, rect = cards[uid]
            start = before[uid][1].center if uid in before else self._origin(rect)
            moved = rect.move(
                (start[0] - rect.centerx) * (1 - share), (start[1] - rect.centery) * (1 - share)
            )
            self._draw_member(member, moved)
        fall = min(self.presenter.clock / step.seconds * 1.4, 1) ** 2 if step.seconds else 1
        for uid, (member, rect) in (laid_out(self.layout, step.before) if fall < 1 else {}).items():
            if uid not in cards:  # discarded: off the end of the pier
                x = rect.centerx + (self.layout.sea.left + 90 - rect.centerx) * fall
                face = faces.small_face(member.card, self.ui.say, rect.size, self.ui.scale)
                self.ui.picture(face, (x, rect.centery - 10), min(4 * (1 - fall), 1))

    def _origin(self, rect: FRect) -> Point:
        step = self.presenter.step
        if step.kind == "own-card":
            return self.played_from
        return (
            self.layout.plaque(step.seat).center
            if step.kind == "their-card"
            else (self.layout.sea.left, rect.centery)
        )

    def _draw_member(self, member: Member, rect: FRect) -> None:
        ui, step, picking = self.ui, self.presenter.step, self.presenter.picking
        choice = picking.choice if picking else None
        targeting = choice is not None and choice.kind == "target"
        target = choice is not None and targeting and member.uid in choice.options
        click = self._answering(member.uid) if target else None if choice else self.presenter.hurry
        state = ui.control(Control(f"member.{member.uid}", rect.copy(), click))
        ghost = self.move_preview is not None and member.uid == self.move_preview.newcomer
        if ghost:
            tokens.draw_dashes(ui, rect)
        else:
            ui.box(rect.move(1, 3), "#000000", radius=9, opacity=0.3)
        ui.picture(
            faces.small_face(member.card, ui.say, rect.size, ui.scale), rect.center, 0.82 if ghost else 1
        )
        if targeting and not (target or ghost):
            ui.box(rect, theme.INK, radius=9, opacity=0.55)
        if state.focused or (target and state.hovered) or member.uid == step.cause:
            tokens.draw_outline(ui, rect, theme.WHITE)
        elif target or member.uid in step.touched:
            tokens.draw_outline(ui, rect, theme.GOLD)
        elif member.waiting and not ghost:
            tokens.draw_outline(ui, rect, tokens.WAITING)
        settled = not (choice and self.move_preview and self.move_preview.at_best)
        tokens.draw_tokens(
            ui,
            rect,
            member,
            self.move_preview.marks.get(member.uid) if self.move_preview and settled else None,
        )
        if target and picking and picking.hinted_option == member.uid:
            draw_bulb(ui, rect.midtop)

    def _answering(self, option: int) -> Callable[[], None]:
        picking = self.presenter.picking
        assert picking
        return lambda: self.presenter.play(picking.answer(option))

    def _offer_places(self) -> None:
        """Offer each slot that the card could end up in. The others make way as the pointer moves."""
        picking = self.presenter.picking
        if not (picking and picking.choice and picking.choice.kind == "place"):
            return
        for place in picking.choice.options:
            rect = self.layout.slot(picking.view.seat, place)
            self.ui.control(Control(f"place.{place}", rect.inflate(5, 8), self._answering(place)))
            if place == picking.hinted_option:
                draw_bulb(self.ui, rect.midtop)
            else:
                self.ui.circle(rect.midtop, 9, theme.GOLD)
                self.ui.icon("down", rect.midtop, theme.INK, 14)

    def _draw_row_end(self, seat: int, team: tuple[Member, ...]) -> None:
        """Draw the row's callouts past its last card, or under it if they would be hidden there."""
        if not team:
            return
        last, callouts = self.layout.slot(seat, len(team) - 1), list(self._callouts(seat, team[-1]))
        reach = last.right + 31 + max((fonts.width(each.text, 13, True) for each in callouts), default=0)
        if self.sea_is_covered and reach > self.layout.sea.left:
            x = last.right
            for each in callouts:
                x = (
                    self.ui.pill(each.text, (x, last.bottom + 10), each.fill, each.colour, align="right").left
                    - 4
                )
        else:
            for each in callouts:
                last = last.move(0, _draw_callout(self.ui, last, *each) + 4)

    def _callouts(self, seat: int, last: Member) -> Iterator[_Callout]:
        """Yield the forecast, the team's bonus, or what a waiting card forbids."""
        preview, step, say = self.move_preview, self.presenter.step, self.ui.say
        if preview and (seat == preview.seat or preview.bonus_gains[seat]):
            if seat == preview.seat:
                text = self.caption or forecast(self.words, preview, self.presenter.forecasting)
                yield _Callout(text, theme.GOLD, theme.INK)
            if gain := preview.bonus_gains[seat]:
                yield _Callout(bonus_words(say, gain), theme.MINT, theme.INK)
        elif step.bonuses and (bonus := step.bonuses[seat]):
            text = printable(say("cards.count.bonus", signed=signed(bonus)))
            yield _Callout(text, tokens.GAIN if bonus > 0 else tokens.LOSS, theme.WHITE)
        elif last.waiting and not step.counting and (bans := last.card.timed.get("next-turn")):
            yield _Callout(
                say("table.ban.next_turn", ban=short_ban(say, bans[0])), faces.BANDS["blue"], theme.WHITE
            )

    def _draw_changes(self, cards: dict[int, tuple[Member, FRect]]) -> None:
        """Draw the amounts rising from the cards that they are added to."""
        step = self.presenter.step
        for uid, label in step.touched.items():
            if uid in cards and step.seconds:
                tokens.draw_change(self.ui, cards[uid][1], label, eased(self.presenter.clock / step.seconds))


def draw_bulb(ui: Ui, at: Point) -> None:
    """Draw the mark that goes on what the hint advises."""
    ui.circle(at, 14, theme.INK)
    ui.circle(at, 12, theme.MINT)
    ui.icon("hint", at, theme.INK, 17)


def _draw_callout(ui: Ui, card: FRect, text: str, fill: str, colour: str) -> float:
    """Draw a few words to the right of a card, and return the height that they take."""
    left = card.right + 11
    lines = fonts.wrap(text, 13, ui.rect.right - left - 26, True)
    width = round(max(fonts.width(line, 13, True) for line in lines)) + 20
    rect = FRect(left, card.top + 3, width, 6 + 16 * len(lines))
    faces.draw_piece(ui, "tip", (left, card.top + 14), fill)
    ui.box(rect, fill, radius=11)
    for row, line in enumerate(lines):
        ui.text(line, (left + 10, rect.top + 11 + 16 * row), 13, colour, bold=True)
    return rect.h
