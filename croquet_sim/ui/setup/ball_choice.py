"""The dialog in which a player picks the colour of their ball."""

import functools

from pygame import FRect

from croquet_sim.common.player_kinds import BALL_COLOURS, STRIPED
from croquet_sim.common.text import capital
from croquet_sim.croquet.match import Player
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn.balls import draw_ball_on_panel
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.ball_styles import colours, painted
from croquet_sim.ui.shell.dialogs import sheet
from croquet_sim.ui.shell.scene import Scene


class BallChoice(Scene):
    """Changes the colours of `players` in place."""

    is_dialog = True

    def __init__(self, app: App, players: dict[str, Player], ball: str) -> None:
        super().__init__(app)
        self._players, self._ball = players, ball

    def _paint(self, colour: str) -> None:
        """Give the ball this colour. Whoever had it takes the one that is given up."""
        if self._players[self._ball].colour == STRIPED:
            self._use_stripes(False)
        before = colours(self._players)
        swapped = {ball: before[self._ball] for ball, had in before.items() if had == colour}
        for ball, new in (swapped | {self._ball: colour}).items():
            self._players[ball] = self._players[ball]._replace(colour="" if new == ball else new)

    def _use_stripes(self, on: bool) -> None:
        for ball, player in self._players.items():
            self._players[ball] = player._replace(colour=STRIPED if on else "")

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 780, 256, ui.say("menu.ball_title"), self.close)
        chosen = colours(self._players)[self._ball]
        cells = columns(FRect(inside.topleft, (inside.w, 92)), *[1] * len(BALL_COLOURS))
        for cell, colour in zip(cells, BALL_COLOURS, strict=True):
            ui.button(colour, cell, "", self.closing_for(functools.partial(self._paint, colour)))
            if colour == chosen:
                ui.box(cell, theme.LIT, theme.GOLD, radius=9, thick=2)
            with painted({self._ball: Player(colour=colour)}):
                draw_ball_on_panel(ui, self._ball, (cell.centerx, cell.top + 35), 22)
            name = capital(ui.say(f"referee.colour.{colour}"))
            ui.text(name, (cell.centerx, cell.bottom - 17), 12, align="centre", room=cell.w - 6)
        row = FRect(inside.left, inside.top + 108, inside.w, 52)
        label, note = ui.say("menu.striped"), ui.say("menu.striped_note")
        ui.switch("striped", row, label, chosen == STRIPED, self._use_stripes, note)
        with painted(dict.fromkeys(self._players, Player(colour=STRIPED))):
            for index, ball in enumerate(self._players):
                draw_ball_on_panel(ui, ball, (row.right - 206 + 40 * index, row.centery), 16)
