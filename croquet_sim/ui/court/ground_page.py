"""The editor's page for the ground: the heights of the corners, and humps and hollows."""

import functools
import math
from collections.abc import Hashable
from typing import Any

from pygame import FRect

from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.court_checks import HUMP_HEIGHTS, HUMP_RADII
from croquet_sim.croquet.court_ground import (
    corner_heights,
    corner_spot,
    may_add_hump,
    with_corner_heights,
    with_hump,
    with_new_hump,
    without_hump,
)
from croquet_sim.croquet.court_layout import on_lawn
from croquet_sim.physics.ground import Hump, steepest
from croquet_sim.physics.plane import heading
from croquet_sim.physics.turf import Turf
from croquet_sim.ui.court.draft import CourtDraft
from croquet_sim.ui.court.ground_marks import draw_downhill
from croquet_sim.ui.court.numbers import Quantity
from croquet_sim.ui.court.page import DragHandles, Page, arrow_step, handle_rect
from croquet_sim.ui.court.words import hump_height, hump_name
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.canvas import pill_size
from croquet_sim.ui.kit.inputs import Input, Key, Press, is_key
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn.camera import ARROWS, Camera
from croquet_sim.ui.shell.app import App

_RISE, _WIDENING = 0.005, 0.05  # m of height, and of radius, for one press of a key
_RISE_KEYS, _WIDEN_KEYS = {"equals": 1, "minus": -1}, {"rightbracket": 1, "leftbracket": -1}
_MOST_CORNER = 500  # cm
_TWIST = 0.002  # m by which a corner may differ from what was typed, with no remark
_SLOPE_PART, _HUMP_PART = 112, 192  # units high


class GroundPage(Page):
    name = "ground"

    def __init__(self, app: App, draft: CourtDraft) -> None:
        super().__init__(app, draft)
        self._handles, self._index = DragHandles(), -1  # of the selected hump
        self._typed = self._fitted = corner_heights(draft.court)

    @property
    def _corners(self) -> dict[str, float]:
        """Return the heights as they were typed, for as long as the lawn has the tilt that they gave."""
        heights = corner_heights(self.draft.court)
        return self._typed if heights == self._fitted else heights

    def _set_corner(self, corner: str, centimetres: float) -> None:
        self._typed = self._corners | {corner: centimetres / 100}
        self.draft.change(with_corner_heights(self.draft.court, self._typed), ("corner", corner))
        self._fitted = corner_heights(self.draft.court)

    @property
    def _twist(self) -> float:
        """Return the most by which a corner differs from its typed height."""
        fitted = corner_heights(self.draft.court)
        errors = [height - fitted[corner] for corner, height in self._corners.items()]
        return (max(errors) - min(errors)) / 2

    @property
    def _hump(self) -> Hump | None:
        return dict(enumerate(self.draft.court.ground.humps)).get(self._index)

    def _select(self, index: int) -> None:
        self._index = index

    def _pick(self, index: int) -> None:
        """Select a hump. Enter goes on to its fields, since Tab would pass the other humps."""
        self._select(index)
        if self.app.controls.focus:
            self.app.controls.focus = "height"

    def follow_focus(self, focus: str | None) -> None:
        kind, _, index = (focus or "").partition(".")
        if kind == "hump":
            self._select(int(index))
        self.takes_arrows = bool(self._hump) and kind in ("hump", "")

    def _add(self, is_hollow: bool) -> None:
        self.draft.apply(with_new_hump(self.draft.court, is_hollow=is_hollow))
        self._select(len(self.draft.court.ground.humps) - 1)
        self.app.controls.focus = f"hump.{self._index}"

    def _remove(self) -> None:
        self.draft.apply(without_hump(self.draft.court, self._index))
        self._deselect()

    def _deselect(self) -> None:
        self._index, self.app.controls.focus = -1, None

    def _reshape(self, gesture: Hashable, typed: bool = False, **changes: Any) -> None:
        if hump := self._hump:
            take = self.draft.change if typed else self.draft.apply
            take(with_hump(self.draft.court, self._index, hump._replace(**changes)), (gesture, self._index))

    def _raise(self, index: int, steps: float) -> None:
        self._select(index)
        if hump := self._hump:
            self._reshape("height", height=round(hump.height + steps * _RISE, 4))

    def _drag_rim(self, at: complex, gesture: Hashable) -> None:
        if hump := self._hump:
            self._reshape(gesture, radius=round(abs(at - hump.at), 2))

    def handle(self, event: Input) -> bool:
        if not (hump := self._hump):
            return False
        key = event.name if isinstance(event, Key) else ""
        if isinstance(event, Key) and key in ARROWS:
            self._reshape("arrows", at=hump.at + arrow_step(event))
            self.app.controls.focus = f"hump.{self._index}"
        elif key in _RISE_KEYS:
            self._raise(self._index, _RISE_KEYS[key])
        elif key in _WIDEN_KEYS:
            self._reshape("radius", radius=hump.radius + _WIDEN_KEYS[key] * _WIDENING)
        elif is_key(event, "delete", "backspace"):
            self._remove()
        elif isinstance(event, Press) or is_key(event, "escape"):
            self._deselect()
        else:
            return False
        return True

    def hint(self, say: Catalogue) -> str:
        if self._hump:
            return say("court.how.hump")
        twist = self._twist
        return say("court.how.twist", n=round(100 * twist, 1)) if twist > _TWIST else super().hint(say)

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        court = self.draft.court
        draw_downhill(ui, camera, court)
        self.draw_tags(ui, camera, {})
        for corner, height in self._corners.items():
            self._draw_corner(ui, camera, corner, height)
        for index, hump in enumerate(court.ground.humps):
            self._draw_hump(ui, camera, index, hump)
        if selected := self._hump:
            self._draw_rim(ui, camera, selected)

    def _draw_corner(self, ui: Ui, camera: Camera, corner: str, height: float) -> None:
        at = corner_spot(self.draft.court, corner)
        x, y = camera.point(at)
        box = FRect(x - 30 if at.real < 0 else x - 68, y - 40 if at.imag > 0 else y + 6, 98, 34)
        ui.box(box, theme.INK, radius=10, opacity=0.94)
        ui.text(ui.say("court.unit.cm"), (box.right - 15, box.centery), 13, theme.MUTED, align="centre")
        quantity = Quantity(ui.say("court.ground.corner"), "cm", -_MOST_CORNER, _MOST_CORNER)
        field, change = FRect(box.left + 2, box.top + 2, 66, 30), functools.partial(self._set_corner, corner)
        self.draft.fields.draw(ui, f"corner.{corner}", field, quantity, 100 * height, change)

    def _draw_hump(self, ui: Ui, camera: Camera, index: int, hump: Hump) -> None:
        text, point = hump_height(ui.say, hump), camera.point(on_lawn(self.draft.court, hump.at))
        rect = FRect((0, 0), pill_size(text, 13)).inflate(12, 16).move_to(center=point)
        select = functools.partial(self._pick, index)
        handle = self._handles.control(
            f"hump.{index}", rect, camera, hump.at, select, lambda at, gesture: self._reshape(gesture, at=at)
        )
        handle.wheel = functools.partial(self._raise, index)
        is_hovered, is_selected = ui.control(handle).hovered, index == self._index
        if is_hovered or is_selected:
            rim = camera.circle(hump.at, hump.radius, 64)
            with ui.clipped(camera.lawn_rect(self.draft.court)):
                ui.line(rim, theme.GOLD if is_selected else theme.TEXT, 2 if is_selected else 1)
        fill = theme.GOLD if is_selected else theme.LIT if is_hovered else theme.INK
        ui.pill(text, point, fill, theme.INK if is_selected else theme.TEXT, size=13)

    def _draw_rim(self, ui: Ui, camera: Camera, hump: Hump) -> None:
        """Draw the handle that resizes a hump, on a part of its rim that is on the lawn."""
        spots = (hump.at + hump.radius * heading(angle) for angle in (0, 180, *range(15, 360, 15)))
        at = next((spot for spot in spots if self.draft.court.contains(spot)), None)
        if at is not None:
            point, select = camera.point(at), functools.partial(self._select, self._index)
            handle = self._handles.control("rim", handle_rect(point, 13), camera, at, select, self._drag_rim)
            handle.focusable = False
            radius = 10 if ui.control(handle).hovered else 8
            ui.circle(point, radius + 2, theme.INK)
            ui.circle(point, radius, theme.GOLD)

    @property
    def panel_height(self) -> float:
        return _SLOPE_PART + _HUMP_PART * bool(self._hump)

    def draw_panel(self, ui: Ui, panel: FRect) -> None:
        say, court = ui.say, self.draft.court
        slope, limit = (
            steepest(court.ground, court.length, court.width).slope,
            Turf.of(court.plummers).steepest,
        )
        words = say("court.ground.steepest", n=round(100 * slope, 2)) if slope else say("court.ground.level")
        ui.text(words, (panel.left, panel.top + 10), 16, bold=True, room=panel.w)
        meter = FRect(panel.left, panel.top + 28, panel.w, 8)
        ui.box(meter, theme.LIT, radius=4)
        with ui.clipped(FRect(meter.topleft, (meter.w * min(slope / limit, 1), meter.h))):
            ui.box(meter, theme.CORAL if slope > limit else theme.MINT, radius=4)
        words = say("court.ground.limit", n=math.floor(10_000 * limit) / 100)
        ui.text(words, (panel.left, panel.top + 51), 13, theme.MUTED, room=panel.w)
        cells = columns(FRect(panel.left, panel.top + 74, panel.w, 36), 1, 1)
        for cell, kind in zip(cells, ("hump", "hollow"), strict=True):
            add = functools.partial(self._add, kind == "hollow") if may_add_hump(court) else None
            ui.button(f"add_{kind}", cell, say(f"court.ground.{kind}"), add, icon="plus")
        if hump := self._hump:
            self._draw_hump_fields(ui, FRect(panel.left, panel.top + _SLOPE_PART + 14, panel.w, 0), hump)

    def _draw_hump_fields(self, ui: Ui, top: FRect, hump: Hump) -> None:
        say, fields, name = ui.say, self.draft.fields, hump_name(ui.say, hump)
        ui.line((top.topleft, top.topright), theme.LINE)
        ui.text(name, (top.left, top.top + 26), 16, theme.GOLD, bold=True)
        cells = [cell for y in (74, 140) for cell in columns(FRect(top.left, top.top + y, top.w, 34), 1, 1)]
        for cell, key in zip(
            cells, ("ground.height", "ground.across", "from_left", "from_bottom"), strict=True
        ):
            ui.text(say(f"court.{key}"), (cell.left, cell.top - 12), 12, theme.MUTED, room=cell.w)
        sink, height, lift = columns(cells[0], 1, 2.4, 1, gap=4)
        ui.button(
            "sink", sink, "", lambda: self._raise(self._index, -1), icon="minus", tip=say("court.ground.sink")
        )
        quantity = Quantity(name, "cm", *(100 * limit for limit in HUMP_HEIGHTS))
        fields.draw(
            ui,
            "height",
            height,
            quantity,
            100 * hump.height,
            lambda cm: self._reshape("height", True, height=cm / 100),
        )
        ui.button(
            "raise", lift, "", lambda: self._raise(self._index, 1), icon="plus", tip=say("court.ground.raise")
        )
        quantity = Quantity(name, "m", *(2 * limit for limit in HUMP_RADII))
        fields.draw(
            ui,
            "across",
            cells[1],
            quantity,
            2 * hump.radius,
            lambda m: self._reshape("radius", True, radius=m / 2),
        )
        self.draw_tape_fields(
            ui, "hump", cells[2:], name, hump.at, lambda at, gesture: self._reshape(gesture, True, at=at)
        )
        remove = FRect(top.right - 120, top.top + 10, 120, 32)
        ui.button(
            "remove", remove, say("court.remove"), self._remove, icon="bin", style="quiet", about=self._index
        )
