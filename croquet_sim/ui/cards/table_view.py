"""The table above the tray, as a game, a review and the score pad's count all show it."""

from pygame import FRect

from cardgame.state import TACTICAL_HAND
from croquet_sim.cards.words import CardWords
from croquet_sim.ui.cards import close_up, sharks
from croquet_sim.ui.cards.background import draw_seaside
from croquet_sim.ui.cards.layout import SIDE, Layout, row_order
from croquet_sim.ui.cards.move_preview import MovePreview, bonus_from
from croquet_sim.ui.cards.plaques import draw_plaque
from croquet_sim.ui.cards.presenter import TableState
from croquet_sim.ui.cards.rows import Rows, laid_out
from croquet_sim.ui.cards.squid import Squid
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.canvas import Point
from croquet_sim.ui.kit.widgets import Ui

_HEAVES = 2.5  # turns a second at which the ropes are hauled before the result


class TableView:
    """A scene draws the sea, then its own tray, then the teams, so that Tab reaches the hand first."""

    def __init__(self, state: TableState) -> None:
        self._state, self._squid = state, Squid(len(state.view.seats))

    def update(self, seconds: float) -> bool:
        """Move the squid, and return whether it is still moving."""
        state, totals = self._state, self._state.standings
        if state.step.kind == "heave":  # each team hauls in its turn
            hauling = int(state.clock * _HEAVES) % len(totals)
            totals = tuple(max(totals) * (seat == hauling) for seat in range(len(totals)))
        return self._squid.update(seconds, totals, state.view.game.options)

    def layout(self, ui: Ui, move_preview: MovePreview | None = None, side_width: int = SIDE) -> Layout:
        options, step = self._state.view.game.options, self._state.step
        longest = max(map(len, (*step.before, *step.teams, *(move_preview.teams if move_preview else ()))))
        order = row_order(options.players, self._state.lone_person)
        return Layout(ui.rect.size, order, options.full_team or TACTICAL_HAND, longest, side_width)

    def draw_sea(self, ui: Ui, layout: Layout) -> None:
        """Draw the sea, the piers and an empty tray."""
        draw_seaside(ui, layout)
        self._squid.draw(ui, layout.sea, [layout.pier(seat).centery for seat in sorted(layout.order)])
        sharks.draw_fins(ui, layout.sea, self._shark_progress)
        ui.fill(layout.tray, theme.INK)
        ui.fill(FRect(layout.tray.topleft, (layout.tray.w, 1)), theme.LINE)

    def draw_teams(
        self,
        ui: Ui,
        layout: Layout,
        words: CardWords,
        move_preview: MovePreview | None = None,
        played_from: Point = (0, 0),
        caption: str = "",
        sea_is_covered: bool = False,
    ) -> Rows:
        state = self._state
        for seat in layout.order:
            draw_plaque(ui, layout.plaque(seat), state, words, seat, move_preview)
        rows = Rows(ui, layout, state, words, move_preview, played_from, caption, sea_is_covered)
        rows.draw()
        if state.result and self._shark_progress:
            sharks.draw_losers(ui, layout, state.result, self._shark_progress)
        return rows

    def draw_close_up(self, rows: Rows, pointed: int | None) -> None:
        """Enlarge the member that is pointed at, or else the card that an opponent has just played."""
        state, ui, layout = self._state, rows.ui, rows.layout
        cards = laid_out(layout, rows.teams)
        if pointed is not None and pointed in cards:
            member, rect = cards[pointed]
            bonus = (
                0 if state.step.counting or not member.card.counted else bonus_from(state.view.game, pointed)
            )
            note = close_up.about_member(rows.words, member, bonus)
            if state.picking and state.picking.choice:  # it must hide no target, nor the forecast
                rect, note = close_up.sea_corner(layout, state.picking.view.seat), []
            close_up.draw_close_up(ui, rect, layout.table, member.card, note)
        elif card := state.step.newcomer:  # out at sea, where it hides nothing that it does
            level = FRect(layout.sea.right, layout.pier(state.step.seat).centery, 0, 0)
            close_up.draw_close_up(ui, level, layout.table, card, ())

    @property
    def _shark_progress(self) -> float:
        """Return how far the losers have come on their way to the sharks."""
        step = self._state.step
        return self._state.clock / step.seconds if step.kind == "sharks" else float(step.decided)


def numbered(name: str) -> dict[str, int]:
    """Return the kind and the number in the name of a control such as `hand.2`, or nothing for any other."""
    kind, _, number = name.partition(".")
    return {kind: int(number)} if number.isdigit() else {}
