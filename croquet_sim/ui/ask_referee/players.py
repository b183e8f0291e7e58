"""Who plays a real game: the screen that begins one, and the dialog that mends the names later."""

import functools
from collections.abc import Callable, Mapping

from pygame import FRect

from croquet_sim.common.player_kinds import BALL_COLOURS, STRIPED
from croquet_sim.croquet.match import MAX_NAME, Player, clean_name
from croquet_sim.physics.court import Court
from croquet_sim.players.profiles import current_profile
from croquet_sim.real_lawn.files import last_real_game
from croquet_sim.referee.position import ORDER, OTHER_TEAM, TEAM, Position, RuleOptions, opening_position
from croquet_sim.ui.court.words import court_name
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn.balls import draw_ball_on_panel
from croquet_sim.ui.lawn.garden_picture import draw_backdrop
from croquet_sim.ui.lawn.labels import colour_name
from croquet_sim.ui.lawn.scoreboard import player_name
from croquet_sim.ui.practice.terms import TermsSheet
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.ball_styles import PlayersByBall, colours
from croquet_sim.ui.shell.dialogs import confirm, sheet
from croquet_sim.ui.shell.scene import Scene

_WIDTH, _ROW, _STEP = 860, 52, 64  # units


class NewGameScene(Scene):
    """It starts from the players and the rules of the last real game."""

    def __init__(
        self, app: App, court: Court, begin: Callable[[Position, dict[str, Player]], object]
    ) -> None:
        super().__init__(app)
        last, self._begin = last_real_game(), begin
        self._replaces_a_game = bool(last and last.length and not last.match.winner)
        self._players = dict.fromkeys(ORDER, Player()) | (
            last.match.players if last else {"red": Player(current_profile().name)}
        )
        like = last.match.position if last else opening_position(court, 2, RuleOptions(self_release=True))
        self.position, self._first = like, "red"
        self.change(like._replace(court=court))

    @property
    def ball_players(self) -> dict[str, Player]:
        return {ball: self._players[ball] for ball in self.position.balls}

    def change(self, position: Position, amending: bool = False) -> None:
        """Take the terms of a position, with every ball in hand."""
        self.position = opening_position(
            position.court,
            len(position.balls),
            position.options,
            first=self._first,
            red_home=position.red_home,
        )

    def _set_count(self, count: int) -> None:
        self.change(
            opening_position(
                self.position.court, count, self.position.options, red_home=self.position.red_home
            )
        )

    def _set_first(self, ball: str) -> None:
        self._first = ball
        self.change(self.position)

    def _start(self) -> None:
        say, start = (
            self.app.say,
            self.closing_for(functools.partial(self._begin, self.position, self.ball_players)),
        )
        if self._replaces_a_game:
            confirm(
                self.app,
                say("real_lawn.replace.title"),
                say("real_lawn.replace.text"),
                say("real_lawn.new_game"),
                start,
            )
        else:
            start()

    def draw(self, ui: Ui) -> None:
        say, position = ui.say, self.position
        draw_backdrop(ui)
        inside = sheet(ui, _WIDTH, 508, say("real_lawn.new_game"), self.close)
        row = FRect(inside.left, inside.top + 4, inside.w, _ROW)
        counts = {2: say("menu.singles"), 4: say("menu.doubles")}
        for cell, (count, label) in zip(columns(row, 1, 1, gap=24), counts.items(), strict=True):
            _draw_option(
                ui,
                f"count.{count}",
                cell,
                label,
                count == len(position.balls),
                functools.partial(self._set_count, count),
            )
        _draw_players(ui, row.move(0, _STEP + 12), self.ball_players, self._players.update)
        row = row.move(0, 3 * _STEP + 12)
        ui.text(say("real_lawn.names_note"), (row.left, row.top + 8), 16, theme.MUTED, room=row.w)
        for cell, ball in zip(columns(row.move(0, 44), 1, 1, gap=24), OTHER_TEAM, strict=True):
            label = say("real_lawn.begins", name=player_name(say, self.ball_players, ball))
            _draw_option(
                ui,
                f"first.{ball}",
                cell,
                label,
                ball == self._first,
                functools.partial(self._set_first, ball),
            )
        terms, start = columns(FRect(inside.left, inside.bottom - 68, inside.w, 68), 1, 1, gap=24)
        label = say("real_lawn.terms", court=court_name(say, position.court))
        ui.button(
            "terms",
            terms,
            label,
            lambda: self.app.open(TermsSheet(self.app, self)),
            icon="settings",
            size=18,
            style="quiet",
        )
        ui.button("start", start, say("real_lawn.start"), self._start, key="enter", style="primary", size=24)


class NamesDialog(Scene):
    is_dialog = True

    def __init__(
        self, app: App, players: Callable[[], PlayersByBall], seat: Callable[[dict[str, Player]], object]
    ) -> None:
        super().__init__(app)
        self._players, self._seat = players, seat

    def draw(self, ui: Ui) -> None:
        players = self._players()
        inside = sheet(ui, _WIDTH, 164 + _STEP * len(players) / 2, ui.say("real_lawn.names"), self.close)
        _draw_players(ui, FRect(inside.left, inside.top + 4, inside.w, _ROW), players, self._seat)
        done = FRect(inside.centerx + 12, inside.bottom - _ROW, inside.w / 2 - 12, _ROW)
        ui.button("done", done, ui.say("real_lawn.done"), self.close, key="enter", style="primary", size=20)


def _draw_option(
    ui: Ui, name: str, rect: FRect, label: str, is_chosen: bool, choose: Callable[[], object]
) -> None:
    ui.button(name, rect, label, choose, icon="check" * is_chosen, size=19)
    if is_chosen:
        ui.box(rect, None, theme.GOLD, radius=9, thick=2)


def _draw_players(
    ui: Ui, first_row: FRect, players: Mapping[str, Player], seat: Callable[[dict[str, Player]], object]
) -> None:
    """Each team has a column. A click on a ball gives it the next colour that is free."""

    def rename(ball: str, typed: str) -> None:
        seat({ball: players[ball]._replace(name=clean_name(typed))})

    def recolour(ball: str) -> None:
        taken, every = colours(players), [*BALL_COLOURS, STRIPED]
        after = every.index(taken[ball]) + 1
        free = next(each for each in every[after:] + every if each == STRIPED or each not in taken.values())
        seat({ball: players[ball]._replace(colour=free)})

    for index, (ball, player) in enumerate(players.items()):
        cell = columns(first_row.move(0, index // 2 * _STEP), 1, 1, gap=24)[TEAM[ball] != "red"]
        swatch, field = (
            FRect(cell.topleft, (_ROW, _ROW)),
            FRect(cell.left + _ROW + 8, cell.top, cell.w - _ROW - 8, _ROW),
        )
        ui.field(
            f"{ball}.name",
            field,
            player.name,
            functools.partial(rename, ball),
            colour_name(ui.say, ball),
            MAX_NAME,
        )
        ui.button(
            f"{ball}.ball",
            swatch,
            "",
            functools.partial(recolour, ball),
            tip=ui.say("real_lawn.recolour"),
            style="quiet",
        )
        draw_ball_on_panel(ui, ball, swatch.center, 19)
