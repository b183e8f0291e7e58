"""The tray during play: the deck, and the hand or the cover that hides it."""

import functools
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from cardgame import Character
from cardgame.moves import Refusal
from croquet_sim.cards.words import CardWords
from croquet_sim.ui.cards import close_up, faces, tokens
from croquet_sim.ui.cards.animation import eased
from croquet_sim.ui.cards.layout import Layout, spread
from croquet_sim.ui.cards.presenter import TablePresenter
from croquet_sim.ui.cards.rows import draw_bulb
from croquet_sim.ui.cards.words import short_ban
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui

HAND_KEYS = tuple("1234567890")
_LIFTED = (172, 238)
_DECK, _SMALL_DECK = 150, 64  # the width that it takes; a tactical hand needs the rest


@dataclass(frozen=True, slots=True)
class HandTray:
    ui: Ui
    layout: Layout
    presenter: TablePresenter
    words: CardWords

    @property
    def _deck(self) -> FRect:
        game, shelf = self.presenter.view.game, self.layout.shelf
        width = _DECK if not game.options.tactical else _SMALL_DECK * (game.phase == "opening")
        return FRect(shelf.topleft, (width, shelf.h))

    def _places(self, cards: int) -> list[FRect]:
        options, shelf, deck = self.presenter.view.game.options, self.layout.shelf, self._deck
        room = FRect(deck.right, shelf.top, shelf.w - deck.w, shelf.h)
        return spread(room, cards if options.tactical else max(cards, options.hand_size))[:cards]

    def draw(self, take: Callable[[int, FRect], object]) -> None:
        """Draw the deck and the hand. `take` is given the card that is clicked, and where it lies."""
        presenter = self.presenter
        if self._deck.w:
            self._draw_deck(self._deck)
        if presenter.lone_person is None and not presenter.picking:
            return self._draw_backs()
        hand = presenter.step.hand
        for index, (card, rect) in enumerate(zip(hand, self._places(len(hand)), strict=True)):
            click = functools.partial(take, index, rect) if presenter.picking else None
            meaning = (card.id, presenter.picking and presenter.picking.held)
            state = self.ui.control(Control(f"hand.{index}", rect.inflate(4, 0), click, meaning=meaning))
            if index >= len(hand) - presenter.step.drawn:
                self._draw_arriving(index, card, rect)
            else:
                self._draw_card(index, card, rect)
            self.ui.focus_ring(rect, state, 12)

    def _draw_arriving(self, index: int, card: Character, place: FRect) -> None:
        """Draw a card as it leaves the deck. Its face is painted first, or the flight would stutter."""
        faces.large_face(card, self.ui.say, place.size, self.ui.scale)
        share = eased(self.presenter.clock / self.presenter.step.seconds)
        rect = place.move((self._deck.left - place.left) * (1 - share), 0)
        if share < 0.6:
            self.ui.picture(faces.back(card.copies, rect.size, self.ui.scale), rect.center)
        else:
            self._draw_card(index, card, rect)

    def draw_lifted(self, index: int) -> None:
        """Draw the card that is pointed at, with its note out at sea, where it hides nothing."""
        hand, picking, ui = self.presenter.step.hand, self.presenter.picking, self.ui
        rect = FRect((0, 0), _LIFTED)
        rect.midbottom = self._places(len(hand))[index].move(0, 2).midbottom
        rect.clamp_ip(FRect(6, 0, self.layout.side.left - 10, ui.rect.h))
        ui.box(rect.inflate(16, 14), theme.GOLD, radius=20, opacity=0.22)
        self._draw_card(index, hand[index], rect, lifted=True)
        refusal = picking.refusals[index] if picking else None
        reason = [(self.words.refusal(refusal), theme.CORAL)] if refusal else []
        lines = reason + close_up.about_card(self.words, hand[index])
        close_up.draw_note_at_sea(ui, self.layout, picking.view.seat if picking else None, lines)

    def _draw_card(self, index: int, card: Character, rect: FRect, lifted: bool = False) -> None:
        ui, picking = self.ui, self.presenter.picking
        refusal = picking.refusals[index] if picking else None
        face = faces.barred_face if refusal and not lifted else faces.large_face
        ui.picture(face(card, ui.say, rect.size, ui.scale), rect.center)
        if not picking:
            return
        if refusal:
            self._draw_ban(rect, refusal)
        elif index in picking.marked:
            tokens.draw_outline(ui, rect, theme.CORAL, 13)
            ui.pill(ui.say("table.marked"), (rect.centerx, rect.top + 52), theme.CORAL, theme.INK)
        elif index == picking.held or lifted:
            tokens.draw_outline(ui, rect, theme.GOLD, 13)
        elif picking.in_progress:
            ui.box(rect, theme.INK, opacity=0.45)
        suggested = card == self.presenter.suggested_card
        if (suggested or index == picking.hinted_card) and not picking.in_progress:
            tokens.draw_outline(ui, rect, theme.MINT, 13)
            draw_bulb(ui, (rect.centerx, rect.top + 24))  # clear of the status line

    def _draw_ban(self, card: FRect, refusal: Refusal) -> None:
        if not (refusal.cause and refusal.ability):
            return
        ui, ban = self.ui, short_ban(self.ui.say, refusal.ability)
        lines = len(fonts.wrap(ban, 12.5, card.w - 6))
        rect = FRect(card.left - 2, card.top + 40, card.w + 4, 24 + 15 * lines)
        ui.box(rect, faces.BANDS["blue"], radius=7)
        name = self.words.name(refusal.cause.card)
        ui.text(
            name, (rect.centerx, rect.top + 12), 13, theme.WHITE, bold=True, align="centre", room=rect.w - 8
        )
        page = FRect(rect.left + 5, rect.top + 20, rect.w - 10, 15 * lines)
        ui.paragraph(ban, page, 12.5, theme.WHITE, align="centre", leading=1.2)

    def _draw_backs(self) -> None:
        ui, seat = self.ui, self.presenter.step.seat
        backs = self.presenter.view.game.backs[seat]
        for copies, rect in zip(backs, self._places(len(backs)), strict=True):
            ui.picture(faces.back(copies, rect.size, ui.scale), rect.center)
            ui.box(rect, theme.INK, opacity=0.5)
        if self.presenter.covered:
            self._draw_cover(self.words.player(seat))

    def _draw_cover(self, player: str) -> None:
        ui, panel = self.ui, FRect(0, 0, 460, 164)
        panel.center = (self.layout.shelf.centerx + self._deck.w / 2, self.layout.shelf.centery)
        ui.box(panel, theme.PANEL, theme.GOLD, radius=16, thick=2)
        title, x = ui.say("table.cover.title", player=player), panel.centerx
        ui.text(title, (x, panel.top + 36), 24, bold=True, align="centre", room=panel.w - 32)
        ui.text(ui.say("table.cover.text"), (x, panel.top + 68), 14, theme.MUTED, align="centre")
        button = FRect(x - 140, panel.bottom - 68, 280, 46)
        label = ui.say("table.cover.show")
        ui.button("uncover", button, label, self.presenter.uncover, key="enter", style="primary", size=16)

    def _draw_deck(self, rect: FRect) -> None:
        ui, view = self.ui, self.presenter.view.game
        roomy = rect.w >= _DECK
        card = FRect((0, 0), (112, 152) if roomy else (52, 72))
        card.center = (rect.centerx - 6, rect.centery - 14)
        known = {None: "empty", 1: "unique"}.get(view.top_back, "top")
        top = ui.say(f"table.deck.{known}", n=view.top_back)
        ui.control(Control("deck", card, tip=" ".join(top.split()) + "\n" + self._discards()))
        caption = ui.say("table.deck.size", n=view.pile_size) if roomy else str(view.pile_size)
        ui.caption(caption, (card.centerx, card.top - 11), "centre")
        for depth in range(min(view.pile_size - 1, 2), 0, -1):
            edge = theme.mix(faces.PAPER, theme.INK, depth * 0.25)
            ui.box(card.move(depth * 3, depth * 3), theme.PANEL, edge, radius=10, thick=2.5)
        if view.top_back:
            ui.picture(faces.back(view.top_back, card.size, ui.scale), card.center)
        else:
            ui.box(card, None, theme.LINE, thick=2)
        if roomy:
            page = FRect(rect.left - 6, card.bottom + 11, rect.w, 32)
            ui.paragraph(top, page, 12, theme.MUTED, align="centre", leading=1.25)

    def _discards(self) -> str:
        counts = Counter(self.words.name(card) for card in self.presenter.view.game.discards)
        cards = ", ".join(name + f" ×{n}" * (n > 1) for name, n in sorted(counts.items()))
        return self.ui.say("table.deck.discards" if cards else "table.deck.no_discards", cards=cards)
