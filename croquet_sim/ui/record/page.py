"""A player's record: results beside four graphs, and the drill that would help most."""

import functools
from collections.abc import Callable
from datetime import date

from pygame import FRect

from croquet_sim.common.errors import FileError
from croquet_sim.common.exports import exports_folder, readable_path
from croquet_sim.common.write_queue import WRITES
from croquet_sim.learn.drills.file import shipped_drills
from croquet_sim.players.history import costliest_skill, players_of, results_of, standings
from croquet_sim.players.profiles import current_profile
from croquet_sim.players.record_export import record_csv
from croquet_sim.players.record_file import read_record
from croquet_sim.players.results import Record, name_key
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.learn.scene import GAP, Page, grid
from croquet_sim.ui.record.graphs import Figures
from croquet_sim.ui.record.lists import draw_games, draw_standings
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.exported import tell_where

_SIDE, _HEADING, _ADVICE = 340, 40, 64  # units


class RecordPage(Page):
    def __init__(self, app: App, open_drill: Callable[[str], object], play: Action) -> None:
        """`play` leads to a game."""
        super().__init__(app)
        self._open_drill, self._play = open_drill, play
        self._record: Record = {}
        self.fault: FileError | None = None  # is shown for as long as there is no record
        self.players: list[str] = []
        self.player, self._listing, self._with_assisted = current_profile().name, "opponents", True
        self._show(self.player)

    def resume(self) -> None:
        self._record, fault = read_record()
        self.players, self.fault = players_of(self._record), fault or self.fault
        own = current_profile().name
        if self.players and own and not results_of(self._record, own):
            self.players.append(own)
        same = (name for name in self.players if name_key(name) == name_key(self.player))
        self._show(next(same, self.players[0] if self.players else ""))

    def _show(self, player: str) -> None:
        self.player, self._all = player, results_of(self._record, player)
        self._has_assisted = any(result.aids for result in self._all)
        self.results = [result for result in self._all if self._with_assisted or not result.aids]
        self.standings, self._figures = standings(self.results), Figures(self.results)
        self.advice = costliest_skill(self._figures.plays)

    @property
    def _name(self) -> str:
        return self.player or self.app.say("profiles.unnamed")

    def _turn(self, way: int) -> None:
        self._show(self.players[(self.players.index(self.player) + way) % len(self.players)])

    def _include_assisted(self, on: bool) -> None:
        self._with_assisted = on
        self._show(self.player)

    def _export(self) -> None:
        say = self.app.say
        path = readable_path(
            exports_folder(), say("record.csv.file", name=self._name, day=date.today()), ".csv"
        )
        path = WRITES.add(path, record_csv(self._all, say))
        tell_where(self.app, say("record.csv.saved"), say("record.csv.about", n=len(self._all)), path)

    def draw(self, ui: Ui, rect: FRect) -> None:
        if not self.players:
            return self._draw_empty(ui, rect)
        side, main = columns(rect, _SIDE, rect.w - _SIDE - GAP, gap=GAP)
        self._draw_player(ui, FRect(side.topleft, (side.w, _HEADING)))
        self._draw_results(ui, FRect(side.left, side.top + _HEADING + GAP, side.w, side.h - _HEADING - GAP))
        figures = self._figures
        graphs = (figures.draw_rating, figures.draw_accuracy, figures.draw_hoops, figures.draw_breaks)
        cards = grid(FRect(main.topleft, (main.w, main.h - _ADVICE - GAP)), 2, 2)
        for draw, card in zip(graphs, cards, strict=True):
            draw(ui, card)
        self._draw_advice(ui, FRect(main.left, main.bottom - _ADVICE, main.w, _ADVICE))

    def _draw_empty(self, ui: Ui, rect: FRect) -> None:
        say, page = ui.say, FRect(rect.centerx - 320, rect.top + 150, 640, 200)
        title = say("record.empty.unread" if self.fault else "record.empty.title")
        ui.text(title, (page.centerx, page.top), 26, bold=True, align="centre")
        text, colour = (
            (say.words(self.fault), theme.CORAL) if self.fault else (say("record.empty.text"), theme.MUTED)
        )
        end = ui.paragraph(text, page.move(0, 32), 16, colour, align="centre")
        button = FRect(page.centerx - 130, end + 28, 260, 48)
        ui.button(
            "go", button, say("menu.play"), self._play, icon="play", key="enter", style="primary", size=18
        )

    def _draw_player(self, ui: Ui, row: FRect) -> None:
        if len(self.players) == 1:
            ui.text(self._name, (row.left + 4, row.centery), 24, bold=True, room=row.w - 8)
            return
        back, name, on = columns(row, 40, row.w - 96, 40)
        for control, cell, way in (("previous", back, -1), ("next", on, 1)):
            tip = self.players[(self.players.index(self.player) + way) % len(self.players)]
            ui.button(
                f"player.{control}", cell, "", functools.partial(self._turn, way), icon=control, tip=tip
            )
        ui.text(self._name, name.center, 22, bold=True, align="centre", room=name.w)

    def _draw_results(self, ui: Ui, card: FRect) -> None:
        say, inside = ui.say, card.inflate(-24, -24)
        ui.box(card)
        lists = {name: say(f"record.list.{name}") for name in ("opponents", "games")}
        choose = functools.partial(setattr, self, "_listing")
        ui.choice("list", FRect(inside.topleft, (inside.w, 34)), lists, self._listing, choose)
        foot = 46 + 44 * self._has_assisted
        rows = FRect(inside.left - 4, inside.top + 42, inside.w + 12, inside.h - 42 - foot)
        if self._listing == "games":
            draw_games(ui, rows, self.results)
        else:
            draw_standings(ui, rows, self.standings)
        if self._has_assisted:
            row = FRect(inside.left + 6, inside.bottom - 86, inside.w - 12, 42)
            label, note = say("record.assisted"), say("record.assisted_note")
            ui.switch("assisted", row, label, self._with_assisted, self._include_assisted, note)
        button = FRect(inside.left, inside.bottom - 38, inside.w, 36)
        ui.button("export", button, say("record.csv.export"), self._export, icon="list", key="e")

    def _draw_advice(self, ui: Ui, card: FRect) -> None:
        say, drill = ui.say, shipped_drills().get(self.advice[0]) if self.advice else None
        ui.box(card)
        ui.icon("target", (card.left + 32, card.centery), theme.GOLD, 28)
        words = FRect(card.left + 62, card.top, card.w - 62 - 234, card.h)
        if not (self.advice and drill):
            ui.label(words, say("record.advice.none"), say("record.advice.none_note"))
            return
        skill, loss = self.advice
        why = say("record.advice.why", n=max(round(100 * loss), 1))
        ui.label(words, say("record.advice.title", drill=drill.name), why)
        button, go = (
            FRect(card.right - 222, card.top + 11, 210, 42),
            functools.partial(self._open_drill, skill),
        )
        ui.button(
            "go", button, say("record.advice.go"), go, icon="play", key="enter", style="primary", size=16
        )
