"""The editor's page for the hoops and pegs: where each stands, and how many there are."""

import functools
from collections.abc import Hashable

from pygame import FRect

from croquet_sim.common.text import Catalogue, capital
from croquet_sim.croquet.court_checks import MAX_HOOPS
from croquet_sim.croquet.court_layout import hoop_numbers, movable_spots, on_lawn, opposites, with_post_at
from croquet_sim.croquet.court_route import with_mousetrap, with_new_hoop, without_hoop
from croquet_sim.physics.court import MOUSETRAP, OTHER_END, Court
from croquet_sim.ui.court.draft import CourtDraft
from croquet_sim.ui.court.drafting import all_spots
from croquet_sim.ui.court.page import HANDLE, DragHandles, Page, arrow_step, handle_rect
from croquet_sim.ui.court.words import post_name
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.inputs import Input, Key, Press, is_key
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn.camera import ARROWS, Camera
from croquet_sim.ui.shell.app import App

_ROW, _HEAD, _FOOT = 36, 22, 126  # units


class HoopsPage(Page):
    name = "hoops"

    def __init__(self, app: App, draft: CourtDraft) -> None:
        super().__init__(app, draft)
        self._handles, self._chosen = DragHandles(), ""
        self._follower: str | None = None  # settled on selecting, or a hoop would pick up one that it passed

    @property
    def _selected(self) -> str:
        """Return the selected hoop or peg, unless an undo has taken it away."""
        return self._chosen if self._chosen in movable_spots(self.draft.court) else ""

    @property
    def _following(self) -> str | None:
        is_opposite = opposites(self.draft.court).get(self._selected) == self._follower
        return self._follower if is_opposite and self.draft.opposite_follows else None

    def _select(self, name: str) -> None:
        self._chosen, self._follower = name, opposites(self.draft.court).get(name)

    def follow_focus(self, focus: str | None) -> None:
        kind, _, name = (focus or "").partition(".")
        if kind in ("post", "x", "y") and name != self._chosen:
            self._select(name)
        self.takes_arrows = bool(self._selected) and kind in ("post", "")

    def _push(self, at: complex, gesture: Hashable) -> None:
        court = self.draft.court
        if self._selected:
            self.draft.apply(
                with_post_at(court, self._selected, on_lawn(court, at), self._following), gesture
            )

    def _type(self, name: str, at: complex, gesture: Hashable) -> None:
        """A measurement moves nothing else, so all that have been typed are kept."""
        self.draft.change(with_post_at(self.draft.court, name, at), gesture)

    def _add(self) -> None:
        self.draft.apply(with_new_hoop(self.draft.court))
        self._select(self.draft.court.hoops[-1][0])
        self.app.controls.focus = f"post.{self._selected}"

    def _take_down(self, court: Court) -> None:
        if court == self.draft.court:
            self.app.notify(self.app.say("court.hoops.last"))
        self.draft.apply(court)

    def _remove(self) -> None:
        if self._selected and self._selected not in OTHER_END:
            self._take_down(without_hoop(self.draft.court, self._selected))

    def handle(self, event: Input) -> bool:
        name = self._selected
        if name and isinstance(event, Key) and event.name in ARROWS:
            self._push(movable_spots(self.draft.court)[name] + arrow_step(event), ("arrows", name))
            self.app.controls.focus = f"post.{name}"
        elif is_key(event, "delete", "backspace"):
            self._remove()
        elif isinstance(event, Press) or (name and is_key(event, "escape")):
            self._chosen, self.app.controls.focus = "", None
        else:
            return False
        return True

    def hint(self, say: Catalogue) -> str:
        court = self.draft.court
        spare = (name for name in all_spots(court) if name not in OTHER_END and not hoop_numbers(court, name))
        if name := next(spare, None):
            return capital(say("court.how.spare", name=post_name(say, court, name)))
        return say("court.how.hoop" if self._selected else "court.how.hoops")

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        spots, selected, following = movable_spots(self.draft.court), self._selected, self._following
        if selected:
            self.draw_tapes(ui, camera, spots[selected])
        for name, at in spots.items():
            point, select = camera.point(at), functools.partial(self._select, name)
            handle = self._handles.control(f"post.{name}", handle_rect(point), camera, at, select, self._push)
            is_hovered = ui.control(handle).hovered
            colour = theme.GOLD if name in (selected, following) else theme.TEXT
            ui.circle(point, HANDLE, colour, 3 if name == selected or is_hovered else 1)
        super().draw_lawn(ui, camera)

    @property
    def panel_height(self) -> float:
        return _HEAD + _ROW * len(movable_spots(self.draft.court)) + _FOOT

    def draw_panel(self, ui: Ui, panel: FRect) -> None:
        say, court = ui.say, self.draft.court
        _, *heads = _cells(FRect(panel.topleft, (panel.w, 14)))
        for head, key in zip(heads, ("from_left", "from_bottom"), strict=True):
            ui.text(say(f"court.{key}"), head.midleft, 12, theme.MUTED, room=head.w + 4)
        table, spots = (
            FRect(panel.left, panel.top + _HEAD, panel.w + 14, panel.h - _HEAD - _FOOT),
            movable_spots(court),
        )
        with ui.scrolling("spots", table, len(spots) * _ROW) as top:
            for index, (name, at) in enumerate(spots.items()):
                label, *cells = _cells(FRect(panel.left, top + index * _ROW, panel.w, _ROW - 4))
                text, colour = (
                    capital(post_name(say, court, name)),
                    theme.GOLD if name == self._selected else theme.TEXT,
                )
                ui.text(text, label.midleft, 14, colour, room=label.w)
                self.draw_tape_fields(ui, name, cells, text, at, functools.partial(self._type, name))
        self._draw_foot(ui, FRect(panel.left, table.bottom + 8, panel.w, 34))

    def _draw_foot(self, ui: Ui, first: FRect) -> None:
        say, draft, court = ui.say, self.draft, self.draft.court
        add, remove = columns(first, 1, 1)
        may_add, is_hoop = len(court.hoops) < MAX_HOOPS, self._selected in dict(court.hoops)
        ui.button("add", add, say("court.hoops.add"), self._add if may_add else None, icon="plus")
        ui.button(
            "remove",
            remove,
            say("court.remove"),
            self._remove if is_hoop else None,
            icon="bin",
            about=self._selected,
        )
        trap, follows = (first.move(0, 46 + 36 * row) for row in range(2))
        label = capital(post_name(say, court, MOUSETRAP))
        ui.switch(
            "mousetrap",
            trap,
            label,
            court.has_mousetrap,
            lambda on: self._take_down(with_mousetrap(court, on)),
        )
        change = functools.partial(setattr, draft, "opposite_follows")
        ui.switch("follows", follows, say("court.hoops.follows"), draft.opposite_follows, change)


def _cells(row: FRect) -> list[FRect]:
    return columns(row, 1.15, 1, 1)
