"""What the editor's pages have in common: tags on the hoops, handles to drag, and tape measurements."""

import functools
import math
from collections.abc import Callable, Hashable, Mapping
from typing import ClassVar

from pygame import FRect

from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.court_layout import from_tape, rounded, taped
from croquet_sim.physics.court import OTHER_END
from croquet_sim.ui.court.draft import CourtDraft
from croquet_sim.ui.court.drafting import all_spots, draw_dimension, tag_places
from croquet_sim.ui.court.numbers import Quantity
from croquet_sim.ui.court.words import post_tag
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.canvas import Point
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.inputs import Input, Key, Press
from croquet_sim.ui.kit.widgets import Action, Ui
from croquet_sim.ui.lawn.camera import ARROWS, Camera
from croquet_sim.ui.shell.app import App

HANDLE = 18  # units of radius
_STEP, _LONG_STEP = 0.01, 0.1  # m
_WOBBLE = 3  # units that a click may move


class Page:
    """One group of the editor's controls: a panel, and marks on the lawn. It is made anew when chosen."""

    name: ClassVar[str]
    takes_arrows = False  # they move something on the lawn, and not the focus

    def __init__(self, app: App, draft: CourtDraft) -> None:
        self.app, self.draft = app, draft

    @property
    def panel_height(self) -> float:
        raise NotImplementedError

    def draw_panel(self, ui: Ui, panel: FRect) -> None:
        raise NotImplementedError

    def hint(self, say: Catalogue) -> str:
        return say(f"court.how.{self.name}")

    def follow_focus(self, focus: str | None) -> None:
        """Select whatever the focused control belongs to."""

    def handle(self, event: Input) -> bool:
        """Return whether the input was used up."""
        return False

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        court = self.draft.court
        self.draw_tags(
            ui, camera, {name: post_tag(court, name) for name in all_spots(court) if name not in OTHER_END}
        )

    def draw_tags(self, ui: Ui, camera: Camera, tags: Mapping[str, str]) -> None:
        """Write these tags by their hoops, and ring each post that a mistake concerns."""
        court, wrong = self.draft.court, {name for each in self.draft.mistakes for name in each.posts}
        for name in wrong:
            ui.circle(camera.point(all_spots(court)[name]), HANDLE - 3, theme.CORAL, 3)
        for name, at in tag_places(camera, tags, court, HANDLE + 12).items():
            ui.pill(tags[name], at, theme.INK, theme.CORAL if name in wrong else theme.TEXT, opacity=0.85)

    def draw_tapes(self, ui: Ui, camera: Camera, at: complex) -> None:
        """Show the two measurements of a spot."""
        lawn, (x, y), tape = camera.lawn_rect(self.draft.court), camera.point(at), taped(self.draft.court, at)
        along, across = (ui.say("court.metres", n=round(n, 3)) for n in (tape.real, tape.imag))
        beside, below = lawn.left - 16, lawn.bottom + 16
        ui.dashes(((beside, y), (x, y), (x, below)), theme.GOLD, 1, 4, 4)
        draw_dimension(ui, ((lawn.left, below), (x, below)), along, theme.GOLD, theme.INK)
        draw_dimension(ui, ((beside, y), (beside, lawn.bottom)), across, theme.GOLD, theme.INK)

    def draw_tape_fields(
        self,
        ui: Ui,
        name: str,
        cells: list[FRect],
        label: str,
        at: complex,
        move: Callable[[complex, Hashable], object],
    ) -> None:
        """Draw the fields `x.NAME` and `y.NAME`, for a spot's distances from the left and bottom lines."""
        court = self.draft.court
        tape = taped(court, at)

        def change(axis: str, metres: float) -> None:
            typed = complex(metres, tape.imag) if axis == "x" else complex(tape.real, metres)
            move(from_tape(court, typed), (axis, name))

        for cell, axis, value, most in zip(
            cells, "xy", (tape.real, tape.imag), (court.length, court.width), strict=True
        ):
            quantity = Quantity(label, "m", 0, most)
            self.draft.fields.draw(
                ui, f"{axis}.{name}", cell, quantity, value, functools.partial(change, axis)
            )


def arrow_step(key: Key) -> complex:
    return ARROWS[key.name] * (_LONG_STEP if key.shift else _STEP)


def handle_rect(at: Point, radius: float = HANDLE) -> FRect:
    return FRect(at[0] - radius, at[1] - radius, 2 * radius, 2 * radius)


class DragHandles:
    """Makes controls that drag a spot about the lawn, by whole centimetres."""

    def __init__(self) -> None:
        self._held: tuple[Press, complex, Camera] | None = None  # with the spot and the view then
        self._has_moved = False

    def control(
        self,
        name: str,
        rect: FRect,
        camera: Camera,
        at: complex,
        select: Action,
        move: Callable[[complex, Hashable], object],
    ) -> Control:
        """`move` is given the new spot, and the gesture by which to group the changes."""

        def press(event: Press) -> None:
            self._held, self._has_moved = (event, at, camera), False
            select()

        def drag(to: Point) -> None:
            if self._held:
                event, start, seen = self._held
                self._has_moved |= math.dist(event.at, to) > _WOBBLE
                if self._has_moved:
                    move(start + rounded(seen.spot(to) - seen.spot(event.at), 2), event)

        return Control(name, rect, select, press=press, drag=drag)
