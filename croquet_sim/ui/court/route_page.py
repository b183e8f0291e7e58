"""The editor's page for the route, which is changed by clicking hoops on the lawn."""

import functools
import itertools

from pygame import FRect

from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.court_checks import MAX_LAP
from croquet_sim.croquet.court_route import (
    Half,
    lap,
    lap_hoops,
    trap_exits,
    with_hoop_next,
    with_hoop_toggled,
    with_lap,
    with_trap_exit,
)
from croquet_sim.physics.court import OTHER_END, Court
from croquet_sim.physics.plane import unit
from croquet_sim.ui.court.drafting import all_spots
from croquet_sim.ui.court.page import HANDLE, Page, handle_rect
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.inputs import Input, is_key
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.shell.settings import labelled

_PEGS: dict[Half, tuple[str, str]] = {"outward": ("west", "east"), "homeward": ("east", "west")}
_HEAD = (-9 + 5j, 0j, -9 - 5j)  # units, of an arrow that points along x


class RoutePage(Page):
    name = "route"
    _half: Half = "outward"
    _clicked: tuple[str, ...] | None = None  # the gates so far, while a lap is being set anew

    @property
    def _traced(self) -> tuple[str, ...] | None:
        """Return the lap as far as it has been clicked, or None if it is not being set. An undo ends that."""
        return self._clicked if self._clicked in ((), lap(self.draft.court, self._half)) else None

    def _show(self, half: Half) -> None:
        self._half, self._clicked = half, None

    def _begin(self) -> None:
        self._clicked = ()
        self.draft.history.end_group()
        if self.app.controls.focus:
            self.app.controls.focus = f"post.{lap_hoops(self.draft.court, self._half)[0]}"

    def _finish(self) -> None:
        """End this lap. One that was clicked out to the far peg leads on to the way home."""
        goes_on = self._traced and self._half == "outward"
        self._show("homeward" if goes_on else self._half)
        if goes_on:
            self._begin()

    def _click(self, hoop: str) -> None:
        court, half, traced = self.draft.court, self._half, self._traced
        if traced is None:
            return self._change(with_hoop_toggled(court, half, hoop))
        if traced and court.gates[traced[-1]].hoop == hoop:
            self._clicked = traced[:-1]
            self.draft.apply(with_lap(court, half, self._clicked), half)
        elif len(traced) < MAX_LAP:
            self.draft.apply(with_hoop_next(court, half, traced, hoop), half)
            self._clicked = lap(self.draft.court, half)
        else:
            self._change(court)

    def _change(self, court: Court) -> None:
        if court == self.draft.court:
            self.app.notify(self.app.say("court.route.limits", most=MAX_LAP))
        self.draft.apply(court)

    def handle(self, event: Input) -> bool:
        ends = self._traced is not None and is_key(event, "escape")
        if ends:
            self._clicked = None
        return ends

    def hint(self, say: Catalogue) -> str:
        return say(f"court.how.{'route' if self._traced is None else self._half}")

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        court, traced, (start, end) = self.draft.court, self._traced, _PEGS[self._half]
        spots, hoops = all_spots(court), [] if traced == () else lap_hoops(court, self._half)
        way = [start, *hoops, end] if traced is None else [start, *hoops]
        for one, other in itertools.pairwise(way):
            _draw_arrow(ui, *(complex(*camera.point(spots[name])) for name in (one, other)))
        clicks = {name: functools.partial(self._click, name) for name in spots if name not in OTHER_END}
        for name in sorted([*clicks, *[end] * (traced is not None)], key=lambda name: spots[name].real):
            point = camera.point(spots[name])
            state = ui.control(Control(f"post.{name}", handle_rect(point), clicks.get(name, self._finish)))
            ui.circle(point, HANDLE, theme.GOLD if name in hoops else theme.TEXT, 3 if state.hovered else 1.5)
            ui.focus_ring(handle_rect(point).inflate(2, 2), state, 2 * HANDLE)
        numbered = list(enumerate(hoops, 1 if self._half == "outward" else len(court.outward) + 1))
        self.draw_tags(
            ui, camera, {hoop: " · ".join(str(n) for n, each in numbered if each == hoop) for hoop in hoops}
        )

    @property
    def _way_out(self) -> str | None:
        """Return the gate by which this lap leaves the mousetrap, if it runs it."""
        gates = lap(self.draft.court, self._half) if self._traced is None else ()
        return next((gate for gate in gates if gate in trap_exits(self._half)), None)

    @property
    def panel_height(self) -> float:
        return 168 + 50 * bool(self._way_out)

    def draw_panel(self, ui: Ui, panel: FRect) -> None:
        say, half, court = ui.say, self._half, self.draft.court
        halves = {each: say(f"court.route.{each}") for each in _PEGS}
        ui.choice("half", FRect(panel.topleft, (panel.w, 36)), halves, half, self._show)
        ui.paragraph(say("court.route.note"), FRect(panel.left, panel.top + 50, panel.w, 60), 14, theme.MUTED)
        if way_out := self._way_out:
            place = labelled(
                ui, FRect(panel.left, panel.top + 118, panel.w, 40), say("court.route.exit"), "", 160
            )
            exits = dict(zip(trap_exits(half), (say("court.route.up"), say("court.route.down")), strict=True))
            ui.choice(
                "exit",
                place,
                exits,
                way_out,
                lambda gate: self.draft.apply(with_trap_exit(court, half, gate)),
            )
        button = FRect(panel.left, panel.bottom - 42, panel.w, 40)
        if self._traced is None:
            ui.button("anew", button, say("court.route.anew"), self._begin, icon="flag")
        else:
            ui.button("done", button, say("court.route.done"), self._finish, icon="check")


def _draw_arrow(ui: Ui, start: complex, end: complex) -> None:
    """Draw an arrow from the handle at one point to the handle at another."""
    if abs(end - start) > 2 * HANDLE + 8:
        way = unit(end - start)
        tail, tip = start + way * (HANDLE + 2), end - way * (HANDLE + 3)
        for line in ((tail, tip), [tip + way * corner for corner in _HEAD]):
            ui.line([(at.real, at.imag) for at in line], theme.GOLD, 2)
