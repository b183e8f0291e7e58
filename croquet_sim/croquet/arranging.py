"""Edits a position. Every change gives one that the referee and the files accept."""

from typing import Literal, TypeAlias

from croquet_sim.physics.court import Court, End
from croquet_sim.referee.placing import PUSHED_GAP, spots_near
from croquet_sim.referee.position import ORDER, Ball, Position, RuleOptions, Turn, opening_position
from croquet_sim.referee.roquet import earns_foot_stroke, roquet_worth
from croquet_sim.referee.settling import revive
from croquet_sim.referee.strokes import can_take_croquet
from croquet_sim.referee.turns import hand_on, may_play, winning_team

State: TypeAlias = Literal["in-hand", "lawn", "oil", "mouse", "dead", "rover", "finished"]

APPROACH = 0.6  # m in front of its next point, for a ball that is put on the lawn


def starting_position(court: Court) -> Position:
    """Return a position with two balls in mid-game, where there is something to try."""
    position = opening_position(court, 2, RuleOptions(self_release=True))
    for ball in position.balls:
        position = with_next(position, ball, position.route(ball).lamb_until)
    return position


def state_of(position: Position, ball: str) -> State:
    if position.balls[ball].dead:
        return "dead"
    return "rover" if position.is_rover(ball) else position.status(ball)


def states(court: Court) -> list[State]:
    """Return the states that a ball can have on this court."""
    held: list[State] = ["oil", "mouse"] if court.has_mousetrap else ["oil"]
    return ["in-hand", "lawn", *held, "dead", "rover", "finished"]


def moved(position: Position, ball: str, wish: complex) -> Position:
    """Move the ball to the clear spot nearest to `wish`. One that had finished comes back as a rover."""
    made = min(position.balls[ball].made, position.route(ball).home_peg)
    at = _clear_spot(position, ball, wish)
    position = position._replace(guessed=position.guessed - {ball})
    return _made_consistent(position.with_ball(ball, position.balls[ball]._replace(at=at, made=made)))


def with_next(position: Position, ball: str, made: int) -> Position:
    """Make point `made` the ball's next. A ball off the lawn is put in front of that point."""
    before = position.balls[ball]
    at = _in_front(position, ball, made) if before.at is None else before.at
    return _made_consistent(position.with_ball(ball, Ball(at, made, before.dead and made == before.made)))


def with_state(position: Position, ball: str, state: State) -> Position:
    """Give the ball a state, moving it and changing its next point only as far as that needs."""
    route, before = position.route(ball), position.balls[ball]
    if state == state_of(position, ball):
        return position
    if state in ("in-hand", "finished"):
        return _made_consistent(
            position.with_ball(ball, Ball(made=0 if state == "in-hand" else len(route.points)))
        )
    plain = min(before.made, route.home_peg - 1)
    made = {"dead": route.far_peg + 1, "rover": route.home_peg}.get(state, plain)
    at = _in_front(position, ball, made) if before.at is None else before.at
    if state in ("oil", "mouse"):
        at = _clear_spot(position, ball, 0j if state == "mouse" else _oil_spot(position, ball, made, at))
    elif state != "rover" and position.court.hoop_at(at):
        at = _clear_spot(position, ball, at - route.forward(made) * APPROACH / 2, loose=True)
    if state in ("oil", "mouse") and position.turn and position.turn.ball == ball:
        position = position._replace(turn=Turn(ball))  # or a ball lifted for croquet would not be stuck
    return _made_consistent(position.with_ball(ball, Ball(at, made, state == "dead")))


def _in_front(position: Position, ball: str, made: int) -> complex:
    point = position.route(ball).points[made]
    return _clear_spot(position, ball, point.at - point.heading * APPROACH, loose=True)


def _oil_spot(position: Position, ball: str, made: int, at: complex) -> complex:
    """Return the centre of the ball's next hoop, or else of the nearest that is empty."""
    court, due = position.court, position.route(ball).points[made].name
    others = position.spots(but=ball)
    hoops = sorted(court.hoops, key=lambda hoop: (hoop[0] != due, abs(hoop[1] - at)))
    return next((centre for _, centre in hoops if not court.obstacle(centre, others)), at)


def _clear_spot(position: Position, ball: str, wish: complex, loose: bool = False) -> complex:
    """Return the clear spot nearest to `wish`. With `loose`, it is also outside every hoop."""
    court, others = position.court, position.spots(but=ball)
    spots = spots_near(court, wish, court.length)
    return next(
        at for at in spots if not (court.obstacle(at, others, PUSHED_GAP) or (loose and court.hoop_at(at)))
    )


def with_count(position: Position, count: int) -> Position:
    """Change to singles or doubles. Balls that join are put on the lawn."""
    joining = [ball for ball in ORDER[:count] if ball not in position.balls]
    position = position._replace(balls={ball: position.balls.get(ball, Ball()) for ball in ORDER[:count]})
    for ball in joining:
        position = with_next(position, ball, position.route(ball).lamb_until - 1)
    return _made_consistent(position)


def with_options(position: Position, options: RuleOptions) -> Position:
    return _made_consistent(position._replace(options=options))


def with_ends(position: Position, red_home: End) -> Position:
    return _made_consistent(position._replace(red_home=red_home))


def with_turn(position: Position, turn: Turn) -> Position:
    """Set the turn, less whatever of it is impossible. A ball that may not play hands the turn on."""
    return _made_consistent(position._replace(turn=turn))


def croquet_turn(position: Position, striker: str, target: str) -> Turn:
    """Return the turn that a roquet has just earned."""
    strokes, may_foot = roquet_worth(position, striker, target), earns_foot_stroke(position, striker, target)
    return Turn(striker, strokes, last_roqueted=target, croquet=target, may_foot=may_foot)


def _made_consistent(position: Position) -> Position:
    """Bring the winner, the turn and the dead balls into line with the balls as they lie."""
    forfeits = position.forfeits & position.balls.keys()
    position = position._replace(guessed=position.guessed.intersection(position.spots()))
    position = position._replace(winner=winning_team(position), forfeits=frozenset(forfeits))
    if position.winner:
        return revive(position._replace(turn=None, forfeits=frozenset()))
    turn = position.turn if position.turn and position.turn.ball in position.balls else Turn(ORDER[0])
    position = position._replace(turn=_possible_turn(position, turn))
    if not may_play(position, turn.ball):
        position = hand_on(position, turn.ball).position
    return revive(position)


def _possible_turn(position: Position, turn: Turn) -> Turn:
    ball, target = turn.ball, turn.croquet
    if not position.on_lawn(ball):
        return Turn(ball)
    others = frozenset(position.spots(but=ball))
    if target and target in others and can_take_croquet(position, ball, target):
        return croquet_turn(position, ball, target)._replace(strokes=turn.strokes)
    if position.court.hoop_at(position.spot(ball)) and not position.is_rover(ball):
        return Turn(ball)
    barred = turn.barred & others if turn.may_roquet else frozenset()
    last = turn.last_roqueted if turn.last_roqueted in others else None
    return Turn(ball, turn.strokes, turn.may_roquet, barred, last)
