"""Where to put a ball whose spot nobody gave."""

from croquet_sim.croquet.arranging import APPROACH
from croquet_sim.referee.placing import PUSHED_GAP, spots_near
from croquet_sim.referee.position import Position


def lined_up(position: Position) -> Position:
    """Put each loose ball whose spot is a guess before its next point, so that it comes from that side."""
    for ball, at in position.spots().items():
        point = position.next_point(ball)
        if point and ball in position.guessed and not position.court.hoop_at(at):
            position = _put_near(position, ball, point.at - point.heading * APPROACH)
    return position


def within_a_handle(position: Position, striker: str, target: str) -> Position:
    """Return the position with two balls known to lie too near for a roquet, moving one if need be."""
    if abs(position.spot(striker) - position.spot(target)) >= position.court.handle:
        mover, other = (target, striker) if target in position.guessed else (striker, target)
        position = _put_near(position, mover, position.spot(other))
    return position._replace(guessed=position.guessed - {striker, target})


def _put_near(position: Position, ball: str, wish: complex) -> Position:
    court, others = position.court, position.spots(but=ball)
    spots = spots_near(court, wish, court.length)
    clear = next(at for at in spots if not (court.obstacle(at, others, PUSHED_GAP) or court.hoop_at(at)))
    return position.with_ball(ball, position.balls[ball]._replace(at=clear))
