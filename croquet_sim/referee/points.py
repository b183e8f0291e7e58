"""Whose move stands (§16), and the points that those balls made."""

from collections.abc import Iterator

from croquet_sim.referee.calls import CallOutcome
from croquet_sim.referee.case import Case
from croquet_sim.referee.findings import Finding, Kind
from croquet_sim.referee.hoop_progress import PointMade
from croquet_sim.referee.intent import Item
from croquet_sim.referee.position import TEAM


def standing_balls(case: Case, outcome: CallOutcome) -> set[str]:
    """Return the balls whose moves stand. Nothing that any other ball did counts."""
    standing = {case.striker, *(item.other for item in _good_chains(case, outcome))}
    standing.update(item.ball for item in outcome.met if item.kind in ("roquet", "drive", "stake"))
    standing.update(ball for ball in case.facts.stops if case.is_freed(ball))
    if case.turn.croquet:
        standing.add(case.turn.croquet)
    if case.position.options.uncalled_staking:
        opponents = (ball for ball in case.started if TEAM[ball] != TEAM[case.striker])
        standing.update(ball for ball in opponents if case.progress(ball).home_peg is not None)
    return standing


def _good_chains(case: Case, outcome: CallOutcome) -> Iterator[Item]:
    """Yield the called touches by the roqueted or croqueted ball, which let the other ball stay (§25)."""
    for item in outcome.met:
        if item.kind == "chain" and item.ball in (case.turn.croquet, outcome.roqueted):
            yield item


def point_findings(case: Case, outcome: CallOutcome, standing: set[str]) -> list[Finding]:
    """Return the findings for points, roquets and chains, in the order that they happened."""
    timed = [
        (when, Finding(Kind.ROQUET, case.striker, item.ball))
        for item, when in outcome.met.items()
        if item.kind == "roquet"
    ]
    timed += [(outcome.met[i], Finding(Kind.CHAINED, i.ball, i.other)) for i in _good_chains(case, outcome)]
    for ball in case.facts.stops:
        if ball in standing:
            timed += _points_of(case, outcome, ball)
    findings = [finding for _, finding in sorted(timed, key=lambda entry: entry[0])]
    progress = case.progress(case.striker)
    findings += [Finding(Kind.HOOP_UNDUE, case.striker, hoop=hoop) for hoop in progress.undue]
    if progress.while_lifted:
        findings.append(Finding(Kind.HOOP_WHILE_LIFTED, case.striker, hoop=progress.while_lifted))
    if progress.wrong_diagonal:
        findings.append(Finding(Kind.WRONG_DIAGONAL, case.striker))
    if progress.side_exit:
        findings.append(Finding(Kind.SIDE_EXIT, case.striker))
    return findings


def _points_of(case: Case, outcome: CallOutcome, ball: str) -> Iterator[tuple[int, Finding]]:
    points = case.progress(ball).points
    if case.is_freed(ball):
        through = bool(points) and points[0].point.kind == "mousetrap"
        kind = Kind.MOUSE_FREED_THROUGH if through else Kind.MOUSE_FREED
        yield case.started.get(ball, 0), Finding(kind, ball)
        points = points[through:]
    for made in points:
        kind = _point_kind(case, outcome, ball, made)
        yield made.when, Finding(kind, ball, case.striker, made.point.number)


def _point_kind(case: Case, outcome: CallOutcome, ball: str, made: PointMade) -> Kind:
    if made.point.kind == "far-peg":
        return Kind.FAR_PEG
    if ball != case.striker:
        return Kind.DRIVEN if outcome.met.get(Item("drive", ball)) == made.when else Kind.HOOP_KNOCKED
    if not case.position.options.calls:
        return Kind.HOOP_RUN
    if outcome.roqueted:
        return Kind.HOOP_AFTER_ROQUET
    return Kind.HOOP_CALLED if Item("hoop", hoop=made.point.number) in outcome.met else Kind.HOOP_UNCALLED
