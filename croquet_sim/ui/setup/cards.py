"""The set-up screen of the card game, with its saved and finished games."""

import functools
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pygame
from pygame import FRect

from cardgame import Deck, Game, Options, SetupError
from cardgame.series import Series
from cardgame.state import PAIR_COUNTS, PLAYER_COUNTS
from croquet_sim.cards.controller import CardController, CardView, FinishedGame, fresh_seed
from croquet_sim.cards.deck_editor.files import file_of, is_unfinished
from croquet_sim.cards.deck_file import load_deck
from croquet_sim.cards.guide import first_game
from croquet_sim.cards.saves import (
    LONGEST_NAME,
    CardAutosave,
    CardPlayer,
    CardSave,
    card_games,
    keep_finished,
    readable,
)
from croquet_sim.common.errors import InputError
from croquet_sim.common.player_kinds import CARD_LEVELS, HUMAN
from croquet_sim.players.recording import RecordWriter
from croquet_sim.setup.last_setup import CardSetup, remember, remember_deck
from croquet_sim.ui.cards import faces
from croquet_sim.ui.cards.background import draw_open_sea
from croquet_sim.ui.cards.file_dialogs import (
    DeckDialog,
    describe,
    tell_deck_faults,
)
from croquet_sim.ui.cards.help import Help
from croquet_sim.ui.cards.layout import LARGE_CARD
from croquet_sim.ui.cards.pictures import photo_fault
from croquet_sim.ui.cards.plaques import SIDE_COLOURS
from croquet_sim.ui.cards.presenter import TableLink
from croquet_sim.ui.cards.review import CardReviewScene
from croquet_sim.ui.cards.sharks import draw_fins
from croquet_sim.ui.cards.squid import Squid
from croquet_sim.ui.cards.table import TableScene
from croquet_sim.ui.cards.words import deck_name, table_words, usual_name
from croquet_sim.ui.deck_editor.scene import DeckEditor
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.inputs import Dropped, Input
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.setup.shared import SeatChooser, recall_setup
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import draw_entry, tell
from croquet_sim.ui.shell.scene import Scene

_SEAT = SeatChooser("table", CARD_LEVELS, LONGEST_NAME)
_LENGTHS = (1, 2, 3, 4, 5, 6, 10)


def table_for(app: App, series: CardSave | Path, start: Game | None = None) -> TableScene:
    """Return a table for a new series, or for the one that is saved at a path."""
    autosave = CardAutosave()
    save = autosave.resume(series) if isinstance(series, Path) else series
    if fault := next(filter(None, map(photo_fault, save.deck.characters)), None):
        app.notify(app.say.words(fault))
    # A laid-out game cannot be replayed, so it is not kept.
    finished = None if start else _game_finished
    writer = None if start else RecordWriter()
    controller = CardController(save, autosave, True, start, finished, writer)
    review = None if start else lambda: app.open(CardReviewScene(app, controller.played))
    link = TableLink(controller, controller.people, lambda: autosave.save(None), review, is_saved=True)
    return TableScene(app, link, functools.partial(CardSetupScene, app))


def guided_table(app: App) -> TableScene:
    """Return the table of the guided game, which is neither saved nor kept."""
    save, start = first_game()
    controller = CardController(save, background=True, start=start)
    link = TableLink(controller, controller.people, lambda: None, guided=True)
    return TableScene(app, link, functools.partial(CardSetupScene, app))


def _game_finished(game: FinishedGame) -> None:
    """Keep a game in which a person has played."""
    if any(seat.kind == HUMAN for seat in game.save.seats):
        keep_finished(game.save)


class CardSetupScene(Scene):
    takes_files = True

    def __init__(
        self,
        app: App,
        like: CardView | None = None,
        host: Callable[[Scene, CardSave], None] | None = None,
        friend: Action | None = None,
    ) -> None:
        """Start with the choices of the series `like`, if one has just been played, or else of the last.

        With `host`, which takes the series, it offers seats for guests, and no way to a game without them.
        `friend` leads to hosting and joining.
        """
        super().__init__(app)
        self._host, self._friend = host, friend
        last = recall_setup(app).cards or CardSetup()
        seats, options = (like.seats, like.game.options) if like else (last.seats, last.options)
        self.seats = [*seats, *[CardPlayer("club")] * (PLAYER_COUNTS[-1] - len(seats))]
        self.players, self.pairs, self.tactical = options.players, options.pairs, options.tactical
        self.games, self.deck = (like.games, like.game.deck) if like else (last.games, load_deck())
        self._deck_file = last.deck  # that was chosen last
        self.lacks_deck = False  # the last series' deck cannot be read, so the built-in one stands in
        if last.deck and not like:
            try:
                self.deck = load_deck(last.deck)
            except InputError as error:
                self.lacks_deck = True
                app.notify(app.say("menu.deck_not_recalled", cause=error))
        # The seat that opens, or None to draw lots. After a game the first turn passes clockwise.
        self.first = (options.first + 1) % options.players if like else None
        self.resume()

    def resume(self) -> None:
        self._unfinished = next(readable(card_games(finished=False)), None)

    @property
    def options(self) -> Options:
        return self._agreement().options

    def _agreement(self, deck: Path | None = None) -> CardSetup:
        return CardSetup(tuple(self.seats[: self.players]), self.pairs, self.tactical, self.games, deck)

    def handle(self, event: Input) -> None:
        if isinstance(event, Dropped):
            self._choose_deck(event.path)
        else:
            super().handle(event)

    def _choose_deck(self, path: Path | None) -> None:
        if path and is_unfinished(path):
            return self._edit_deck(path)
        try:
            self.deck, self._deck_file = load_deck(path), path and path.absolute()
        except InputError as error:
            tell_deck_faults(self.app, error)

    def _edit_deck(self, path: Path | None = None) -> None:
        self.app.open(DeckEditor(self.app, path or self.deck, self._use_edited))

    def _use_edited(self, deck: Deck) -> None:
        """Take the editor's deck, and offer it after a restart too, since a box takes several sittings."""
        if deck != self.deck:
            self.deck, self._deck_file = deck, file_of(deck, self._deck_file)
            remember_deck(self._deck_file)

    def _change_seat(self, index: int, field: str, value: str) -> None:
        self.seats[index] = self.seats[index]._replace(**{field: value})

    def deal(self) -> None:
        series = Series.by_lot(self.options, fresh_seed())
        if self.first is not None:
            series = Series(replace(self.options, first=self.first), series.seed)
        try:
            series.deal(self.deck)
        except SetupError:
            needed = self.players * self.options.hand_size
            text = self.app.say("table.decks.too_small", needed=needed, n=len(self.deck.cards))
            return tell(self.app, self.app.say("table.decks.too_small_title"), text)
        save = CardSave(self.deck, tuple(self.seats[: self.players]), series, self.games)
        if self._host:
            return self._host(self, save)
        table = table_for(self.app, save)
        remember(self._agreement(file_of(self.deck, self._deck_file)))
        self.app.replace(self, table)

    def _learn(self) -> None:
        self.app.replace(self, guided_table(self.app))

    def _go_on(self, path: Path) -> None:
        self.resume()  # if another running copy has deleted the file, it is offered no more
        self.app.replace(self, table_for(self.app, path))

    def _set_players(self, players: int) -> None:
        self.players = players
        if self.first is not None and self.first >= players:
            self.first = None

    def draw(self, ui: Ui) -> None:
        draw_open_sea(ui)
        frame = ui.centred(theme.WIDTH - 48, theme.HEIGHT - 48)
        panel = FRect(frame.topleft, (860, frame.h))
        self._draw_picture(ui, FRect(panel.right, frame.top, frame.right + 24 - panel.right, frame.h))
        ui.box(panel, theme.INK, radius=20)
        inside = panel.inflate(-56, -48)
        ui.text(ui.say("cards.title"), (inside.left, inside.top + 20), 32, bold=True)
        ui.text(ui.say("table.setup.motto"), (inside.left, inside.top + 54), 15, theme.MUTED, room=inside.w)
        seats, modes = columns(FRect(inside.left, inside.top + 96, inside.w, 360), 490, 286, gap=28)
        self._draw_seats(ui, seats)
        self._draw_free_seats(ui, seats)
        self._draw_modes(ui, modes)
        self._draw_saves(ui, FRect(inside.left, inside.bottom - 150, inside.w, 78))
        back, rules, guided, deal = columns(
            FRect(inside.left, inside.bottom - 50, inside.w, 50), 120, 140, 230, 286
        )
        label = ui.say("net.setup.open" if self._host else "table.setup.deal")
        ui.button("deal", deal, label, self.deal, key="enter", style="primary", size=18)
        ui.button("back", back, ui.say("ui.back"), self.close, icon="back", size=15)
        read = functools.partial(self.app.open, Help(self.app, self.deck, "rules"))
        ui.button("rules", rules, ui.say("table.help.rules"), read, icon="book", key="r", size=15)
        if self._host:
            return
        ui.button("guided", guided, ui.say("table.setup.guided"), self._learn, icon="cap", key="g", size=15)
        self._draw_other_screens(ui, FRect(inside.right - 170, inside.top, 170, 36))

    def _draw_other_screens(self, ui: Ui, corner: FRect) -> None:
        say = ui.say
        if self._friend:
            ui.button("friend", corner, say("menu.friend"), self._friend, icon="people")

    def _draw_seats(self, ui: Ui, rect: FRect) -> None:
        ui.caption(ui.say("table.setup.players"), (rect.left, rect.top + 17))
        counts = {count: str(count) for count in PLAYER_COUNTS}
        ui.choice(
            "players", FRect(rect.right - 312, rect.top, 312, 34), counts, self.players, self._set_players
        )
        seats = self.seats[: self.players]
        for index, seat in enumerate(seats):
            row = FRect(rect.left, rect.top + 54 + index * 50, rect.w, 38)
            name, kind = (
                FRect(row.left + 28, row.top, row.w - 348, row.h),
                FRect(row.right - 312, row.top, 312, row.h),
            )
            if self.options.pairs:
                side = self.options.side_of(index)[0]
                ui.pill(
                    ui.say(f"table.pair.{side + 1}"),
                    (row.left + 10, row.centery),
                    SIDE_COLOURS[side],
                    theme.INK,
                )
            else:
                ui.text(
                    str(index + 1), (row.left + 10, row.centery), 15, theme.MUTED, bold=True, align="centre"
                )
            usual, edit = usual_name(ui.say, seats, index), functools.partial(self._change_seat, index)
            _SEAT._replace(with_guests=bool(self._host)).draw(
                ui, f"{{}}.{index}", (name, kind), seat, usual, edit
            )

    def _draw_free_seats(self, ui: Ui, rect: FRect) -> None:
        for index in range(self.players, PLAYER_COUNTS[-1]):
            row = FRect(rect.left + 28, rect.top + 54 + index * 50, rect.w - 28, 38)
            ui.box(row, None, theme.PANEL, radius=9, thick=1.5)
            if index == self.players:
                add = functools.partial(self._set_players, index + 1)
                ui.button("add", row, ui.say("table.setup.add"), add, icon="plus", style="quiet", size=13)

    def _draw_modes(self, ui: Ui, rect: FRect) -> None:
        for row, mode in enumerate(("pairs", "tactical")):
            possible = mode == "tactical" or self.players in PAIR_COUNTS
            change = functools.partial(setattr, self, mode) if possible else None
            label, note = ui.say(f"table.setup.{mode}"), ui.say(f"table.setup.{mode}_note")
            area = FRect(rect.left, rect.top + row * 50 - 4, rect.w, 44)
            ui.switch(mode, area, label, getattr(self.options, mode), change, note)
        ui.caption(ui.say("table.setup.games"), (rect.left, rect.top + 110))
        lengths, relength = (
            {games: str(games) for games in _LENGTHS},
            functools.partial(setattr, self, "games"),
        )
        ui.choice("games", FRect(rect.left, rect.top + 122, rect.w, 32), lengths, self.games, relength)
        self._draw_first(ui, FRect(rect.left, rect.top + 166, rect.w, 50))
        ui.caption(ui.say("table.setup.deck"), (rect.left, rect.top + 234))
        title = deck_name(ui.say, self.deck)
        note = ui.say("table.decks.size", n=len(self.deck.cards))
        entry = FRect(rect.left, rect.top + 246, rect.w, 52)
        draw_entry(
            ui, "deck", entry, title, note, lambda: self.app.open(DeckDialog(self.app, self._choose_deck))
        )
        edit = FRect(rect.left, entry.bottom + 6, rect.w, 30)
        ui.button("edit_deck", edit, ui.say("editor.entry"), self._edit_deck, key="e", size=13)
        if self.deck.reconstructed:
            page = FRect(rect.left, edit.bottom + 6, rect.w, 34)
            ui.paragraph(ui.say("cards.reconstruction"), page, 12, theme.MUTED, leading=1.3)

    def _draw_first(self, ui: Ui, rect: FRect) -> None:
        heading = FRect(rect.topleft, (rect.w, 14))
        ui.control(Control("first_note", heading, tip=ui.say("table.setup.first_tip")))
        first = self.first
        name = "" if first is None else table_words(ui.say, self.seats[: self.players]).player(first)
        ui.caption(ui.say("table.setup.first") + f": {name}" * bool(name), heading.midleft, room=rect.w)
        seats = {None: ui.say("table.setup.by_lot")} | {seat: str(seat + 1) for seat in range(self.players)}
        row = FRect(rect.left, rect.bottom - 32, rect.w, 32)
        ui.choice("first", row, seats, first, functools.partial(setattr, self, "first"))

    def _draw_saves(self, ui: Ui, rect: FRect) -> None:
        if self._host or not self._unfinished:
            return _draw_primer(ui, rect)
        ui.caption(ui.say("table.saves.unfinished"), (rect.left, rect.top + 8))
        path, save = self._unfinished
        players, progress = describe(ui.say, save)
        row, title = FRect(rect.left, rect.top + 22, rect.w, 56), f"{ui.say('ui.continue')}: {progress}"
        draw_entry(ui, "continue", row, title, players, functools.partial(self._go_on, path))

    def _draw_picture(self, ui: Ui, rect: FRect) -> None:
        """Draw the squid on its ropes, above a few cards of the deck."""
        sea, squid = FRect(rect.topleft, (rect.w, 450)), Squid(2)
        squid.update(60, (6, 0), Options(2))
        draw_fins(ui, sea)
        squid.draw(ui, sea, (sea.top + 110, sea.top + 300))
        for card, way in zip(self.deck.characters[::-1][-3:], (1, -1, 0), strict=False):
            face = faces.large_face(card, ui.say, LARGE_CARD, ui.scale)
            at = (rect.centerx + way * 98, rect.bottom - 112 + abs(way) * 10)
            ui.picture(_turned(face, -10 * way) if way else face, at)


def _draw_primer(ui: Ui, rect: FRect) -> None:
    """Draw a summary of the game in three steps."""
    for number, cell in enumerate(columns(rect, 1, 1, 1), 1):
        ui.box(cell)
        ui.text(str(number), (cell.left + 24, cell.centery), 28, theme.GOLD, bold=True, align="centre")
        page = FRect(cell.left + 46, cell.top + 12, cell.w - 54, cell.h - 20)
        ui.paragraph(ui.say(f"table.setup.primer.{number}"), page, 13)


def _turned(face: pygame.Surface, degrees: float) -> pygame.Surface:
    """Return the face rotated. A clear margin gives its edges something to blend with."""
    padded = pygame.Surface((face.width + 6, face.height + 6), pygame.SRCALPHA)
    padded.fill((*pygame.Color(faces.PAPER)[:3], 0))
    padded.blit(face, (3, 3))
    return pygame.transform.rotozoom(padded, degrees, 1)
