"""The deck editor's screen. The deck is saved a moment after each change, and on leaving."""

import functools
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from pygame import FRect

from cardgame import Character, Deck
from cardgame.deck_reader import FEWEST_CARDS, LONGEST_NAME, LONGEST_NOTE
from croquet_sim.cards.card_text import card_text, in_language, rules_text, source_text
from croquet_sim.cards.deck_editor.draft import DeckDraft, retyped
from croquet_sim.cards.deck_editor.files import DeckFile, file_of, keep_picture
from croquet_sim.cards.deck_editor.grid import built_in_card
from croquet_sim.cards.deck_file import load_deck
from croquet_sim.cards.picture_file import small_png
from croquet_sim.common.errors import InputError
from croquet_sim.common.text import LANGUAGES, Catalogue
from croquet_sim.ui.cards import faces
from croquet_sim.ui.cards.background import draw_open_sea
from croquet_sim.ui.cards.deck_dialog import DeckDialog, tell_deck_faults
from croquet_sim.ui.cards.pictures import photo_fault
from croquet_sim.ui.deck_editor.ability_form import AbilityForm
from croquet_sim.ui.deck_editor.balance_dialog import BalanceDialog
from croquet_sim.ui.deck_editor.grid import CardGrid
from croquet_sim.ui.deck_editor.menus import labelled
from croquet_sim.ui.deck_editor.picture_dialog import PictureDialog
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.inputs import FileDrop, Input, Interrupted, Key, is_key
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import tell
from croquet_sim.ui.shell.scene import Scene
from croquet_sim.ui.shell.unsaved import ask_if_unsaved

_FACE = (200, 272)
_EMPTY = Deck(())
_SAVE_AFTER = 0.6  # s without a change
_CARD_KEYS = {"pageup": -1, "pagedown": 1, "up": -1, "down": 1}


class DeckEditor(Scene):
    takes_files = True
    arrows_move_focus = False  # they go through the cards, and Tab through the controls

    def __init__(self, app: App, deck: Deck | Path, use: Callable[[Deck], object]) -> None:
        """Start from this deck or file. On leaving, call `use` with the edited deck if it can be dealt."""
        super().__init__(app)
        self._use, self._folder = use, Path(os.path.expanduser("~"))  # noqa: PTH111 - it never raises
        self._start(DeckFile(deck) if isinstance(deck, Path) else DeckFile(file_of(deck), deck))

    def _start(self, file: DeckFile) -> None:
        is_new = file.deck in (load_deck(), _EMPTY)
        own = {language: Catalogue(language)("editor.own_name") for language in LANGUAGES}
        self.file, self.draft = file, DeckDraft(file.deck, own if is_new else None)
        self.grid, self._abilities = CardGrid(self.app, self.draft), AbilityForm(self.app, self.draft)
        self._shows_card = False  # its ability and its words, in place of the grid
        self._seen, self._wait = file.deck, 0.0
        self._fault: InputError | None = None  # why the last save failed
        self._path = file.path  # where the player knows the deck to be

    def update(self, seconds: float) -> bool:
        if self.draft.deck is not self._seen:
            self._seen, self._wait = self.draft.deck, _SAVE_AFTER
        elif self._fault and self.file.deck == self.draft.deck:  # a later try has saved it
            self._save()
            return True
        elif self._wait > 0:
            self._wait -= seconds
            if self._wait <= 0:
                self._save()
            return True
        return self._wait > 0

    def _save(self) -> None:
        if self._fault or self.draft.deck != self.file.deck:
            self._fault = self.file.keep(self.draft.deck)
        if self._path and self.file.path != self._path:
            self.app.notify(self.app.say("editor.moved", old=self._path.name, new=self.file.path))
        self._path = self.file.path

    def hold_exit(self, leave: Action) -> bool:
        self._save()
        return ask_if_unsaved(self.app, leave, "editor.unsaved")

    def leave(self) -> None:
        self._save()
        if self.draft.can_be_dealt:
            self._use(self.draft.deck)

    def handle(self, event: Input) -> None:
        if isinstance(event, FileDrop):
            is_deck = event.path.suffix.lower() in (".yaml", ".yml")
            (self._open if is_deck else self._take_picture)(event.path)
        elif isinstance(event, Interrupted):  # under a dialog, `update` is not called
            self._save()
        elif not self._shows_card:
            if not (isinstance(event, Key) and self.grid.handle(event)):
                super().handle(event)
        elif isinstance(event, Key) and event.name in _CARD_KEYS:
            self.grid.step(_CARD_KEYS[event.name])
            self.grid.step(0 if self.draft.has_card else -1)
        elif is_key(event, "escape"):
            self._abilities.close_selector() if self._abilities.role else self._show_grid()

    def _show_card(self) -> None:
        self._shows_card = True
        self.app.controls.focus = self.app.controls.focus and (
            "when" if self.draft.card.abilities else "add_ability"
        )

    def _show_grid(self) -> None:
        self._shows_card = False
        self.grid.focus(self.draft.selected)

    def _start_empty(self) -> None:
        """Begin a deck in a file of its own. The present one stays as it is."""

        def go() -> None:
            self._start(DeckFile(None, _EMPTY))
            self.grid.add_card()

        self.when_free(go)

    def _add_card(self) -> None:
        self._shows_card = False
        self.grid.add_card()

    def _open(self, path: Path | None) -> None:
        def go() -> None:
            try:
                file = DeckFile(path)
            except InputError as error:
                return tell_deck_faults(self.app, error)
            self._start(file)

        self.when_free(go)

    def _take_picture(self, path: Path, quarter_turns: int = 0) -> None:
        if not self.draft.has_card:
            return self.app.notify(self.app.say("editor.picture.no_card"))
        try:
            kept = keep_picture(small_png(path, quarter_turns))
        except InputError as error:
            return tell(self.app, self.app.say("editor.picture.refused"), self.app.say.words(error))
        self._folder = self._folder if quarter_turns else path.absolute().parent
        self.draft.change(replace(self.draft.card, picture=str(kept)))

    def draw(self, ui: Ui) -> None:
        draw_open_sea(ui)
        panel = ui.centred(theme.WIDTH - 20, theme.HEIGHT - 20)
        ui.box(panel, theme.INK, radius=20)
        inside = panel.inflate(-40, -28)
        self._draw_top(ui, FRect(inside.topleft, (inside.w, 36)))
        left, right = columns(FRect(inside.left, inside.top + 50, inside.w, 578), 900, 300, gap=20)
        self._shows_card &= self.draft.has_card  # undo may have taken it away
        if self._shows_card:
            self._draw_card(ui, left)
        else:
            self.grid.draw(ui, left)
        if self.draft.has_card:
            self._draw_face(ui, right)
        else:
            ui.box(right)
            ui.paragraph(ui.say("editor.grid.intro"), right.inflate(-36, -36), 15, theme.MUTED)
        self._draw_bottom(ui, FRect(inside.left, inside.bottom - 36, inside.w, 36))

    def _draw_top(self, ui: Ui, row: FRect) -> None:
        say, draft = ui.say, self.draft
        title, name, undo, redo, revert, empty, other = columns(row, 230, 280, 44, 44, 200, 184, 190)
        ui.text(say("editor.title"), title.midleft, 24, bold=True, room=title.w)
        ui.field(
            "deck_name",
            name,
            in_language(say, draft.names),
            lambda text: draft.rename(retyped(draft.names, say.language, text)),
            say("editor.hint.deck"),
            LONGEST_NAME,
        )
        ui.button(
            "undo",
            undo,
            "",
            draft.undo if draft.history.can_undo else None,
            icon="undo",
            tip=say("editor.undo"),
        )
        ui.button(
            "redo",
            redo,
            "",
            draft.redo if draft.history.can_redo else None,
            icon="redo",
            tip=say("editor.redo"),
        )
        reverting = draft.revert if draft.is_changed else None
        ui.button(
            "revert", revert, say("editor.revert"), reverting, icon="replay", tip=say("editor.revert_tip")
        )
        ui.button(
            "empty", empty, say("editor.empty"), self._start_empty, icon="plus", tip=say("editor.empty_tip")
        )
        ui.button("open", other, say("editor.open"), self._choose_deck, icon="list", key="ctrl+o")

    def _draw_card(self, ui: Ui, rect: FRect) -> None:
        """Draw the card's name in each language, its abilities, and the owner's words for it."""
        say, draft, card = ui.say, self.draft, self.draft.card
        back, *names, mark = columns(
            FRect(rect.topleft, (rect.w, 50)), 170, *[480 / len(LANGUAGES)] * len(LANGUAGES), 210, gap=14
        )
        back = FRect(back.left, back.top + 17, back.w, 32)
        ui.button("all_cards", back, say("editor.all_cards"), self._show_grid, icon="back", key="ctrl+e")
        for language, cell in zip(LANGUAGES, names, strict=True):
            row = labelled(
                ui, cell, say("editor.label.name_in", language=Catalogue(language)("language.name"))
            )
            rename, hint = functools.partial(self._rename, language), draft.tidy_card.name(language)
            ui.field(f"name.{language}", row, card.names.get(language, ""), rename, hint, LONGEST_NAME)
        ui.switch("checked", mark.move(0, 8), say("editor.checked"), card.is_checked, draft.mark)
        self._abilities.draw(ui, FRect(rect.left, rect.top + 66, rect.w, rect.h - 130))
        bottom = FRect(rect.left, rect.bottom - 50, rect.w, 50)
        for part, cell in zip(("wording", "notes"), columns(bottom, 2, 1), strict=True):
            row, text = labelled(ui, cell, say(f"editor.label.{part}")), in_language(say, getattr(card, part))
            ui.field(
                part,
                row,
                text,
                functools.partial(self._reword, part),
                say(f"editor.hint.{part}"),
                LONGEST_NOTE,
            )

    def _rename(self, language: str, text: str) -> None:
        card = self.draft.card
        self.draft.change(replace(card, names=card.names | {language: text}), f"name.{language}")

    def _reword(self, part: str, text: str) -> None:
        card = self.draft.card
        texts: Any = retyped(getattr(card, part), self.app.say.language, text) if text else {}
        self.draft.change(replace(card, **{part: texts}), part)

    def _draw_face(self, ui: Ui, rect: FRect) -> None:
        say, card = ui.say, self.draft.tidy_card
        ui.picture(faces.large_face(card, say, _FACE, ui.scale), (rect.centerx, rect.top + _FACE[1] / 2))
        choose, turn, clear = columns(FRect(rect.left, rect.top + _FACE[1] + 10, rect.w, 32), 5, 1, 1)
        ui.button(
            "picture", choose, say("editor.picture.choose"), self._choose_picture, icon="frame", size=13
        )
        turning = (lambda: self._take_picture(Path(card.picture), 1)) if card.picture else None
        ui.button("turn_picture", turn, "", turning, icon="replay", tip=say("editor.picture.turn"))
        clearing = (lambda: self.draft.change(replace(self.draft.card, picture=""))) if card.picture else None
        ui.button("clear_picture", clear, "", clearing, icon="close", tip=say("editor.picture.clear"))
        y, bottom = choose.bottom + 10, rect.bottom - 80
        for text, colour in self._remarks(ui):
            if text and y < bottom - 18:
                y = ui.paragraph(text, FRect(rect.left, y, rect.w, bottom - y), 13.5, colour, leading=1.3) + 6
        self._draw_card_buttons(ui, FRect(rect.left, rect.bottom - 74, rect.w, 34), card)

    def _draw_card_buttons(self, ui: Ui, row: FRect, card: Character) -> None:
        say = ui.say
        if not self._shows_card:
            ui.button(
                "card",
                row,
                say("editor.card_page"),
                self._show_card,
                icon="settings",
                key="ctrl+e",
                align="left",
            )
        restore, remove = columns(row.move(0, 40), 3, 2)
        ours = built_in_card(self.draft.deck, card)
        restoring = functools.partial(self.draft.restore, ours) if ours else None
        ui.button(
            "restore",
            restore,
            say("editor.restore"),
            restoring,
            key="ctrl+r",
            tip=say("editor.restore_tip"),
            size=13,
        )
        label, removing = say("editor.remove_card"), self.grid.remove_card
        ui.button("remove_card", remove, label, removing, icon="close", key="ctrl+d", size=13, about=card.id)

    def _remarks(self, ui: Ui) -> list[tuple[str, str]]:
        """Return what is said beneath the face, each with its colour."""
        say, card = ui.say, self.draft.tidy_card
        fault = photo_fault(card)
        if card.is_only_words:
            text, colour = say("editor.only_words"), theme.AMBER
        elif card.wording:
            text, colour = say("cards.report.plays-as", text=rules_text(say, card)), theme.GOLD
        else:
            text, colour = card_text(say, card), theme.TEXT
        return [
            (say.words(fault) if fault else "", theme.CORAL),
            (text, colour),
            (source_text(say, card), theme.MUTED),
        ]

    def _choose_deck(self) -> None:
        self.app.open(DeckDialog(self.app, self._open))

    def _choose_picture(self) -> None:
        self.app.open(PictureDialog(self.app, self._folder, self._take_picture))

    def _draw_bottom(self, ui: Ui, row: FRect) -> None:
        say = ui.say
        add, status, trial, done = columns(row, 170, 500, 202, 300, gap=16)
        ui.button("add_card", add, say("editor.add_card"), self._add_card, icon="plus", key="ctrl+n")
        if self._fault:
            text, colour = say("editor.status.failed", cause=self._fault), theme.CORAL
        elif not self.draft.can_be_dealt:
            text, colour = say("editor.status.small", n=FEWEST_CARDS), theme.AMBER
        else:
            key = "saving" if self._wait > 0 else "saved" if self.file.path else "fresh"
            text, colour = say(f"editor.status.{key}", path=self.file.path), theme.MUTED
        ui.control(Control("status", status, tip=text if self._fault or self.file.path else ""))
        one_line = fonts.width(text, 13) <= status.w
        ui.paragraph(text, status.inflate(0, -18 * one_line), 13, colour, leading=1.3)
        can_play = self.draft.can_be_dealt
        ui.button(
            "try", trial, say("editor.try"), self._try if can_play else None, icon="scales", key="ctrl+t"
        )
        ui.button(
            "done",
            done,
            say("editor.done" if can_play else "editor.later"),
            self.close,
            key="ctrl+enter",
            style="primary",
            size=16,
        )

    def _try(self) -> None:
        self.app.open(BalanceDialog(self.app, self.draft.deck, self.draft.select))
