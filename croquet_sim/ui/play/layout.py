"""The lawn fills the window. This places what floats over it, and tells the camera what is left clear."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from pygame import FRect

from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.canvas import Point
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.court_map import MAP_HEIGHT, draw_map, map_camera
from croquet_sim.ui.lawn.loupe import LOUPE_SIZE, draw_loupe
from croquet_sim.ui.lawn.view import LawnView
from croquet_sim.ui.play.action_bar import BAR_SIZE, draw_action_bar, fits_in_bar
from croquet_sim.ui.play.details import DETAILS_WIDTH, ShownGame, draw_details
from croquet_sim.ui.play.phase import ActionBar, Phase, Prompt
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.pause import MenuEntry
from croquet_sim.ui.shell.rulebook import CHIP, draw_citation

EDGE = 14  # units between the window's edge and whatever floats
BUTTON = 42  # units across a round one
_PADDING = 8  # units round a phase's own panel
_PROMPT_LINE = 26  # units
_NOTICE_SIZE, _NOTICE_LINE, _WIDEST_NOTICE = 15, 21, 680
Part: TypeAlias = Literal["map", "odds", "call", "view", "details"]  # that a scene may leave out


class Overlay(NamedTuple):
    """What a play area shows besides its phase."""

    header: FRect  # that the scene draws at the top left
    buttons: Sequence[MenuEntry]  # round ones, before the view's, the details' and the menu's
    open_menu: Callable[[], object]
    shown: ShownGame
    remark: Prompt | None  # on the last stroke
    on_grass: Callable[[Ui, Camera], None]


class _Places(NamedTuple):
    """Whatever is not shown has an empty rectangle."""

    room: FRect
    bar: FRect
    panel: FRect
    backing: FRect  # of the panel, and of the prompt over it if there is no bar
    details: FRect

    def clear_under(self, header: FRect) -> FRect:
        room = self.room
        top = max(header.bottom, room.top + BUTTON) + 6
        bottom = min(self.backing.top if self.panel else room.bottom, room.bottom - MAP_HEIGHT) - 6
        right = self.details.left - 6 if self.details else room.right
        return FRect(room.left, top, right - room.left, bottom - top)


def _places(window: FRect, panel_size: Point, has_bar: bool, has_prompt: bool, details_open: bool) -> _Places:
    room = window.inflate(-2 * EDGE, -2 * EDGE)
    bar = FRect((0, 0), BAR_SIZE if has_bar else (0, 0)).move_to(midbottom=room.midbottom)
    panel = FRect((0, 0), panel_size).move_to(midbottom=(room.centerx, bar.top - _PADDING - 6 * has_bar))
    backing = panel.inflate(2 * _PADDING, 2 * _PADDING)
    if has_prompt and not has_bar:
        backing = backing.union(backing.move(0, -_PROMPT_LINE))
    details = FRect(room.right - DETAILS_WIDTH, room.top + BUTTON + 8, DETAILS_WIDTH, room.h - BUTTON - 8)
    return _Places(
        room, bar, panel, backing, details if details_open and has_bar and panel.w <= bar.w else FRect()
    )


class PlayLayout:
    def __init__(self, app: App, hidden: frozenset[Part]) -> None:
        self._app, self._hidden = app, hidden
        self.map: Camera | None = None  # of the small map, while that is shown
        self.notices_end = 0.0  # the y under which the top of the window is free

    def draw(self, ui: Ui, lawn: LawnView, phase: Phase, overlay: Overlay) -> None:
        bar, prompt = phase.action_bar(), phase.prompt(ui.say)
        bar = bar._replace(odds=None) if bar and "odds" in self._hidden else bar
        details_open = self._app.settings.details_open and "details" not in self._hidden
        places = _places(ui.rect, phase.panel_size, bar is not None, bool(prompt.text), details_open)
        with lawn.drawing(ui, ui.rect, places.clear_under(overlay.header), phase.is_busy) as camera:
            overlay.on_grass(ui, camera)
            phase.draw_lawn(ui, camera)
        self.map = None
        if places.panel:
            ui.control(Control("panel", places.backing))
            ui.box(places.backing, theme.INK, radius=18, opacity=0.92)
            phase.draw_panel(ui, places.panel)
        in_bar = bar is not None and fits_in_bar(bar, prompt)
        if bar:
            draw_action_bar(
                ui, self._app, places.bar, bar, prompt if in_bar else Prompt(), "call" not in self._hidden
            )
            self._draw_beside_bar(ui, lawn, places, bar, overlay.shown)
        else:
            middle = places.backing.top + _PROMPT_LINE / 2 + 4
            left = (
                draw_citation(ui, self._app, "prompt", (places.panel.left + 8, middle), prompt.paragraphs) + 2
            )
            ui.text(prompt.text, (left, middle), 14, prompt.colour, room=places.panel.right - left)
        buttons_left = self._draw_buttons(ui, places.room, lawn, overlay, has_details=bar is not None)
        self._draw_notices(
            ui, overlay.header, buttons_left, [prompt if bar and not in_bar else None, overlay.remark]
        )

    def _draw_beside_bar(
        self, ui: Ui, lawn: LawnView, places: _Places, bar: ActionBar, shown: ShownGame
    ) -> None:
        if places.panel.w <= places.bar.w and not (lawn.rig.shows_whole_court or "map" in self._hidden):
            self._draw_map(ui, lawn.camera, places.room, bar)
        if places.details:
            draw_details(ui, self._app, places.details, bar, shown)
        elif bar.wants_loupe and "details" not in self._hidden:
            _draw_lone_loupe(ui, lawn.camera, bar)

    def _draw_map(self, ui: Ui, camera: Camera, room: FRect, bar: ActionBar) -> None:
        position = bar.aim.position
        point, self.map = position.next_point(bar.aim.turn.ball), map_camera(room.bottomleft, position.court)
        paths = (bar.paths or {}).values()
        draw_map(
            ui,
            self.map,
            camera,
            position.court,
            bar.spots or bar.aim.spots,
            point.at if point else None,
            paths,
        )

    def _draw_buttons(
        self, ui: Ui, room: FRect, lawn: LawnView, overlay: Overlay, has_details: bool
    ) -> float:
        """Draw the round buttons at the top right, and return the x at which they begin."""
        count, settings = (
            len(overlay.buttons) + 1 + len({"view", "details"} - self._hidden),
            self._app.settings,
        )
        left = room.right - count * (BUTTON + 6) + 6
        places = (FRect(left + index * (BUTTON + 6), room.top, BUTTON, BUTTON) for index in range(count))
        for name, label, icon, action, key in overlay.buttons:
            ui.round_button(name, next(places), icon, action, label, key)
        if "view" not in self._hidden:
            lawn.draw_button(ui, next(places))
        if "details" not in self._hidden:
            toggle = self._toggle_details if has_details else None
            lit = has_details and settings.details_open
            ui.round_button("details", next(places), "chart", toggle, ui.say("play.details"), "i", lit)
        ui.round_button("menu", next(places), "menu", overlay.open_menu, f"{ui.say('play.menu')} · Esc")
        return left

    def _toggle_details(self) -> None:
        settings = self._app.settings
        self._app.change_settings(settings._replace(details_open=not settings.details_open))

    def _draw_notices(
        self, ui: Ui, header: FRect, buttons_left: float, prompts: Sequence[Prompt | None]
    ) -> None:
        """Draw them between the header and the buttons or, if there is no room, under the header."""
        half = min(ui.rect.centerx - header.right, buttons_left - ui.rect.centerx) - 10
        widest, y = (min(2 * half, _WIDEST_NOTICE), header.top) if half > 250 else (620, header.bottom + 8)
        for index, prompt in enumerate(prompts):
            if prompt and prompt.text:
                y = self._draw_notice(ui, f"prompt{index or ''}", prompt, widest, y) + 6
        self.notices_end = y

    def _draw_notice(self, ui: Ui, name: str, prompt: Prompt, widest: float, top: float) -> float:
        indent = CHIP * len(prompt.paragraphs) + 4 * bool(prompt.paragraphs)
        lines = fonts.wrap(prompt.text, _NOTICE_SIZE, widest - 32 - indent)
        wide = max(fonts.width(line, _NOTICE_SIZE) for line in lines) + 32 + indent
        box = FRect(0, top, round(wide), len(lines) * _NOTICE_LINE + 19).move_to(centerx=ui.rect.centerx)
        ui.box(box, theme.INK, radius=16, opacity=0.88)
        draw_citation(ui, self._app, name, (box.left + 14, box.top + 20), prompt.paragraphs)
        colour = theme.TEXT if prompt.colour == theme.MUTED else prompt.colour
        for row, line in enumerate(lines):
            ui.text(line, (box.left + 16 + indent, box.top + 20 + row * _NOTICE_LINE), _NOTICE_SIZE, colour)
        return box.bottom


def _draw_lone_loupe(ui: Ui, camera: Camera, bar: ActionBar) -> None:
    """Draw the loupe in the corner that hides the least."""
    if subject := bar.meeting:
        glass, room = FRect((0, 0), LOUPE_SIZE), ui.rect.inflate(-2 * EDGE, -2 * EDGE)
        places = (glass.move_to(bottomright=room.bottomright), glass.move_to(topright=camera.clear.topright))
        points = camera.points([*bar.aim.spots.values(), subject.contact.thing])
        place = min(places, key=lambda each: sum(map(each.inflate(60, 60).collidepoint, points)))
        draw_loupe(ui, place, bar.aim, subject)
