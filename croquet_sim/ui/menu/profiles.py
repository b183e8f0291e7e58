"""Who is at the window: their name and record on the menu, and the dialog in which they are chosen."""

import functools
from collections.abc import Callable

from pygame import FRect

from cardgame.plain import T
from croquet_sim.common.text import Catalogue
from croquet_sim.common.write_queue import WRITES
from croquet_sim.croquet.match import MAX_NAME
from croquet_sim.players.history import rating_steps, results_of
from croquet_sim.players.profiles import (
    FIRST,
    PROFILES,
    Profile,
    add_profile,
    current_profile,
    delete_profile,
    rename_profile,
    use_profile,
)
from croquet_sim.players.record_file import read_record
from croquet_sim.setup.last_setup import forget_name
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.widgets import Action, Ui, columns
from croquet_sim.ui.lawn.balls import draw_ball
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import TextDialog, confirm, sheet
from croquet_sim.ui.shell.scene import Scene

_ROW, _ROWS_IN_VIEW = 54, 7


def _name_of(say: Catalogue, profile: Profile) -> str:
    return profile.name or say("profiles.unnamed")


def _change_player(change: Callable[[T], None], to: T) -> None:
    """The seat that had the profile's name in the last set-up passes to whoever is playing now."""
    before = current_profile().name
    change(to)
    forget_name(before)


class ProfileList(Scene):
    is_dialog = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resume()

    def resume(self) -> None:
        self._everyone = PROFILES.load()[0].with_profile(current_profile()).everyone

    def _add(self) -> None:
        def add(name: str) -> None:
            _change_player(add_profile, name)
            self.close()

        self.app.open(TextDialog(self.app, self.app.say("profiles.add"), "", add, MAX_NAME))

    def _rename(self) -> None:
        def rename(name: str) -> None:
            _change_player(rename_profile, name)
            self.resume()

        title = self.app.say("profiles.your_name")
        self.app.open(TextDialog(self.app, title, current_profile().name, rename, MAX_NAME))

    def _choose(self, profile: Profile) -> None:
        _change_player(use_profile, profile)
        self.close()

    def _ask_to_delete(self, profile: Profile) -> None:
        def delete() -> None:
            delete_profile(profile)
            self.resume()

        say = self.app.say
        text = say("profiles.delete_text", name=profile.name)
        confirm(self.app, say("profiles.delete_title"), text, say("profiles.delete"), delete)

    def draw(self, ui: Ui) -> None:
        say, high = ui.say, _ROW * min(len(self._everyone), _ROWS_IN_VIEW)
        inside = sheet(ui, 560, 184 + high, say("profiles.title"), self.close)
        ui.text(say("profiles.about"), (inside.left, inside.top + 4), 14, theme.MUTED, room=inside.w)
        area = FRect(inside.left - 4, inside.top + 26, inside.w + 20, high + 4)
        with ui.scrolling("profiles", area, _ROW * len(self._everyone)) as top:
            for index, profile in enumerate(self._everyone):
                self._draw_profile(
                    ui, FRect(inside.left, top + 4 + _ROW * index, inside.w, _ROW - 8), profile
                )
        add = FRect(inside.left, inside.bottom - 46, inside.w, 46)
        ui.button("add", add, say("profiles.add"), self._add, icon="plus", style="quiet", size=16)

    def _draw_profile(self, ui: Ui, row: FRect, profile: Profile) -> None:
        say, name, is_current = ui.say, f"profile.{profile.number}", profile == current_profile()
        main, side = columns(row, 330, 166)
        choose, icon = functools.partial(self._choose, profile), "check" if is_current else ""
        ui.button(name, main, _name_of(say, profile), choose, icon=icon, size=18, align="left")
        if is_current:
            label = say("profiles.rename" if profile.name else "profiles.name_yourself")
            ui.button(
                "rename",
                side,
                label,
                self._rename,
                icon="pencil",
                style="plain" if profile.name else "primary",
            )
        elif profile.number != FIRST:
            ask = functools.partial(self._ask_to_delete, profile)
            ui.button(
                f"{name}.delete", side, say("profiles.delete"), ask, icon="bin", style="quiet", about=profile
            )


class PlayerBadge:
    def __init__(self, app: App) -> None:
        self._app, self._profile = app, current_profile()
        record, damage = read_record()
        if damage:
            WRITES.report(damage)
        self.results = results_of(record, self._profile.name)
        self._rating = steps[-1].after.value if (steps := rating_steps(self.results)) else None

    def _standing(self, say: Catalogue) -> str:
        if self._rating is not None:
            return say("menu.rating", n=round(self._rating))
        if self.results:
            return say("menu.wins", n=sum(result.won for result in self.results), of=len(self.results))
        return say("menu.record")

    def _open_list(self) -> None:
        self._app.open(ProfileList(self._app))

    def draw(self, ui: Ui, row: FRect, open_record: Action) -> None:
        say, (record, change) = ui.say, columns(row, 228, 46)
        ui.button("record", record, "", open_record, style="quiet", tip=say("menu.record"))
        draw_ball(ui, "red", (record.left + 26, record.centery), 18)
        left, room = record.left + 54, record.w - 58
        ui.text(_name_of(say, self._profile), (left, record.centery - 10), 17, bold=True, room=room)
        ui.text(self._standing(say), (left, record.centery + 12), 14, theme.MUTED, room=room)
        icon, tip = ("people", "title") if self._profile.name else ("pencil", "name_yourself")
        place, tip = change.inflate(0, -10), say(f"profiles.{tip}")
        ui.button("profiles", place, "", self._open_list, icon=icon, tip=tip, style="quiet", size=17)
