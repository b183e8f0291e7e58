"""Positions as data. Any position of a game comes back exactly; one that cannot be is bad input."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from cardgame.spelling import METRES, unquoted
from croquet_sim.common.errors import error_message
from croquet_sim.common.node import Node, non_null, one_or_more
from croquet_sim.croquet.court_checks import too_steep
from croquet_sim.croquet.files.court import (
    SHIPPED,
    NoCourtError,
    court_data,
    find_court,
    read_court,
    standard_court,
)
from croquet_sim.physics.checks import show, spot_fault
from croquet_sim.physics.court import OTHER_END, Court, Route
from croquet_sim.physics.plane import xy
from croquet_sim.physics.turf import FASTEST_LAWN, SLOWEST_LAWN
from croquet_sim.referee.position import (
    DEAD_TURNS,
    HOUSE_RULES,
    ORDER,
    OTHER_TEAM,
    Ball,
    Position,
    RuleOptions,
    Status,
    Turn,
    opening_position,
)
from croquet_sim.referee.refusals import FARTHEST
from croquet_sim.referee.roquet import earns_foot_stroke, roquet_worth
from croquet_sim.referee.settling import revive
from croquet_sim.referee.strokes import MOST_STROKES, can_take_croquet
from croquet_sim.referee.turns import hand_on, may_play, winning_team

POSITION_KEYS = (
    "court",
    "lawn_speed",
    "red_home",
    "options",
    "balls",
    "turn",
    "forfeits",
    "winner",
    "guessed",
)
BALL_KEYS = ("at", "next", "status", "dead", "dead_turns_left")
OPTION_KEYS = ("calls", "strict_calls", "self_release", "mallet_faults", *HOUSE_RULES)
_TURN_KEYS = ("ball", "strokes", "may_roquet", "barred", "last_roqueted", "croquet", "may_foot")
STATUSES: tuple[Status, ...] = ("in-hand", "lawn", "oil", "mouse", "finished")


def read_position(node: Node, court: Court | None = None, beside: Iterable[str] = ()) -> Position:
    """Return the position, on its own court, else `court`, else the standard. Keys `beside` are ignored."""
    top = non_null(node.fields(("balls",), (*POSITION_KEYS, *beside)))
    if "balls" not in top:
        node.find(["balls"]).fail("position.give-balls")
    court = _read_court(top["court"]) if "court" in top else court or standard_court()
    position = opening_position(
        court,
        options=read_options(top["options"]) if "options" in top else None,
        plummers=read_lawn_speed(top["lawn_speed"], court) if "lawn_speed" in top else None,
        red_home=top["red_home"].choice(OTHER_END) if "red_home" in top else "west",
    )
    balls = _ball_fields(top["balls"])
    position = position._replace(balls={}, turn=None)
    for name, fields in balls.items():
        position = position.with_ball(name, _read_ball(position, name, fields))
    position = _with_turn(position, top)
    for name, fields in balls.items():
        _check_state(position, name, fields)
    if "guessed" in top:
        guessed = _read_balls(top["guessed"], position).intersection(position.spots())
        position = position._replace(guessed=guessed)
    return position


def position_data(position: Position, court: Court | None = None) -> dict[str, object]:
    """Return the data that `read_position` reads with the same `court`, leaving out the defaults."""
    data: dict[str, object] = {}
    if position.court != (court or standard_court()):
        data["court"] = court_data(position.court)
    if position.plummers != position.court.plummers:
        data["lawn_speed"] = position.plummers
    if position.red_home != "west":
        data["red_home"] = position.red_home
    if options := _changed(OPTION_KEYS, position.options, RuleOptions()):
        data["options"] = options
    data["balls"] = {name: _ball_data(position, name) for name in position.balls}
    if position.turn:
        data["turn"] = _turn_data(position, position.turn)
    if position.forfeits:
        data["forfeits"] = _in_order(position.forfeits)
    if position.winner:
        data["winner"] = position.winner
    if position.guessed:
        data["guessed"] = _in_order(position.guessed)
    return data


def fingerprint(positions: Iterable[Position], more: object = None) -> str:
    """Return a short name for some positions and more plain data, which is the same on every machine."""
    text = json.dumps([[position_data(position) for position in positions], more], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def read_point(node: Node) -> complex:
    node.point()
    return complex(*(part.number(-FARTHEST, FARTHEST, METRES) for part in node.items()))


def read_next(node: Node, route: Route) -> int:
    """Return how many points a ball has made, from the label of its next point."""
    labels = {str(point.label): made for made, point in enumerate(route.points)}
    if not node.text().strip()[:1].isalpha():
        number = node.integer(1, len(route.points) - 2)
        return labels[str(number)]
    return node.lookup(labels)


def _read_court(node: Node) -> Court:
    if not isinstance(node.value, str):
        return read_court(node)
    try:
        return find_court(Path(unquoted(node.value.strip())), Path(node.file).parent)
    except NoCourtError as error:
        node.fail("position.no-court", path=error.file, names=", ".join(SHIPPED))


def read_lawn_speed(node: Node, court: Court) -> float:
    """Return a speed in Plummers that the court's ground can hold."""
    plummers = node.number(SLOWEST_LAWN, FASTEST_LAWN)
    if cause := too_steep(court, plummers):
        raise node.error(cause)
    return plummers


def options_data(options: RuleOptions) -> dict[str, bool]:
    """Return every option, apart from the house rules that were not agreed."""
    values = {key: getattr(options, key) for key in OPTION_KEYS}
    return {key: on for key, on in values.items() if on or key not in HOUSE_RULES}


def read_options(node: Node) -> RuleOptions:
    return RuleOptions(**{key: value.flag() for key, value in node.fields((), OPTION_KEYS).items()})


def _ball_fields(node: Node) -> dict[str, dict[str, Node]]:
    """Return each ball's fields in playing order. A ball may be written as its status or its spot alone."""
    balls = node.fields((), ORDER)
    order = ORDER[: len(balls)]
    if len(balls) not in (2, 4) or set(balls) != set(order):
        found = ", ".join(balls) or error_message("position.no-balls")
        node.fail("position.wrong-balls", found=found)
    fields = {}
    for name in order:
        if isinstance(balls[name].value, str | list):
            fields[name] = {"status" if isinstance(balls[name].value, str) else "at": balls[name]}
        else:
            fields[name] = non_null(balls[name].fields((), BALL_KEYS))
    return fields


def _read_ball(position: Position, name: str, fields: Mapping[str, Node]) -> Ball:
    """Return one ball. `position` holds the balls that have been read so far."""
    route = position.route(name)
    made = read_next(fields["next"], route) if "next" in fields else 0
    status = fields["status"].choice(STATUSES) if "status" in fields else None
    dead = "dead" in fields and fields["dead"].flag()
    if dead and (made != route.far_peg + 1 or "at" not in fields):
        due = route.points[route.far_peg + 1].label
        fields["dead"].fail("position.cannot-be-dead", due=due)
    if "dead_turns_left" in fields and not dead:
        fields["dead_turns_left"].fail("position.not-dead")
    left = fields["dead_turns_left"].integer(1, DEAD_TURNS + 1) if "dead_turns_left" in fields else DEAD_TURNS
    if "at" in fields:
        at = read_point(fields["at"])
        if fault := spot_fault(position.court, at, position.spots()):
            fields["at"].fail("spot.refused", ball=name, at=show(at), fault=fault)
        return Ball(at, made, dead, left)
    if status == "finished":
        if "next" in fields and made != route.home_peg:
            fields["next"].fail("position.finished-with-next")
        return Ball(made=len(route.points))
    if made:
        fields["next"].fail("position.in-hand-with-next")
    return Ball()


def _check_state(position: Position, name: str, fields: Mapping[str, Node]) -> None:
    status, at = position.status(name), position.balls[name].at
    if "status" in fields and (said := fields["status"].choice(STATUSES)) != status:
        if at is None:
            fields["status"].fail("position.needs-spot", status=said)
        fields["status"].fail("position.other-status", ball=name, at=show(at), status=status, said=said)
    if position.balls[name].dead and not revive(position).balls[name].dead:
        fields["dead"].fail("position.revived")


def _with_turn(position: Position, top: Mapping[str, Node]) -> Position:
    if winner := _read_winner(position, top):
        return position._replace(winner=winner)
    if "forfeits" in top:
        position = position._replace(forfeits=_read_balls(top["forfeits"], position))
    if "turn" not in top:
        return _first_to_play(position)
    node = top["turn"]
    fields = {"ball": node} if isinstance(node.value, str) else node.fields((), _TURN_KEYS)
    if "ball" in fields:
        ball = fields["ball"].choice(position.balls)
    else:
        position = _first_to_play(position)
        ball = position.turn.ball if position.turn else ""
    position = position._replace(turn=_read_turn(position, ball, fields))
    if not may_play(position, ball):
        if position.is_finished(ball):
            node.fail("position.turn-of-finished", ball=ball)
        node.fail("position.turn-of-mouse", ball=ball)
    return position


def _first_to_play(position: Position) -> Position:
    return hand_on(position, list(position.balls)[-1]).position


def _read_winner(position: Position, top: Mapping[str, Node]) -> str | None:
    finished = winning_team(position)
    both = all(position.is_finished(ball) for ball in position.balls)
    if "winner" not in top:
        return top["balls"].fail("position.name-winner") if both else finished
    winner = top["winner"].choice(OTHER_TEAM)
    if finished not in (None, winner) and not both:
        top["winner"].fail("position.other-winner", finished=finished, winner=winner)
    return winner


def _read_balls(node: Node, position: Position) -> frozenset[str]:
    return frozenset(item.choice(position.balls) for item in one_or_more(node))


def _read_turn(position: Position, ball: str, fields: Mapping[str, Node]) -> Turn:
    others = [name for name in position.balls if name != ball]
    said = non_null(fields)
    croquet = said["croquet"].choice(others) if "croquet" in said else None
    if croquet and not (position.on_lawn(ball) and can_take_croquet(position, ball, croquet)):
        said["croquet"].fail("position.no-croquet")
    turn = _usual_turn(position, ball, croquet)
    if "last_roqueted" in fields:
        last = said["last_roqueted"].choice(others) if "last_roqueted" in said else None
        turn = turn._replace(last_roqueted=last)
    return turn._replace(
        strokes=said["strokes"].integer(1, MOST_STROKES) if "strokes" in said else turn.strokes,
        may_roquet="may_roquet" in said and said["may_roquet"].flag(),
        barred=_read_balls(said["barred"], position) if "barred" in said else frozenset(),
        may_foot=said["may_foot"].flag() if "may_foot" in said else turn.may_foot,
    )


def _usual_turn(position: Position, ball: str, croquet: str | None) -> Turn:
    """Return a fresh turn, or the one that a roquet has just earned."""
    if croquet is None:
        return Turn(ball)
    return Turn(
        ball,
        roquet_worth(position, ball, croquet),
        last_roqueted=croquet,
        croquet=croquet,
        may_foot=earns_foot_stroke(position, ball, croquet),
    )


def _ball_data(position: Position, name: str) -> dict[str, object]:
    ball, point = position.balls[name], position.next_point(name)
    if ball.at is None or point is None:
        return {"status": position.status(name)}
    return {"at": list(xy(ball.at)), "next": point.label} | _changed(
        ("dead", "dead_turns_left"), ball, Ball()
    )


def _turn_data(position: Position, turn: Turn) -> object:
    usual = _usual_turn(position, turn.ball, turn.croquet)._replace(croquet=None)
    changed = _changed(_TURN_KEYS, turn, usual) | ({"barred": _in_order(turn.barred)} if turn.barred else {})
    return {"ball": turn.ball} | changed if changed else turn.ball


def _changed(keys: Iterable[str], record: object, usual: object) -> dict[str, object]:
    return {key: getattr(record, key) for key in keys if getattr(record, key) != getattr(usual, key)}


def _in_order(balls: frozenset[str]) -> list[str]:
    return sorted(balls, key=ORDER.index)
