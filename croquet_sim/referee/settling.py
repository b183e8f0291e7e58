"""Where each ball lies after the stroke: put back (§16), brought in (§17), in oil or a mouse (§21, §22)."""

from collections.abc import Iterator, Mapping

from croquet_sim.physics.court import MOUSETRAP, OVERLAP
from croquet_sim.referee.case import Case
from croquet_sim.referee.findings import Finding, Kind
from croquet_sim.referee.placing import brought_in, moved_aside
from croquet_sim.referee.position import Ball, Position
from croquet_sim.referee.removals import is_dead


def settle(
    case: Case, standing: set[str], removed: Mapping[str, Finding]
) -> tuple[dict[str, Ball], list[Finding]]:
    spots, findings = _place(case, standing, removed)
    balls = dict(case.position.balls)
    for name in balls:
        if name in removed:
            finished = removed[name].kind is Kind.FINISHED
            balls[name] = Ball(made=len(case.position.route(name).points) if finished else 0)
        elif name in standing:
            balls[name] = _lying(case, name, spots[name])
    return balls, findings


def _lying(case: Case, name: str, at: complex) -> Ball:
    """Return a ball whose move stands. The turn in which it makes the far peg is not counted against it."""
    before, made = case.position.balls[name], case.progress(name).made
    if not is_dead(case, name, len(case.facts.notes), stands=True):
        return Ball(at, made)
    spared = case.position.options.dead_ball_limit and name == case.striker and not before.dead
    return Ball(at, made, True, before.dead_turns_left + spared)


def _place(
    case: Case, standing: set[str], removed: Mapping[str, Finding]
) -> tuple[dict[str, complex], list[Finding]]:
    court, stops = case.position.court, case.facts.stops
    spots = {name: at for name, at in case.spots.items() if name not in removed}
    returned = [name for name in spots if name in stops and name not in standing]
    stayed = [name for name in spots if name in stops and name in standing]
    out = [note.ball for note in case.facts.notes if note.kind == "out" and note.ball in stayed]
    findings = [Finding(Kind.PUT_BACK, name) for name in returned]
    spots |= {name: stops[name].at for name in stayed}
    for name in out:
        del spots[name]
    overlapping = 2 * court.ball_radius - OVERLAP
    for name in stayed if returned else ():
        if name in spots and (under := [b for b in returned if abs(spots[b] - spots[name]) < overlapping]):
            at = spots.pop(name)
            spots[name] = moved_aside(court, at, case.spots[name], [spots[ball] for ball in under], spots)
            findings.append(Finding(Kind.MOVED_ASIDE, name, under[0]))
    for name in out:
        spots[name] = brought_in(court, stops[name].at, spots)
        findings.append(Finding(Kind.OUT, name))
    return spots, findings


def revive(position: Position, but: str | None = None) -> Position:
    """Bring back to life each dead ball that is in oil in its next hoop (§27)."""
    for name, ball in position.balls.items():
        point = position.next_point(name) if ball.dead and name != but else None
        if point and position.stuck_in(name) == point.name:
            position = position.with_ball(name, ball.alive())
    return position


def stuck_finding(position: Position, ball: str) -> Finding | None:
    hoop = position.stuck_in(ball)
    if hoop is None:
        return None
    number = position.route(ball).number_of(hoop, position.balls[ball].made)
    return Finding(Kind.MOUSE if hoop == MOUSETRAP else Kind.IN_OIL, ball, hoop=number)


def status_findings(case: Case, after: Position, standing: set[str]) -> Iterator[Finding]:
    before = case.position
    if case.stuck_in and after.stuck_in(case.striker) != case.stuck_in:
        yield Finding(Kind.SELF_RELEASED if case.stuck_in == MOUSETRAP else Kind.OUT_OF_OIL, case.striker)
    for name, ball in after.balls.items():
        if name not in standing or ball.at is None or not (case.moved(name) or name == case.striker):
            continue
        if stuck := stuck_finding(after, name):
            yield stuck
        if after.is_rover(name) and not before.is_rover(name):
            yield Finding(Kind.ROVER, name)
        far_peg = after.route(name).far_peg
        if not ball.dead and (before.balls[name].dead or before.balls[name].made <= far_peg < ball.made):
            yield Finding(Kind.ALIVE, name)
