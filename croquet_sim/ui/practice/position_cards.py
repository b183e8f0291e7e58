"""The rows of the position editor's panel: its tabs, a ball's progress and state, and the turn."""

import functools
from collections.abc import Callable, Iterator
from typing import TypeAlias

from pygame import FRect

from croquet_sim.croquet import arranging
from croquet_sim.referee.position import ORDER, Position, Turn
from croquet_sim.referee.strokes import MOST_STROKES, can_take_croquet
from croquet_sim.referee.turns import may_play
from croquet_sim.referee.words import point_name
from croquet_sim.ui.kit import fonts
from croquet_sim.ui.kit.widgets import Ui, columns
from croquet_sim.ui.lawn.balls import draw_ball_on_panel
from croquet_sim.ui.lawn.labels import colour_name
from croquet_sim.ui.practice.chips import CHIP_TEXT, after_label, ball_chips, chip, tab

Change: TypeAlias = Callable[[Position], object]
SetTurn: TypeAlias = Callable[[Turn], object]

_BALL_LABELS, _TURN_LABELS = 110, 270  # units wide
_PEG_SHARE = 0.38  # of the width that the hoops in its row take


def draw_tabs(
    ui: Ui, row: FRect, position: Position, chosen: str | None, choose: Callable[[str | None], object]
) -> None:
    """Draw a tab for each ball, and one for the turn, which is chosen as None."""
    *cells, last = columns(row, *[1] * (len(ORDER) + 1), gap=6)[: len(position.balls) + 1]
    for cell, ball in zip(cells, position.balls, strict=True):
        name = colour_name(ui.say, ball)
        tab(ui, f"ball.{ball}", cell, name, functools.partial(choose, ball), ball == chosen)
        draw_ball_on_panel(ui, ball, (cell.left + 22, cell.centery - 1), 11)
    tab(ui, "the_turn", last, ui.say("practice.turn_tab"), functools.partial(choose, None), chosen is None)


def draw_ball_rows(ui: Ui, rows: Iterator[FRect], position: Position, ball: str, change: Change) -> None:
    route = position.route(ball)
    for half, indices in (
        ("outward", range(route.far_peg + 1)),
        ("homeward", range(route.far_peg + 1, len(route.points))),
    ):
        _draw_points(
            ui,
            after_label(ui, next(rows), ui.say(f"practice.{half}"), _BALL_LABELS),
            position,
            ball,
            indices,
            change,
        )
    _draw_states(
        ui, after_label(ui, next(rows), ui.say("practice.state_row"), _BALL_LABELS), position, ball, change
    )


def _draw_points(ui: Ui, row: FRect, position: Position, ball: str, indices: range, change: Change) -> None:
    points = position.route(ball).points
    cells = columns(
        row, *(1 if points[made].number else _PEG_SHARE * (len(indices) - 1) for made in indices), gap=4
    )
    for cell, made in zip(cells, indices, strict=True):
        point = points[made]
        chip(
            ui,
            f"next.{point.label}",
            cell,
            str(point.number or ui.say(f"practice.peg.{point.kind}")),
            functools.partial(_set_next, position, ball, made, change),
            chosen=made == position.balls[ball].made,
            tip=ui.say("practice.next_tip", point=point_name(point)),
        )


def _set_next(position: Position, ball: str, made: int, change: Change) -> None:
    change(arranging.with_next(position, ball, made))


def _draw_states(ui: Ui, row: FRect, position: Position, ball: str, change: Change) -> None:
    def set_state(state: arranging.State) -> None:
        change(arranging.with_state(position, ball, state))

    states = arranging.states(position.court)
    labels = [ui.say("practice.on_lawn" if state == "lawn" else f"lawn.standing.{state}") for state in states]
    cells = columns(row, *(fonts.width(label, CHIP_TEXT, True) + 12 for label in labels), gap=4)
    for cell, state, label in zip(cells, states, labels, strict=True):
        chosen, tip = state == arranging.state_of(position, ball), ui.say(f"practice.state.{state}")
        chip(ui, f"state.{state}", cell, label, functools.partial(set_state, state), chosen=chosen, tip=tip)


def draw_turn_rows(ui: Ui, rows: Iterator[FRect], position: Position, change: Change) -> None:
    turn = position.due

    def set_turn(new: Turn) -> None:
        change(arranging.with_turn(position, new))

    players = [ball for ball in position.balls if may_play(position._replace(turn=None), ball)]
    row = after_label(ui, next(rows), ui.say("practice.to_play"), _TURN_LABELS)
    ball_chips(
        ui, "turn", row, position, lambda ball: set_turn(Turn(ball)), chosen=(turn.ball,), allowed=players
    )
    free = position.status(turn.ball) == "lawn"  # any other ball has one stroke and no rights
    _draw_strokes(ui, FRect(row.right - 220, row.top, 220, row.h), turn, set_turn if free else None)
    others = list(position.spots(but=turn.ball)) if free else []
    _draw_hoop_rights(ui, next(rows), position, turn, others, set_turn if free and not turn.croquet else None)
    _draw_roquets(ui, next(rows), position, turn, others, set_turn)


def _draw_roquets(
    ui: Ui, row: FRect, position: Position, turn: Turn, others: list[str], set_turn: SetTurn
) -> None:
    """The ball from which croquet is due, and the one that a rover may not roquet again."""

    def toggle_croquet(target: str) -> None:
        set_turn(
            Turn(turn.ball) if turn.croquet == target else arranging.croquet_turn(position, turn.ball, target)
        )

    targets = [ball for ball in others if can_take_croquet(position, turn.ball, ball)]
    row = after_label(ui, row, ui.say("practice.takes_croquet"), _TURN_LABELS, bool(targets))
    rest = ball_chips(ui, "croquet", row, position, toggle_croquet, chosen=(turn.croquet,), allowed=targets)

    def toggle_last(target: str) -> None:
        set_turn(turn._replace(last_roqueted=None if turn.last_roqueted == target else target))

    if others and position.is_rover(turn.ball) and not turn.croquet:
        row = after_label(ui, rest.inflate(-24, 0), ui.say("practice.last_roqueted"), 164)
        ball_chips(ui, "last", row, position, toggle_last, chosen=(turn.last_roqueted,), allowed=others)


def _draw_strokes(ui: Ui, row: FRect, turn: Turn, set_turn: SetTurn | None) -> None:
    cells = columns(after_label(ui, row, ui.say("practice.strokes"), 100), *[1] * MOST_STROKES, gap=4)
    for strokes, cell in enumerate(cells, 1):
        click = functools.partial(set_turn, turn._replace(strokes=strokes)) if set_turn else None
        chip(ui, f"strokes.{strokes}", cell, str(strokes), click, chosen=strokes == turn.strokes)


def _draw_hoop_rights(
    ui: Ui,
    row: FRect,
    position: Position,
    turn: Turn,
    others: list[str],
    set_turn: SetTurn | None,
) -> None:
    """Whether it has just run a hoop, and which balls it touched after that."""

    def toggle_barred(ball: str) -> None:
        if set_turn:
            set_turn(turn._replace(barred=turn.barred ^ {ball}))

    ran = FRect(row.topleft, (170, row.h))
    toggle = functools.partial(set_turn, turn._replace(may_roquet=not turn.may_roquet)) if set_turn else None
    chip(
        ui,
        "ran_hoop",
        ran,
        ui.say("practice.ran_hoop"),
        toggle,
        chosen=turn.may_roquet,
        tip=ui.say("practice.ran_hoop_tip"),
    )
    rest = FRect(ran.right + 6, row.top, row.w - ran.w - 6, row.h)
    rest = after_label(ui, rest, ui.say("practice.then_touched"), _TURN_LABELS - ran.w - 6, turn.may_roquet)
    ball_chips(
        ui,
        "barred",
        rest,
        position,
        toggle_barred,
        chosen=turn.barred,
        allowed=others if turn.may_roquet else (),
    )
