"""The plan beside a question: a sketch of what has been told, on which a hoop or a spot may be the answer."""

import functools
from collections.abc import Callable

from pygame import FRect

from croquet_sim.physics.court import Court
from croquet_sim.real_lawn.question import Outcome, Question
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.controls import Control
from croquet_sim.ui.kit.inputs import LEFT, Input, Key, Press
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn import marks, sketch
from croquet_sim.ui.lawn.camera import Camera
from croquet_sim.ui.lawn.labels import Labels
from croquet_sim.ui.lawn.pieces import Pieces
from croquet_sim.ui.lawn.view import LawnView
from croquet_sim.ui.shell.app import App

_MARK = 28  # units across a hoop's number


class PlanView:
    """A view from above that follows a change of court."""

    def __init__(self, app: App) -> None:
        self._view = functools.lru_cache(maxsize=1)(functools.partial(_plan_view, app))

    def of(self, court: Court) -> LawnView:
        return self._view(court)

    def steer(self, court: Court, event: Input) -> bool:
        """Zoom or pan, and return whether the input did. The keys that choose another view do nothing."""
        return not (isinstance(event, Key) and event.name in ("v", "z")) and self.of(court).handle(event)


def _plan_view(app: App, court: Court) -> LawnView:
    view = LawnView(app, court)
    view.needs = "plan"
    return view


def clicked_spot(question: Question, camera: Camera, event: Input) -> Callable[[], Outcome] | None:
    """Return the answer that an input gives by a click on the plan, if it does."""
    match event:
        case Press(at, button) if question.at_spot and button == LEFT and camera.view.collidepoint(at):
            return functools.partial(question.at_spot, camera.spot(at))
    return None


def draw_plan(
    ui: Ui, camera: Camera, question: Question, give: Callable[[Callable[[], Outcome]], object]
) -> None:
    draft, position = question.draft, question.draft.position
    lawn = draft.hear().lawn if position.turn and (draft.report.happenings or question.at_spot) else None
    spots = lawn.spots if lawn else position.spots()
    labels = Labels(ui, camera, position.court, spots.values())
    due = position.next_point(draft.striker) if position.turn else None
    if lawn:
        sketch.draw_paths(ui, camera, lawn)
    elif due:
        marks.draw_way_through(ui, camera, position.court, due)
    Pieces(position, spots, due).draw(ui, camera)
    marks.draw_rings(ui, camera, position.court, spots)
    hoops = [(answer, *answer.mark) for answer in question.answers if answer.mark]
    if lawn and not hoops:
        sketch.draw_numbers(ui, camera, lawn, labels)
    if not hoops:
        labels.draw_badge(due)
    for answer, spot, number in hoops:
        rect = FRect(0, 0, _MARK, _MARK).move_to(center=camera.point(spot))
        click = functools.partial(give, answer.follow)
        state = ui.control(Control(f"plan.{answer.name}", rect.copy(), click, focusable=False))
        ui.circle(rect.center, _MARK / 2, theme.WHITE if state.hovered else theme.GOLD)
        ui.text(str(number or "·"), rect.center, 15, theme.INK, bold=True, align="centre")
