"""The terms of a position that is being set up: the court, the options, the ends, the lawn and the hand."""

import functools
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from croquet_sim.croquet.arranging import starting_position, with_count, with_ends, with_options
from croquet_sim.croquet.court_checks import offered_speeds
from croquet_sim.croquet.match import Player
from croquet_sim.physics.court import OTHER_END, Court
from croquet_sim.referee.position import RuleOptions
from croquet_sim.ui.court.words import court_line, court_name
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.labels import colour_name
from croquet_sim.ui.practice.position_editor import PositionOwner
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import sheet
from croquet_sim.ui.shell.house_rules import USUAL_OPTIONS, OptionSwitches
from croquet_sim.ui.shell.scene import Scene
from croquet_sim.ui.shell.settings import hand_names, labelled, lawn_speed_name

_ROW = 55
_LAWN_SPEEDS = (6.0, 8.0, 10.0, 13.0)  # Plummers


class HandChoice(NamedTuple):
    player: Callable[[], Player]
    seat: Callable[[Player], object]


class TermsSheet(Scene):
    is_dialog = True

    def __init__(
        self, app: App, owner: PositionOwner, hand: HandChoice | None = None, is_under_way: bool = False
    ) -> None:
        """Without a `hand` no ball is struck here, so the lawn's speed and the mallet are left out too.

        A game that `is_under_way` keeps its court and its number of balls.
        """
        super().__init__(app)
        self._owner, self._hand, self._is_under_way = owner, hand, is_under_way

    def draw(self, ui: Ui) -> None:
        position = self._owner.position
        switches = OptionSwitches(self.app, position.options, len(position.balls), self._agree)
        options = (name for name in USUAL_OPTIONS if self._hand or name != "mallet_faults")
        rows: list[Callable[[Ui, FRect], object]] = [
            *(() if self._is_under_way else (self._draw_court, self._draw_count)),
            *(functools.partial(switches.draw, name=name) for name in options),
            functools.partial(_draw_house_rules, switches),
            self._draw_ends,
            *((self._draw_lawn, functools.partial(_draw_hand, self._hand)) if self._hand else ()),
        ]
        inside = sheet(ui, 720, 92 + _ROW * len(rows), ui.say("practice.terms"), self.close)
        for index, draw_row in enumerate(rows):
            draw_row(ui, FRect(inside.left, inside.top + _ROW * index, inside.w, _ROW - 3))

    def _draw_court(self, ui: Ui, row: FRect) -> None:
        court = self._owner.position.court
        place = labelled(ui, row, ui.say("court.label"), court_line(ui.say, court), 240)
        ui.button("court", place, court_name(ui.say, court), self._choose_court)

    def _draw_count(self, ui: Ui, row: FRect) -> None:
        position, change = self._owner.position, self._owner.change
        counts = {2: ui.say("menu.singles"), 4: ui.say("menu.doubles")}
        place = labelled(ui, row, ui.say("practice.players"), "", 360)
        ui.choice("count", place, counts, len(position.balls), lambda n: change(with_count(position, n)))

    def _draw_ends(self, ui: Ui, row: FRect) -> None:
        position, change = self._owner.position, self._owner.change
        ends = {end: ui.say(f"menu.{end}_end") for end in OTHER_END}
        place = labelled(ui, row, ui.say("menu.setting.red_home", red=colour_name(ui.say, "red")), "", 360)
        ui.choice("red_home", place, ends, position.red_home, lambda end: change(with_ends(position, end)))

    def _draw_lawn(self, ui: Ui, row: FRect) -> None:
        position, change = self._owner.position, self._owner.change
        offered = offered_speeds(position.court, (*_LAWN_SPEEDS, position.plummers))
        speeds = {n: ui.say("play.tick", n=n) for n in offered}
        place = labelled(
            ui, row, ui.say("menu.setting.lawn"), lawn_speed_name(ui.say, position.plummers), 360
        )
        ui.choice("lawn", place, speeds, position.plummers, lambda n: change(position._replace(plummers=n)))

    def _choose_court(self) -> None:
        from croquet_sim.ui.court.court_list import CourtList  # not needed until now, and slow to load

        self.app.open(CourtList(self.app, self._owner.position.court, self._take_court))

    def _take_court(self, court: Court) -> None:
        """Set the balls out afresh on another court, under the same terms."""
        was = self._owner.position
        if court != was.court:
            start = with_ends(starting_position(court), was.red_home)
            self._owner.change(with_options(with_count(start, len(was.balls)), was.options))

    def _agree(self, options: RuleOptions) -> None:
        self._owner.change(with_options(self._owner.position, options))


def _draw_house_rules(switches: OptionSwitches, ui: Ui, row: FRect) -> None:
    switches.draw_house_button(ui, labelled(ui, row, ui.say("menu.house_rules_brief"), "", 240))


def _draw_hand(choice: HandChoice, ui: Ui, row: FRect) -> None:
    player, place = choice.player(), labelled(ui, row, ui.say("menu.setting.hand"), "", 360)
    ui.choice(
        "hand", place, hand_names(ui.say), player.hand, lambda to: choice.seat(player._replace(hand=to))
    )
