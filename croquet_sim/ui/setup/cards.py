"""The set-up screen of the card game."""

import functools
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pygame
from pygame import FRect

from cardgame import Deck, Game, Options, SetupError
from cardgame.series import Series
from cardgame.state import PLAYER_COUNTS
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
from croquet_sim.ui.cards.deck_dialog import DeckDialog, tell_deck_faults
from croquet_sim.ui.cards.help import Help
from croquet_sim.ui.cards.layout import LARGE_CARD
from croquet_sim.ui.cards.pictures import photo_fault
from croquet_sim.ui.cards.plaques import SIDE_COLOURS
from croquet_sim.ui.cards.presenter import TableLink
from croquet_sim.ui.cards.review import CardReviewScene
from croquet_sim.ui.cards.sharks import draw_fins
from croquet_sim.ui.cards.squid import Squid
from croquet_sim.ui.cards.table import TableScene
from croquet_sim.ui.cards.words import deck_name, describe_save, table_words, usual_name
from croquet_sim.ui.deck_editor.scene import DeckEditor
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.inputs import FileDrop, Input
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.setup.card_terms import SeriesTerms, SeriesTermsDialog
from croquet_sim.ui.setup.shared import SeatChooser, draw_unusual_terms, recall_setup
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import draw_entry, tell
from croquet_sim.ui.shell.scene import Scene

_SEAT = SeatChooser("table", CARD_LEVELS, LONGEST_NAME)
_COLUMNS, _GAP = (490, 286), 28  # units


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
        self.players, self.deck = options.players, like.game.deck if like else load_deck()
        first = (options.first + 1) % options.players if like else None  # it passes clockwise
        self.terms = SeriesTerms(options.pairs, options.tactical, like.games if like else last.games, first)
        self._deck_file = last.deck  # that was chosen last
        self.lacks_deck = False  # the last series' deck cannot be read, so the built-in one stands in
        if last.deck and not like:
            try:
                self.deck = load_deck(last.deck)
            except InputError as error:
                self.lacks_deck = True
                app.notify(app.say("menu.deck_not_recalled", cause=error))
        self.resume()

    def resume(self) -> None:
        self._unfinished = next(readable(card_games(finished=False)), None)

    @property
    def options(self) -> Options:
        return self._agreement().options

    def _agreement(self, deck: Path | None = None) -> CardSetup:
        return CardSetup(
            tuple(self.seats[: self.players]), self.terms.pairs, self.terms.tactical, self.terms.games, deck
        )

    def handle(self, event: Input) -> None:
        if isinstance(event, FileDrop):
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
        if self.terms.first is not None:
            series = Series(replace(self.options, first=self.terms.first), series.seed)
        try:
            series.deal(self.deck)
        except SetupError:
            needed = self.players * self.options.hand_size
            text = self.app.say("table.decks.too_small", needed=needed, n=len(self.deck.cards))
            return tell(self.app, self.app.say("table.decks.too_small_title"), text)
        save = CardSave(self.deck, tuple(self.seats[: self.players]), series, self.terms.games)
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
        if self.terms.first is not None and self.terms.first >= players:
            self.terms.first = None

    def draw(self, ui: Ui) -> None:
        draw_open_sea(ui)
        frame = ui.centred(theme.WIDTH - 48, theme.HEIGHT - 48)
        panel = FRect(frame.topleft, (860, frame.h))
        self._draw_picture(ui, FRect(panel.right, frame.top, frame.right + 24 - panel.right, frame.h))
        ui.box(panel, theme.INK, radius=20)
        inside = panel.inflate(-56, -48)
        ui.text(ui.say("cards.title"), (inside.left, inside.top + 20), 32, bold=True)
        ui.text(ui.say("table.setup.motto"), (inside.left, inside.top + 54), 15, theme.MUTED, room=inside.w)
        if self._friend:
            corner = FRect(inside.right - 170, inside.top, 170, 36)
            ui.button("friend", corner, ui.say("menu.friend"), self._friend, icon="people")
        seats, learning = columns(FRect(inside.left, inside.top + 96, inside.w, 342), *_COLUMNS, gap=_GAP)
        self._draw_seats(ui, seats)
        self._draw_free_seats(ui, seats)
        self._draw_learning(ui, learning)
        self._draw_deck(ui, FRect(inside.left, seats.bottom + 30, inside.w, 56))
        self._draw_foot(ui, FRect(inside.left, inside.bottom - 54, inside.w, 54))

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

    def _draw_learning(self, ui: Ui, rect: FRect) -> None:
        """Draw the game in three steps, or else the game to continue, over the ways to learn more."""
        if self._unfinished and not self._host:
            path, save = self._unfinished
            players, progress = describe_save(ui.say, save)
            ui.caption(ui.say("table.saves.unfinished"), (rect.left, rect.top + 17))
            row = FRect(rect.left, rect.top + 54, rect.w, 56)
            go_on = functools.partial(self._go_on, path)
            draw_entry(ui, "continue", row, ui.say("ui.continue"), players, go_on)
            ui.paragraph(progress, FRect(row.left + 14, row.bottom + 8, row.w - 28, 60), 13, theme.MUTED)
        else:
            _draw_primer(ui, FRect(rect.topleft, (rect.w, rect.h - 100)))
        row = FRect(rect.left, rect.bottom - 38, rect.w, 38)
        if not self._host:
            ui.button(
                "guided", row.move(0, -50), ui.say("table.setup.guided"), self._learn, icon="cap", key="g"
            )
        read = functools.partial(self.app.open, Help(self.app, self.deck, "rules"))
        ui.button("rules", row, ui.say("table.help.rules"), read, icon="book", key="r")

    def _draw_deck(self, ui: Ui, row: FRect) -> None:
        entry, edit = columns(row, *_COLUMNS, gap=_GAP)
        title = ui.say("table.decks.chosen", name=deck_name(ui.say, self.deck), n=len(self.deck.cards))
        note = ui.say("cards.reconstruction" if self.deck.reconstructed else "table.decks.another")
        draw_entry(
            ui, "deck", entry, title, note, lambda: self.app.open(DeckDialog(self.app, self._choose_deck))
        )
        ui.button(
            "edit_deck", edit.inflate(0, -18), ui.say("editor.entry"), self._edit_deck, icon="pencil", key="e"
        )

    def _draw_foot(self, ui: Ui, row: FRect) -> None:
        say, names = ui.say, table_words(ui.say, self.seats[: self.players]).players
        left, deal = columns(row, *_COLUMNS, gap=_GAP)
        back, terms, summary = columns(left.inflate(0, -12), 44, 150, 280)
        ui.button("back", back, "", self.close, icon="back", tip=say("ui.back"))
        unfold = functools.partial(self.app.open, SeriesTermsDialog(self.app, self.terms, names))
        ui.button("terms", terms, say("menu.terms"), unfold, icon="settings")
        draw_unusual_terms(ui, summary.inflate(-8, 12), list(self.terms.unusual(say, names)), 13)
        label = say("net.setup.open" if self._host else "table.setup.deal")
        ui.button("deal", deal, label, self.deal, key="enter", style="primary", size=18)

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
    for number in (1, 2, 3):
        cell = FRect(rect.left, rect.top + (number - 1) * (rect.h + 8) / 3, rect.w, (rect.h - 16) / 3)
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
