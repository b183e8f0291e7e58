"""The puzzle of the day, and every puzzle by its level, with those that have been solved."""

import datetime
import functools
import math

from pygame import FRect

from croquet_sim.common.text import capital
from croquet_sim.learn.progress import ACHIEVEMENTS, Achievements
from croquet_sim.learn.puzzles.file import LEVELS, OWN, GoalPuzzle
from croquet_sim.learn.puzzles.listing import (
    PuzzleListing,
    daily_listing,
    next_unsolved,
    own_listings,
    shipped_listings,
    title,
)
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.learn.puzzles.goal_marks import goal_rings
from croquet_sim.ui.learn.puzzles.scene import PuzzleScene, in_view
from croquet_sim.ui.learn.scene import GAP, Page, Picture, draw_card, draw_heading, draw_tick
from croquet_sim.ui.shell.app import App

_ACROSS = 14  # numbers in a row
_ROW, _CAPTION = 38, 34  # units of height
_MOST_OWN = 10 * _ACROSS  # that are listed, the newest first


class PuzzlesPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shipped, self._own = shipped_listings(), list[PuzzleListing]()
        self._achievements = Achievements()
        self._due: PuzzleListing | None = None
        self._daily: tuple[PuzzleListing, Picture] | None = None

    def resume(self) -> None:
        self._achievements, damage = ACHIEVEMENTS.load()
        if damage:
            self.app.notify(self.app.say("drills.damaged", cause=damage))
        self._own, self._due = own_listings()[:_MOST_OWN], next_unsolved()

    def _unsolved(self, offers: list[PuzzleListing]) -> list[PuzzleListing]:
        return [offer for offer in offers if offer.key not in self._achievements.solved]

    def _begin(self, offer: PuzzleListing) -> None:
        self.app.open(PuzzleScene(self.app, offer))

    def draw(self, ui: Ui, rect: FRect) -> None:
        tally, due = ui.say("puzzles.solved_count", n=len(self._achievements.solved)), self._due
        go = functools.partial(self._begin, due) if due else None
        below = draw_heading(ui, rect, tally, ui.say("puzzles.about"), ui.say("puzzles.next"), go)
        daily, lists = columns(below, 1, 2, gap=2 * GAP)
        self._draw_daily(ui, daily)
        groups = {level: [each for each in self._shipped if each.level == level] for level in LEVELS}
        groups = {OWN: self._own} | groups if self._own else groups | {OWN: []}
        heights = [_CAPTION + _ROW * max(math.ceil(len(each) / _ACROSS), 1) + 6 for each in groups.values()]
        with ui.scrolling("puzzles", lists, sum(heights)) as top:
            for (level, offers), height in zip(groups.items(), heights, strict=True):
                self._draw_group(ui, FRect(lists.left + 4, top, lists.w - 18, height), level, offers, due)
                top += height

    def _draw_daily(self, ui: Ui, card: FRect) -> None:
        today = datetime.date.today()
        if self._daily is None or self._daily[0].day != today:
            puzzle = (offer := daily_listing(today)).load()
            spots = [puzzle.position.spot(puzzle.position.due.ball), *in_view(puzzle, puzzle.position)]
            rings = goal_rings(puzzle.goal).values() if isinstance(puzzle, GoalPuzzle) else ()
            self._daily = offer, Picture(puzzle.position, spots, rings)
        offer, picture = self._daily
        solved, streak = today in self._achievements.days, self._achievements.streak(today)
        about = ui.say("puzzles.daily_done") if solved else capital(ui.say.words(title(offer.load())))
        begin = functools.partial(self._begin, offer)
        above = draw_card(ui, "daily", card, begin, not solved, ui.say("puzzles.daily"), about)
        picture.draw(ui, above)
        if solved:
            draw_tick(ui, above)
        if streak > 1:
            corner = (above.left + 10, above.top + 20)
            ui.pill(ui.say("puzzles.streak", n=streak), corner, theme.INK, theme.GOLD, size=14, align="left")

    def _draw_group(
        self, ui: Ui, rect: FRect, level: str, offers: list[PuzzleListing], due: PuzzleListing | None
    ) -> None:
        end = ui.text(ui.say(f"puzzles.level.{level}"), (rect.left, rect.top + 14), 16, bold=True)
        if not offers:
            at = (rect.left, rect.top + _CAPTION + 10)
            ui.text(ui.say("puzzles.none_of_your_own"), at, 14, theme.MUTED, room=rect.w)
            return
        solved = len(offers) - len(self._unsolved(offers))
        ui.text(
            ui.say("drills.made_of", n=solved, of=len(offers)), (end + 12, rect.top + 15), 13, theme.MUTED
        )
        cells = columns(FRect(rect.left, rect.top + _CAPTION, rect.w, _ROW - 6), *[1] * _ACROSS, gap=6)
        for index, offer in enumerate(offers):
            self._draw_number(
                ui,
                cells[index % _ACROSS].move(0, _ROW * (index // _ACROSS)),
                offer,
                bool(due and offer.key == due.key),
            )

    def _draw_number(self, ui: Ui, cell: FRect, offer: PuzzleListing, due: bool) -> None:
        name = f"{'own' if offer.level == OWN else 'puzzle'}.{offer.number}"
        state = ui.control(Control(name, cell, functools.partial(self._begin, offer)))
        solved = offer.key in self._achievements.solved
        fill = theme.mix(theme.MINT if solved else theme.PANEL, theme.WHITE, 0.15 * state.hovered)
        ui.box(cell, fill, theme.GOLD if due else None, radius=8, thick=2)
        ui.focus_ring(cell, state, 8)
        ui.text(
            str(offer.number), cell.center, 14, theme.INK if solved else theme.TEXT, bold=True, align="centre"
        )
