"""The terms of a match that set-up keeps folded away, and the words for those that are not the usual ones."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

from pygame import FRect

from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.court_checks import offered_speeds
from croquet_sim.physics.court import OTHER_END
from croquet_sim.players.rated_games import even_hand
from croquet_sim.players.settings import Settings
from croquet_sim.referee.position import ORDER, OTHER_TEAM, RuleOptions
from croquet_sim.setup.last_setup import MatchSetup
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn.labels import colour_name
from croquet_sim.ui.setup.rated_choice import RatedChoice
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import sheet
from croquet_sim.ui.shell.house_rules import USUAL_OPTIONS, OptionSwitches
from croquet_sim.ui.shell.scene import Scene
from croquet_sim.ui.shell.settings import guide_names, hand_names, labelled, lawn_speed_name

SLOWEST, FASTEST = 6, 13  # Plummers on offer
_ROW = 50  # units


def _choices(say: Catalogue, agreed: MatchSetup) -> dict[str, Mapping[Any, str]]:
    """Return the options of each term that is open to choice, by its field in `MatchSetup`."""
    choices: dict[str, Mapping[Any, str]] = {
        "best_of": {1: say("menu.one_game"), 3: say("menu.three_games")},
        "guide": guide_names(say),
    }
    if not agreed.is_rated:
        choices["first"] = {team: colour_name(say, team) for team in OTHER_TEAM} | {"toss": say("menu.toss")}
        if agreed.first != "toss":
            choices["red_home"] = {end: say(f"menu.{end}_end") for end in OTHER_END}
    return choices


def _term_name(say: Catalogue, name: str) -> str:
    return say(f"menu.setting.{name}", red=colour_name(say, "red"))


def unusual_terms(say: Catalogue, agreed: MatchSetup) -> Iterator[str]:
    """Yield a few words on each term that differs from those of a first match on this court."""
    usual = MatchSetup.usual(agreed.court, Settings())
    if agreed.is_rated:
        yield say("record.setup.rated")
    for name, options in _choices(say, agreed).items():
        if (value := getattr(agreed, name)) != getattr(usual, name):
            yield f"{_term_name(say, name)}: {options[value].lower()}"
    if agreed.is_rated:
        return
    for ball, player in zip(ORDER, agreed.playing, strict=False):
        if player.hand != even_hand(player):
            hand = say(f"menu.hand.{player.hand}").lower()
            yield say("menu.has_hand", name=colour_name(say, ball), hand=hand)
    if agreed.plummers != usual.plummers:
        yield lawn_speed_name(say, agreed.plummers)
    for name, on in zip(RuleOptions._fields, agreed.options, strict=True):
        if agreed.options.applies(name, agreed.count) and on != getattr(usual.options, name):
            option = say(f"menu.option.{name}")
            yield option if on else say("menu.option_off", option=option)


class MatchTerms(Scene):
    """Changes `agreement` in place."""

    is_dialog = True

    def __init__(self, app: App, agreement: MatchSetup, may_rate: bool) -> None:
        super().__init__(app)
        self._agreed = agreement
        self._rated = RatedChoice(app, agreement) if may_rate else None

    def _agree(self, name: str, value: object) -> None:
        setattr(self._agreed, name, value)

    def _set_hand(self, ball: str, hand: str) -> None:
        self._agreed.players[ball] = self._agreed.players[ball]._replace(hand=hand)

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, 1200, 620, ui.say("menu.terms_title"), self.close)
        play, rules = columns(inside, 1, 1, gap=12)
        self._draw_play(ui, play)
        top = self._rated.draw(ui, rules) + 12 if self._rated else rules.top
        self._draw_rules(ui, FRect(rules.left, top, rules.w, rules.bottom - 64 - top))
        done = FRect(rules.right - 240, rules.bottom - 52, 240, 52)
        ui.button("done", done, ui.say("play.done"), self.close, key="enter", style="primary", size=18)

    def _draw_play(self, ui: Ui, card: FRect) -> None:
        agreed, say, rows = self._agreed, ui.say, _rows(card)
        ui.box(card)
        for name, options in _choices(say, agreed).items():
            place = labelled(ui, next(rows), _term_name(say, name), "", 370)
            ui.choice(name, place, options, getattr(agreed, name), functools.partial(self._agree, name))
        if agreed.is_rated:
            return
        self._draw_lawn_speed(ui, next(rows))
        for ball, player in zip(ORDER, agreed.playing, strict=False):
            place = labelled(ui, next(rows), say("menu.hand_of", name=colour_name(say, ball)), "", 370)
            choose = functools.partial(self._set_hand, ball)
            ui.choice(f"{ball}.hand", place, hand_names(say), player.hand, choose)
        ui.paragraph(say("menu.hand_note"), next(rows).move(0, 8), 13, theme.MUTED)

    def _draw_rules(self, ui: Ui, card: FRect) -> None:
        agreed, say, rows = self._agreed, ui.say, _rows(card)
        ui.box(card)
        if agreed.is_rated:
            row = next(rows)
            ui.text(say("record.setup.terms_title"), row.midleft, 14, bold=True, room=row.w)
            ui.paragraph(say("record.setup.terms"), FRect(row.bottomleft, (row.w, 120)), 14, theme.MUTED)
            return
        agree = functools.partial(self._agree, "options")
        switches = OptionSwitches(self.app, agreed.options, agreed.count, agree)
        for name in USUAL_OPTIONS:
            switches.draw(ui, next(rows), name)
        switches.draw_house_button(ui, next(rows).move(0, 12).inflate(0, -4))

    def _draw_lawn_speed(self, ui: Ui, row: FRect) -> None:
        plummers = self._agreed.plummers
        speeds = offered_speeds(self._agreed.court, map(float, range(SLOWEST, FASTEST + 1)))
        span = max(len(speeds) - 1, 1)
        note = lawn_speed_name(ui.say, plummers)
        place = labelled(ui, row, ui.say("menu.setting.lawn"), note, 300).inflate(-18, 0)
        share = min(sum(speed < plummers for speed in speeds) / span, 1)
        ui.slider(
            "lawn",
            place,
            share,
            lambda to: self._agree("plummers", speeds[round(to * (len(speeds) - 1))]),
            1 / span,
        )


def _rows(card: FRect) -> Iterator[FRect]:
    tops = range(round(card.top) + 8, round(card.bottom), _ROW)
    return (FRect(card.left + 18, top, card.w - 36, _ROW - 2) for top in tops)
