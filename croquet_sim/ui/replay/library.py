"""One list of past games of both kinds, saved shots and the examples."""

import time
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias, get_args

from pygame import FRect

from croquet_sim.cards.saves import CardGameFile, CardSave, card_games
from croquet_sim.common.errors import FileError, InputError
from croquet_sim.common.file_lock import InUseError
from croquet_sim.common.files import newest_first
from croquet_sim.common.incremental import Work
from croquet_sim.common.node import NewerFormatError
from croquet_sim.common.resources import data_path
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.files.trace import MAX_TITLE, Trace, loading_trace
from croquet_sim.match.saves import delete_save, rename_save, saves_folder, shots_folder
from croquet_sim.players.record_export import aids_text
from croquet_sim.ui.cards.faces import back
from croquet_sim.ui.cards.review import CardReviewScene
from croquet_sim.ui.cards.words import describe_save
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Action, Style, Ui, columns
from croquet_sim.ui.lawn.thumbnail import draw_thumbnail
from croquet_sim.ui.replay import wording
from croquet_sim.ui.replay.opening import continue_game, open_trace
from croquet_sim.ui.setup.open_cards import continue_cards
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.ball_styles import painted
from croquet_sim.ui.shell.dialogs import TextDialog, confirm, tell
from croquet_sim.ui.shell.scene import Scene

Section: TypeAlias = Literal["games", "cards", "shots", "examples"]
Content: TypeAlias = Trace | CardSave | InputError
SLICE = 0.012  # s of reading in a frame
_WIDTH, _TOP, _FOOT = 1100, 88, 44
_ROW, _STEP = 100, 108
_SEA = "#3BA9BC"
_BUTTON = 132  # units wide
_SECTIONS = ("all", *get_args(Section))


class ReplayEntry(NamedTuple):
    path: Path
    section: Section
    version: tuple[int, ...]  # changes when the file does


def entries() -> list[ReplayEntry]:
    """Return the player's own files, newest first, and then the examples."""
    games = saves_folder()
    traces = newest_first(games, shots_folder())
    own = [_entry(path, "games" if path.parent == games else "shots") for path in traces]
    own += [_entry(file.path, "cards") for file in card_games()]
    own.sort(key=lambda entry: entry.version[:1], reverse=True)
    return own + [_entry(path, "examples") for path in sorted(data_path("traces").glob("*.json"))]


def _entry(path: Path, section: Section) -> ReplayEntry:
    try:
        stat = path.stat()
    except OSError:
        return ReplayEntry(path, section, ())
    return ReplayEntry(path, section, (stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size))


class EntryReader:
    """Skims all the files that are wanted, and then reads each trace whole, in case it is damaged."""

    def __init__(self) -> None:
        self.known: dict[ReplayEntry, Content] = {}  # as skimmed
        self._checked: set[ReplayEntry] = set()
        self._reading: dict[ReplayEntry, Work[None]] = {}

    def read(self, wanted: Iterable[ReplayEntry]) -> bool:
        """Read for one slice of time, and return whether there was anything to read."""
        unread = sorted(
            (entry for entry in wanted if entry not in self._checked), key=self.known.__contains__
        )
        self._reading = {entry: self._reading.get(entry) or self._read(entry) for entry in unread}
        deadline = time.perf_counter() + SLICE
        for entry, work in self._reading.items():
            skimming = entry not in self.known
            for _ in work:
                if time.perf_counter() > deadline:
                    return True
                if skimming and entry in self.known:
                    break
        return bool(unread)

    def _read(self, entry: ReplayEntry) -> Work[None]:
        try:
            if entry.section == "cards":
                self.known[entry] = CardGameFile(entry.path).content
                yield 0.0
            else:
                self.known[entry] = yield from loading_trace(entry.path, skim=True)
                yield 0.0
                yield from loading_trace(entry.path)
        except FileError as error:
            self.known[entry] = error
        self._checked.add(entry)


class LibraryScene(Scene):
    """The controls of row N, from 0, are `N.open`, `N.watch`, `N.continue`, `N.rename` and `N.delete`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.reader, self._section = EntryReader(), "all"
        self._entries = entries()
        self._in_view: list[ReplayEntry] = []

    @property
    def listed(self) -> list[ReplayEntry]:
        return [entry for entry in self._entries if self._section in ("all", entry.section)]

    def resume(self) -> None:
        self._entries = entries()

    def update(self, seconds: float) -> bool:
        return self.reader.read(self._in_view)

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.rect, theme.INK)
        area = FRect(ui.rect.centerx - _WIDTH / 2, _TOP, _WIDTH + 14, ui.rect.h - _TOP - _FOOT)
        corner = FRect(area.left, 26, 116, 38)
        ui.button("back", corner, ui.say("ui.back"), self.close, icon="back", key="escape")
        ui.text(ui.say("replay.list.title"), (area.left + 140, 45), 28, bold=True)
        sections = {name: ui.say(f"replay.list.section.{name}") for name in _SECTIONS}
        tabs = FRect(area.left + _WIDTH - 560, 28, 560, 34)
        ui.choice("section", tabs, sections, self._section, self._choose)
        foot = (ui.rect.centerx, area.bottom + 22)
        ui.text(ui.say("replay.list.hint"), foot, 13, theme.MUTED, align="centre")
        listed, self._in_view = self.listed, []
        if not listed:
            empty = ui.say(f"replay.list.empty.{self._section}")
            ui.text(empty, (ui.rect.centerx, area.top + 160), 17, theme.MUTED, align="centre")
        with ui.scrolling(f"list.{self._section}", area, len(listed) * _STEP) as top:
            # One row more is declared at each end, for the keyboard's focus to move to.
            first = max(int((area.top - top) // _STEP) - 1, 0)
            for index, entry in enumerate(listed[first : first + int(area.h // _STEP) + 4], first):
                self._in_view.append(entry)
                self._draw_row(ui, FRect(area.left, top + index * _STEP, _WIDTH, _ROW), index, entry)
        ui.controls.unsettled |= any(entry not in self.reader.known for entry in self._in_view)

    def _choose(self, section: str) -> None:
        self._section = section
        self.resume()

    def _draw_row(self, ui: Ui, row: FRect, index: int, entry: ReplayEntry) -> None:
        known = self.reader.known.get(entry)
        actions = self._row_actions(entry, known)
        state = ui.control(
            Control(f"{index}.open", row, actions.get("watch") or actions.get("continue"), focusable=False)
        )
        ui.box(row, theme.RAISED if state.hovered else theme.PANEL)
        picture = FRect(row.left + 8, row.top + 8, 176, row.h - 16)
        words = FRect(picture.right + 18, row.top, row.w - 226 - 2 * _BUTTON, row.h)
        if isinstance(known, Trace):
            last_played = next((game for game in known.match.games[::-1] if game.strokes), known.match.game)
            with painted(known.match.players):
                draw_thumbnail(ui, picture, last_played)
            _draw_summary(ui, words, entry, known)
        elif isinstance(known, CardSave):
            _draw_cards(ui, picture, words, entry, known)
        else:
            ui.box(picture, theme.WELL, radius=8)
        if isinstance(known, InputError):
            ui.icon("warning", picture.center, theme.CORAL, 32)
            _draw_damage(ui, words, entry, known)
        buttons = FRect(row.right - 20 - 2 * _BUTTON, row.top + 12, 2 * _BUTTON + 8, 33)
        buttons.y += 21 * (entry.section == "examples")
        for names, line in ((("watch", "continue"), buttons), (("rename", "delete"), buttons.move(0, 42))):
            shown = [name for name in names if name in actions]
            for name, cell in zip(shown, columns(line, *[1] * len(shown)) if shown else (), strict=True):
                word = "review" if name == "watch" and _is_finished_game(entry, known) else name
                style: Style = "primary" if index == 0 and name == shown[-1] and line is buttons else "plain"
                ui.button(
                    f"{index}.{name}",
                    cell,
                    ui.say(f"replay.list.{word}"),
                    actions[name],
                    style=style,
                    size=13,
                )

    def _row_actions(self, entry: ReplayEntry, known: Content | None) -> dict[str, Action | None]:
        app = self.app
        actions: dict[str, Action | None] = {}
        is_finished = _is_finished_game(entry, known)
        if isinstance(known, CardSave) and is_finished:
            actions["watch"] = lambda: app.open(CardReviewScene(app, known))
        elif isinstance(known, CardSave):
            actions["continue"] = lambda: continue_cards(app, entry.path)
        elif entry.section != "cards" and not isinstance(known, InputError):
            actions["watch"] = lambda: open_trace(app, entry.path, "story" if is_finished else "stroke")
        if entry.section == "examples":
            return actions
        if isinstance(known, Trace):
            if entry.section == "games" and not is_finished:
                actions["continue"] = lambda: continue_game(app, entry.path)
            actions["rename"] = lambda: self._rename(entry, known)
        if known:
            actions["delete"] = lambda: self._delete(entry, known)
        return actions

    def _rename(self, entry: ReplayEntry, trace: Trace) -> None:
        def rename(title: str) -> None:
            self._change(lambda: rename_save(entry.path, title))

        heading = self.app.say("replay.list.new_name")
        self.app.open(TextDialog(self.app, heading, trace.title, rename, MAX_TITLE))

    def _delete(self, entry: ReplayEntry, known: Content) -> None:
        say = self.app.say
        name = entry.path.name if isinstance(known, InputError) else _title(say, known)
        lost = isinstance(known, Trace) and known.match.is_at_stake
        confirm(
            self.app,
            say("replay.list.delete_title"),
            say("replay.list.delete_text", name=name) + f" {say('record.deleting')}" * lost,
            say("replay.list.delete"),
            lambda: self._change(lambda: delete_save(entry.path)),
        )

    def _change(self, change: Action) -> None:
        try:
            change()
        except FileError as error:
            say = self.app.say
            why = say("replay.list.in_use") if isinstance(error, InUseError) else say.words(error)
            tell(self.app, say("replay.list.unchanged"), why)
        self.resume()


def _is_finished_game(entry: ReplayEntry, known: Content | None) -> bool:
    if entry.section == "cards":
        return CardGameFile(entry.path).is_finished
    return entry.section == "games" and isinstance(known, Trace) and known.match.winner is not None


def _title(say: Catalogue, game: Trace | CardSave) -> str:
    if isinstance(game, CardSave):
        return describe_save(say, game)[0]
    return wording.title(say, game.title) or wording.sides(say, game.match)


def _draw_cards(ui: Ui, picture: FRect, rect: FRect, entry: ReplayEntry, save: CardSave) -> None:
    say, is_finished = ui.say, _is_finished_game(entry, save)
    ui.box(picture, _SEA, radius=8)
    for place in range(3):
        at = picture.centerx + 52 * (place - 1), picture.centery
        ui.picture(back(place + 1, (46, 66), ui.scale), at)
    players, progress = describe_save(say, save, with_totals=is_finished)
    ui.text(players, (rect.left, rect.top + 25), 17, bold=True, room=rect.w)
    dates = [wording.moment(say, datetime.fromtimestamp(ns / 1e9)) for ns in entry.version[:1]]
    ui.text(" · ".join([*dates, progress]), (rect.left, rect.top + 51), 13, theme.MUTED, room=rect.w)
    standing = say("replay.list.kind.cards" if is_finished else "replay.result.unfinished")
    ui.text(standing, (rect.left, rect.top + 75), 13, theme.MINT if is_finished else theme.GOLD, bold=True)


def _draw_summary(ui: Ui, rect: FRect, entry: ReplayEntry, trace: Trace) -> None:
    say, match = ui.say, trace.match
    ui.text(_title(say, trace), (rect.left, rect.top + 25), 17, bold=True, room=rect.w)
    facts = [say("replay.list.strokes", n=trace.length)]
    if trace.saved and entry.section != "examples":
        facts.insert(0, wording.moment(say, trace.saved))
    if trace.title:
        facts.append(wording.sides(say, match))
    if match.is_rated:
        facts.append(say("record.rated"))
    elif match.entry and (aids := sorted({aid.kind for aid in match.entry.aids})):
        facts.append(aids_text(say, aids))
    ui.text(" · ".join(facts), (rect.left, rect.top + 51), 13, theme.MUTED, room=rect.w)
    if entry.section == "games":
        standing, colour = wording.result(say, match), theme.MINT if match.winner else theme.GOLD
    else:
        standing, colour = say(f"replay.list.kind.{entry.section}"), theme.MUTED
    ui.text(standing, (rect.left, rect.top + 75), 13, colour, bold=True, room=rect.w)


def _draw_damage(ui: Ui, rect: FRect, entry: ReplayEntry, error: InputError) -> None:
    heading = ui.say("replay.list.newer" if isinstance(error, NewerFormatError) else "replay.list.damaged")
    end = ui.text(heading, (rect.left, rect.top + 25), 17, theme.CORAL, bold=True)
    ui.text(entry.path.name, (end + 12, rect.top + 26), 13, theme.MUTED, room=rect.right - end)
    parts = (error.place, error.why) if isinstance(error, FileError) else (error,)
    cause = ": ".join(ui.say.words(part) for part in parts if part)
    ui.paragraph(cause, FRect(rect.left, rect.top + 42, rect.w + _BUTTON, 50), 13, theme.MUTED)
