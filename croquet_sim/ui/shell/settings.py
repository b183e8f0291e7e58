"""The settings dialog applies and keeps each setting as soon as it is changed."""

import functools
import itertools
from collections.abc import Iterator, Mapping
from typing import Any

from pygame import FRect

from croquet_sim.common.text import LANGUAGES, Catalogue
from croquet_sim.croquet.files.trace import GUIDES
from croquet_sim.croquet.hand import OFFERED_HANDS
from croquet_sim.croquet.match import GuideLevel
from croquet_sim.players.settings import BOT_PACES
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.shell.dialogs import sheet
from croquet_sim.ui.shell.scene import Scene

_SPEEDS = (0.5, 1.0, 1.5, 2.0, 4.0)
_LAWNS = {"rough": 7.5, "garden": 9.5, "club": 11.5}  # the Plummers at which each kind ends
_ROW = 54


def hand_names(say: Catalogue) -> dict[str, str]:
    return {hand: say(f"menu.hand.{hand}") for hand in OFFERED_HANDS}


def striking_names(say: Catalogue) -> dict[bool, str]:
    return {False: say("swing.way.click"), True: say("swing.way.swing")}


def guide_names(say: Catalogue) -> dict[GuideLevel, str]:
    return {guide: say(f"menu.guide.{guide}") for guide in GUIDES}


def lawn_speed_name(say: Catalogue, plummers: float) -> str:
    kind = next((kind for kind, below in _LAWNS.items() if plummers < below), "fast")
    return say(f"menu.lawn.{kind}", n=plummers)


def labelled(ui: Ui, row: FRect, label: str, note: str, wide: float) -> FRect:
    """Draw a row's label and note, and return the place for its control, `wide` units on the right."""
    ui.label(FRect(row.topleft, (row.w - wide - 10, row.h)), label, note)
    return FRect(row.right - wide, row.centery - 17, wide, 34)


def _rows(side: FRect) -> Iterator[FRect]:
    return (FRect(side.left, side.top + row * _ROW, side.w, _ROW - 6) for row in itertools.count())


class SettingsScene(Scene):
    is_dialog = True

    def _set(self, name: str, value: Any) -> None:
        self.app.change_settings(self.app.settings._replace(**{name: value}))

    def _set_volume(self, name: str, share: float) -> None:
        if (volume := round(share * 20) / 20) != getattr(self.app.settings, name):
            self._set(name, volume)
            if name == "volume":
                self.app.sounds.play("ball")

    def draw(self, ui: Ui) -> None:
        settings, say = self.app.settings, ui.say
        inside = sheet(ui, 1120, 92 + 6 * _ROW, say("menu.settings"), self.close)
        rows, more = map(_rows, columns(inside, 600, 420, gap=40))
        choices: dict[str, Mapping[Any, str]] = {
            "language": {None: say("menu.system_language")}
            | {each: Catalogue(each)("language.name") for each in LANGUAGES},
            "animation_speed": {speed: say("menu.times", n=speed) for speed in _SPEEDS},
            "bot_pace": {pace: say(f"swing.pace.{pace}") for pace in BOT_PACES},
            "guide": guide_names(say),
            "hand": hand_names(say),
        }
        for name, options in choices.items():
            note = say("menu.for_new_matches") if name in ("guide", "hand") else ""
            place = labelled(ui, next(rows), say(f"menu.setting.{name}"), note, 400)
            ui.choice(name, place, options, getattr(settings, name), functools.partial(self._set, name))
        for name, cell in zip(("volume", "garden_volume"), columns(next(rows), 1, 1, gap=24), strict=True):
            place = labelled(ui, cell, say(f"menu.setting.{name}"), "", 160)
            ui.slider(
                name,
                place.inflate(-18, 0),
                getattr(settings, name),
                functools.partial(self._set_volume, name),
            )
        for name in ("full_screen", "strike_on_release", "follow_stroke", "still_camera", "details_open"):
            label, note = say(f"menu.setting.{name}"), say(f"menu.setting.{name}_note")
            change = functools.partial(self._set, name)
            ui.switch(name, next(more), label, getattr(settings, name), change, note)
