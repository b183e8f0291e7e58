"""Today's puzzle, in a corner of the menu."""

import datetime

from pygame import FRect

from croquet_sim.common.text import capital
from croquet_sim.common.write_queue import WRITES
from croquet_sim.learn.progress import ACHIEVEMENTS
from croquet_sim.learn.puzzles.listing import daily_listing, title
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.shell.app import App


class PuzzleChip:
    def __init__(self, app: App) -> None:
        self._app, self._puzzle = app, daily_listing(datetime.date.today())
        achievements, damage = ACHIEVEMENTS.load()
        if damage:
            WRITES.report(damage)
        self._title = title(self._puzzle.load())
        self._is_solved = self._puzzle.day in achievements.days

    def _open(self) -> None:
        from croquet_sim.ui.learn.puzzles.scene import PuzzleScene

        self._app.open(PuzzleScene(self._app, self._puzzle))

    def draw(self, ui: Ui, room: FRect, with_task: bool) -> None:
        """Draw at the top right of `room`."""
        say, is_solved = ui.say, self._is_solved
        name = say("menu.puzzle_solved" if is_solved else "menu.puzzle")
        task = capital(say.words(self._title)).rstrip(".") if with_task and not is_solved else ""
        wide = fonts.width(name, 15, True) + (fonts.width(task, 15) + 12 if task else 0) + 64
        chip = FRect(0, 0, min(wide, room.w), 42).move_to(topright=room.topright)
        state = ui.control(Control("puzzle", chip, self._open))
        ui.box(chip, theme.LIT if state.hovered else theme.INK, radius=chip.h, opacity=0.94)
        ui.focus_ring(chip, state, chip.h)
        icon, colour = ("check", theme.MINT) if is_solved else ("hint", theme.GOLD)
        ui.icon(icon, (chip.left + 25, chip.centery), colour)
        left = ui.text(name, (chip.left + 44, chip.centery), 15, bold=True) + 12
        ui.text(task, (left, chip.centery), 15, room=chip.right - left - 16)
