"""The switches for the options of the rules, and the sheet that holds the house rules."""

import functools
from collections.abc import Callable

from pygame import FRect

from croquet_sim.referee.position import HOUSE_RULES, RuleOptions
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import sheet
from croquet_sim.ui.shell.rulebook import CHIP, draw_citation
from croquet_sim.ui.shell.scene import Scene

USUAL_OPTIONS = tuple(name for name in RuleOptions._fields if name not in HOUSE_RULES)
_ROW = 55
_PARAGRAPHS = {
    "calls": (9,),
    "strict_calls": (9,),
    "self_release": (22,),
    "mallet_faults": (11, 14),
    "uncalled_staking": (26,),
    "dead_kills_partner": (27,),
    "croquet_may_miss": (25,),
    "hoop_after_roquet": (25,),
    "dead_ball_limit": (27,),
}


class OptionSwitches:
    """Draws the options of a game of so many balls, and passes every change on."""

    def __init__(
        self, app: App, options: RuleOptions, balls: int, agree: Callable[[RuleOptions], object]
    ) -> None:
        self._app, self._options, self._balls, self._agree = app, options, balls, agree

    def draw(self, ui: Ui, row: FRect, name: str) -> None:
        """Draw one option. The paragraphs that its note ends with are shown as marks that open them."""
        applies = self._options.applies(name, self._balls)
        change = functools.partial(self._switch, name) if applies else None
        note = ui.say(f"menu.option.{name}_note").partition(" (§")[0]
        ui.switch(
            name, row, ui.say(f"menu.option.{name}"), applies and getattr(self._options, name), change, note
        )
        left = row.right - 56 - CHIP * len(_PARAGRAPHS[name])
        draw_citation(ui, self._app, f"{name}.rule", (left, row.centery), _PARAGRAPHS[name], lit=False)

    def draw_house_button(self, ui: Ui, rect: FRect) -> None:
        """Draw the button that opens the house rules, and says how many are in force."""
        in_force = self._options.in_force(self._balls)
        agreed = [ui.say(f"menu.option.{name}") for name in HOUSE_RULES if getattr(in_force, name)]
        label = ui.say("menu.house_rules_agreed", n=len(agreed)) if agreed else ui.say("menu.house_rules")
        ui.button("house_rules", rect, label, self._open_house_rules, icon="book", tip=", ".join(agreed))

    def _open_house_rules(self) -> None:
        self._app.open(HouseRules(self._app, self))

    def _switch(self, name: str, on: bool) -> None:
        self._options = self._options._replace(**{name: on})
        self._agree(self._options)


class HouseRules(Scene):
    is_dialog = True

    def __init__(self, app: App, switches: OptionSwitches) -> None:
        super().__init__(app)
        self._switches = switches

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 720, 124 + _ROW * len(HOUSE_RULES), ui.say("menu.house_rules"), self.close)
        ui.text(ui.say("menu.house_rules_note"), (inside.left, inside.top + 8), 14, theme.MUTED)
        for index, name in enumerate(HOUSE_RULES):
            self._switches.draw(
                ui, FRect(inside.left, inside.top + 32 + _ROW * index, inside.w, _ROW - 3), name
            )
