"""The bar above the table, and the dialog of the table's settings."""

import functools

from pygame import FRect

from cardgame.cards import Colour
from croquet_sim.ui.cards import faces
from croquet_sim.ui.cards.help import Help, Page
from croquet_sim.ui.cards.layout import BAR
from croquet_sim.ui.cards.presenter import TablePresenter
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import sheet
from croquet_sim.ui.shell.scene import Scene

_OPTIONS = ("card_forecast", "card_confirm")
_ROW = 58
_MIDDLE = BAR / 2
_KEY_CAP = 26  # the width of the key that is shown after the colours


def set_option(app: App, name: str, on: bool) -> None:
    app.change_settings(app.settings._replace(**{name: on}))  # type: ignore[arg-type]


class TableOptions(Scene):
    is_dialog = True

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 640, 92 + _ROW * len(_OPTIONS), ui.say("table.menu.options"), self.close)
        for index, name in enumerate(_OPTIONS):
            row = FRect(inside.left, inside.top + index * _ROW, inside.w, _ROW - 6)
            label, note = ui.say(f"table.options.{name}"), ui.say(f"table.options.{name}_note")
            change = functools.partial(set_option, self.app, name)
            ui.switch(name, row, label, getattr(self.app.settings, name), change, note)


def draw_title(ui: Ui, title: str) -> float:
    """Draw an empty bar with a title, and return the x at which that ends."""
    ui.fill(FRect(0, 0, ui.rect.w, BAR), theme.INK)
    ui.fill(FRect(0, BAR - 1, ui.rect.w, 1), theme.LINE)
    return ui.text(title, (16, _MIDDLE), 17, bold=True)


def draw_bar(ui: Ui, presenter: TablePresenter, open_menu: Action) -> None:
    def reading(page: Page) -> Action:
        return lambda: presenter.app.open(Help(presenter.app, presenter.view.game.deck, page))

    x = _draw_progress(ui, draw_title(ui, ui.say("cards.title")) + 14, presenter)
    menu = FRect(ui.rect.right - theme.MARGIN - 86, 6, 86, 30)
    rules = FRect(menu.left - 106, 6, 100, 30)
    legend = _draw_legend(ui, FRect(x + 16, 6, rules.left - x - 28, 30))
    tip = f"{ui.say('table.help.hint_card')} · F1"
    ui.control(Control("hint_card", legend, reading("hint_card"), "f1", tip, focusable=False))
    ui.button("rules", rules, ui.say("table.help.rules"), reading("rules"), icon="book", key="r", size=13)
    choosing = presenter.picking and presenter.picking.in_progress
    ui.button(
        "menu",
        menu,
        ui.say("play.menu"),
        open_menu,
        icon="menu",
        key="" if choosing else "escape",
        size=13,
    )


def _draw_progress(ui: Ui, x: float, presenter: TablePresenter) -> float:
    view, game = presenter.view, presenter.view.game
    if presenter.showing and presenter.step.events:
        game = presenter.log[-1].before  # or the bar would run ahead of the table
    parts = [ui.say("table.bar.game", n=view.number, games=view.games)] * (view.games > 1)
    if game.over:
        parts.append(ui.say("table.count.title"))
    elif game.phase == "opening":
        parts.append(ui.say("table.bar.opening"))
    else:
        parts.append(ui.say("table.bar.round", n=game.round))
        if game.options.full_team and view.games == 1 and not game.last_round:
            parts.append(ui.say("table.bar.teams", n=game.options.full_team))
    x = ui.text("  ·  ".join(parts), (x, _MIDDLE + 1), 13, theme.MUTED)
    played_out = game.options.tactical and max(map(len, game.backs)) == 1
    if (game.last_round or played_out) and not view.game.over:
        return ui.pill(
            ui.say("table.last_round"), (x + 10, _MIDDLE), theme.CORAL, theme.INK, align="left"
        ).right
    return x


def _draw_legend(ui: Ui, room: FRect) -> FRect:
    """Draw the colours of the cards, with words if they fit, and return the area taken."""
    labels: dict[Colour, str] = {colour: ui.say(f"table.legend.{colour}") for colour in faces.BANDS}
    if sum(fonts.width(label, 13) + 40 for label in labels.values()) + _KEY_CAP > room.w:
        labels = dict.fromkeys(labels, "")
    widths = [fonts.width(label, 13) + (40 if label else 26) for label in labels.values()]
    left = x = room.right - sum(widths) - _KEY_CAP
    for (colour, label), width in zip(labels.items(), widths, strict=True):
        faces.draw_colour(ui, colour, (x + 10, _MIDDLE))
        ui.text(label, (x + 26, _MIDDLE), 13)
        x += width
    ui.pill("F1", (x - 4, _MIDDLE), theme.RAISED, theme.MUTED, size=11, align="left")
    return FRect(left, room.top, room.right - left, room.h)
