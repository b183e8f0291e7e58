"""The card table's scene. It draws what the presenter holds, and passes on what the player does."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from croquet_sim.cards.controller import CardView
from croquet_sim.ui.cards import close_up, score_panel
from croquet_sim.ui.cards.animation import eased
from croquet_sim.ui.cards.bar import TableOptions, draw_bar, set_option
from croquet_sim.ui.cards.hand import HAND_KEYS, HandTray
from croquet_sim.ui.cards.help import Help
from croquet_sim.ui.cards.layout import SIDE, WIDE_SIDE, Layout
from croquet_sim.ui.cards.move_preview import MovePreview
from croquet_sim.ui.cards.plaques import draw_seat_marks
from croquet_sim.ui.cards.presenter import TableLink, TablePresenter
from croquet_sim.ui.cards.prompts import control_kind, draw_guide, draw_question, draw_status
from croquet_sim.ui.cards.seen_cards import LookWatcher
from croquet_sim.ui.cards.side import draw_side
from croquet_sim.ui.cards.table_view import TableView, numbered
from croquet_sim.ui.cards.words import reason, table_words
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.canvas import Point
from croquet_sim.ui.kit.controls import Controls
from croquet_sim.ui.kit.inputs import RIGHT, Input, Interrupted, Key, PointerMove, Press, hurries
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.pause import MenuEntry, PauseMenu
from croquet_sim.ui.shell.scene import Scene
from croquet_sim.ui.shell.settings import SettingsScene
from croquet_sim.ui.shell.unsaved import ask_if_unsaved

_NUDGE = 12  # units by which a resting pointer may stray
_NOWHERE: Point = (-math.inf, -math.inf)


class TableHooks(NamedTuple):
    """How a table departs from one at which everyone sits at this computer."""

    menu: Callable[[list[MenuEntry]], list[MenuEntry]] = lambda usual: usual
    before_update: Action = lambda: None
    draw_over: Callable[[Ui], None] = lambda ui: None
    on_leave: Action = lambda: None


class TableScene(Scene):
    def __init__(self, app: App, link: TableLink, set_up: Callable[[CardView], Scene]) -> None:
        """Show the series behind `link`. `set_up` makes the screen on which another is arranged."""
        super().__init__(app)
        self.presenter, self._set_up = TablePresenter(app, link), set_up
        self.hooks = TableHooks()
        self._table = TableView(self.presenter)
        self._looks = LookWatcher(self.presenter)
        self._played_from: Point = (0, 0)
        self._moves, self._rested_at = len(self.presenter.log), _NOWHERE
        self._hint: object = None  # the last one seen
        self._pointed: dict[str, int] = {}  # the numbered control that is pointed at, such as {"hand": 2}
        self._asked: object = None  # the turn and the choice that the keyboard's focus was last set for

    def update(self, seconds: float) -> bool:
        self.hooks.before_update()
        seconds *= self.app.settings.animation_speed
        self._notice_pointer()
        presenter = self.presenter
        if self._looks.show_if_due():
            return True
        busy = presenter.update(seconds)
        return self._table.update(seconds) or busy

    def hold_exit(self, leave: Action) -> bool:
        return ask_if_unsaved(self.app, leave)

    def leave(self) -> None:
        self.hooks.on_leave()
        self.presenter.cancel_hint()
        self.presenter.controller.close()

    def handle(self, event: Input) -> None:
        presenter, picking = self.presenter, self.presenter.picking
        if isinstance(event, PointerMove):
            self.app.controls.focus = None  # the pointer takes over from the keyboard
        elif isinstance(event, Interrupted):
            self._pointed = {}
        elif isinstance(event, Press) and event.button == RIGHT and picking:
            picking.cancel()
        elif hurries(event):
            presenter.hurry()
        elif isinstance(event, Key) and not event.repeats:
            if event.name == "space":
                presenter.hurry()
            elif event.name == "enter":
                self._take_advice()
            elif event.name == "f":
                set_option(self.app, "card_forecast", not presenter.forecasting)
            elif event.name in HAND_KEYS and picking:
                picking.cancel()
                self._asked = (picking, None, None)
                self.app.controls.focus = f"hand.{HAND_KEYS.index(event.name)}"

    def _take_advice(self) -> None:
        """Play the card that the hint names, unless the pointer is previewing another."""
        picking, controls = self.presenter.picking, self.app.controls
        card = picking.hinted_card if picking and not picking.in_progress else None
        if card is not None and self._pointed.get("hand", card) == card:
            controls.focus = f"hand.{card}"  # so that the keyboard is led on to any choice
            self._take(card, controls.shown[controls.focus].rect)

    def _take(self, index: int, rect: FRect) -> None:
        if picking := self.presenter.picking:
            self._played_from = rect.center
            self.presenter.play(picking.take_card(index))

    def _open_menu(self) -> None:
        self.app.open(PauseMenu(self.app, self.hooks.menu(self._menu_entries())))

    def _menu_entries(self) -> list[MenuEntry]:
        app, view = self.app, self.presenter.view
        say, deck = app.say, view.game.deck
        saved = self.presenter.link.is_saved and not (view.game.over and view.is_last_game)

        def set_up_another() -> None:
            self.when_free(lambda: app.replace(self, self._set_up(view)))

        return [
            MenuEntry(
                "rules", say("table.help.rules"), "book", lambda: app.open(Help(app, deck, "rules")), "r"
            ),
            MenuEntry("keys", say("table.help.keys"), "keys", lambda: app.open(Help(app, deck, "keys"))),
            MenuEntry("options", say("table.menu.options"), "squid", lambda: app.open(TableOptions(app))),
            MenuEntry("settings", say("menu.settings"), "settings", lambda: app.open(SettingsScene(app))),
            MenuEntry("new", say("table.menu.new"), "plus", set_up_another),
            MenuEntry(
                "leave", say("table.menu.leave" if saved else "table.result.leave"), "back", self.close
            ),
        ]

    def draw(self, ui: Ui) -> None:
        presenter, view = self.presenter, self.presenter.view

        card, member = self._pointed.get("hand"), self._pointed.get("member")
        card = card if card is not None and card < len(presenter.step.hand) else None
        move_preview = self._move_preview(card)
        words = table_words(ui.say, view.seats)
        layout = self._table.layout(ui, move_preview, SIDE if view.game.options.tactical else WIDE_SIDE)
        self._table.draw_sea(ui, layout)
        hand = HandTray(ui, layout, presenter, words)
        self._draw_tray(ui, hand)
        rows = self._table.draw_teams(ui, layout, words, move_preview, self._played_from)
        for seat in layout.order:
            draw_seat_marks(ui, layout.plaque(seat), presenter, words, seat)
        if presenter.link.guided:
            draw_guide(ui, layout, presenter)
        self._draw_last_round(ui, layout)
        draw_bar(ui, presenter, self._open_menu)
        picking = presenter.picking
        lifted = None if picking and picking.in_progress else card
        if lifted is not None:
            hand.draw_lifted(lifted)
        elif picking and picking.advice and not picking.in_progress:
            why = [(reason(words, picking.view, picking.advice), theme.MINT)]
            close_up.draw_note_at_sea(ui, layout, picking.view.seat, why)
        if lifted is None or not picking:
            draw_status(ui, layout, presenter, words)
        self._table.draw_close_up(rows, member)
        self.hooks.draw_over(ui)

    def _notice_pointer(self) -> None:
        """Note what is pointed at. After a move or a hint, a resting pointer enlarges nothing."""
        controls, moves = self.app.controls, len(self.presenter.log)
        self._guide_focus(controls)
        hint = self.presenter.picking.hint if self.presenter.picking else None
        if hint and hint is not self._hint:
            self._rested_at, controls.focus = controls.pointer, None
        self._hint = hint
        if moves != self._moves and self.presenter.step.kind == "own-card":
            self._rested_at = controls.pointer
        if math.dist(controls.pointer, self._rested_at) > _NUDGE:
            self._rested_at = _NOWHERE
        self._moves, under = moves, controls.under_pointer() if self._rested_at == _NOWHERE else None
        self._pointed = numbered(controls.focus or (under.name if under else ""))

    def _guide_focus(self, controls: Controls) -> None:
        """Move the keyboard's focus to what is to be chosen, and off the cards of the next turn."""
        picking = self.presenter.picking
        choice = picking.choice if picking else None
        asked = (picking, choice, picking.unconfirmed if picking else None)
        if asked == self._asked:
            return
        self._asked, by_keyboard, controls.focus = asked, controls.focus is not None, None
        if by_keyboard and picking and choice:
            option = choice.options[-1] if picking.hinted_option is None else picking.hinted_option
            controls.focus = f"{control_kind(choice)}.{option}"

    def _move_preview(self, card: int | None) -> MovePreview | None:
        picking = self.presenter.picking
        if not picking:
            return None
        return picking.move_preview(
            card, self._pointed.get(control_kind(picking.choice)) if picking.choice else None
        )

    def _draw_tray(self, ui: Ui, hand: HandTray) -> None:
        presenter, layout = self.presenter, hand.layout
        if presenter.step.count_step:
            score_panel.draw_count(
                ui, layout, presenter.step, hand.words, presenter.hurry, presenter.skip_count
            )
        elif presenter.result and presenter.step.decided:
            score_panel.draw_results(
                ui, layout, presenter, hand.words, presenter.result, self._result_actions()
            )
        elif presenter.step.counting:
            score_panel.draw_heave(ui, layout, presenter.skip_count)
        else:
            if not draw_question(ui, layout, presenter, hand.words):
                hand.draw(self._take)
            draw_side(ui, layout.side, presenter, hand.words)

    def _result_actions(self) -> score_panel.ResultActions:
        def set_up() -> None:
            self.app.replace(self, self._set_up(self.presenter.view))

        link = self.presenter.link
        return score_panel.ResultActions(self.close, link.review, set_up if link.guided else None)

    def _draw_last_round(self, ui: Ui, layout: Layout) -> None:
        presenter = self.presenter
        if presenter.step.kind == "last-round":
            band = FRect(0, layout.table.centery - 44, ui.rect.w, 88)
            ui.fill(band, theme.INK)
            ui.fill(band.inflate(0, -8), theme.CORAL)
            x = band.centerx - 400 * (1 - eased(presenter.clock / 0.25))
            ui.text(ui.say("table.last_round"), (x, band.centery), 42, theme.INK, bold=True, align="centre")
