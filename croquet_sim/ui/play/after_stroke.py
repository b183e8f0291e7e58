"""The base of the phases that stop play to explain a stroke."""

from pygame import FRect

from croquet_sim.croquet.stroke import Stroke
from croquet_sim.ui.kit.canvas import Point
from croquet_sim.ui.kit.inputs import LEFT, Input, Press
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.log import call_row, draw_rows, ruling_rows
from croquet_sim.ui.lawn.magnifier import Magnifier, handle_test_after
from croquet_sim.ui.lawn.show import StrokeShow
from croquet_sim.ui.play.phase import TALL_PANEL, Phase, PhaseOwner


class AfterStroke(Phase):
    """The panel has a card, the magnifier for a close call, and the referee's words over some buttons."""

    stroke: Stroke

    def __init__(self, owner: PhaseOwner, stroke: Stroke) -> None:
        super().__init__(owner)
        self.stroke, self.test = stroke, handle_test_after(stroke)
        self.show = StrokeShow(stroke)
        self.show.time = self.show.end
        self._magnifier = Magnifier(stroke.after.court)
        owner.lawn.rig.look_at(
            self.show.remainder() if self.app.settings.follow_stroke else self.show.whole()
        )

    @property
    def panel_size(self) -> Point:
        return TALL_PANEL

    def clicks_lawn(self, event: Input) -> bool:
        return isinstance(event, Press) and event.button == LEFT

    def draw_lawn(self, ui: Ui, camera: Camera) -> None:
        self.show.draw(ui, camera, ui.say)

    def draw_panel(self, ui: Ui, rect: FRect) -> None:
        if self.test:
            card, glass, side = columns(rect, 500, 330, 410)
            self._magnifier.draw(ui, glass, ui.say, self.stroke.after, self.test)
        else:
            card, side = columns(rect, 720, 528)
        self.draw_card(ui, card)
        self._draw_notes(ui, FRect(side.topleft, (side.w, side.h - 53)))
        replay, rest = columns(FRect(side.left, side.bottom - 45, side.w, 45), 1, 2.7)
        again = self.owner.replay if self.stroke.shot else None
        ui.button("replay", replay, ui.say("play.replay"), again, icon="replay", key="r")
        self.draw_buttons(ui, rest)

    def _draw_notes(self, ui: Ui, card: FRect) -> None:
        ui.box(card)
        ui.caption(ui.say("play.this_stroke"), (card.left + 14, card.top + 16))
        rows = ruling_rows(ui.say, self.stroke.ruling)
        if self.stroke.intent.call:
            rows.append(call_row(ui.say, self.stroke))
        draw_rows(
            ui, self.app, "stroke", FRect(card.left + 14, card.top + 28, card.w - 18, card.h - 32), rows
        )

    def draw_card(self, ui: Ui, card: FRect) -> None:
        raise NotImplementedError

    def draw_buttons(self, ui: Ui, row: FRect) -> None:
        raise NotImplementedError
