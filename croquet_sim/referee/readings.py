"""Which findings rest on our reading of the rulebook, and which option would rule otherwise."""

from croquet_sim.physics.court import MOUSETRAP
from croquet_sim.referee.calls import CallOutcome
from croquet_sim.referee.case import Case
from croquet_sim.referee.faults import MALLET_FAULTS
from croquet_sim.referee.findings import CALL_FAILURES, Finding, Kind, Ruling
from croquet_sim.referee.intent import Item
from croquet_sim.referee.position import TEAM
from croquet_sim.referee.strokes import MOST_STROKES, earned_strokes, full_worth

OURS = "ours"  # a reading that no option changes; any other goes by the name of its option

# Every finding of these kinds rests on a reading, so none is marked when it is made.
_ALWAYS = {
    Kind.CROQUET_MISSING: OURS,
    Kind.OTHER_BALL: OURS,
    Kind.WRONG_WAY: OURS,
    Kind.LEFT_OIL_FORWARD: OURS,
    Kind.LEFT_MOUSETRAP_FORWARD: OURS,
    Kind.HOOP_UNDUE: OURS,
    Kind.CALL_SPOILT: OURS,
    Kind.NO_CROQUET: OURS,
    Kind.ROQUET_FORBIDDEN: OURS,
    Kind.MOVED_ASIDE: OURS,
    Kind.HOOP_AFTER_ROQUET: "hoop_after_roquet",
    Kind.HOOP_WHILE_LIFTED: "hoop_after_roquet",
    Kind.PARTNER_SPARED: "dead_kills_partner",
    Kind.DEAD_TOO_LONG: "dead_ball_limit",
}
_MEASURED = {kind: fault for fault, kind in MALLET_FAULTS.items()}


def reading_of(finding: Finding) -> str:
    """Return OURS or an option's name, or nothing if the rulebook alone decides."""
    return finding.reading or _ALWAYS.get(finding.kind, "")


def with_readings(case: Case, outcome: CallOutcome, ruling: Ruling) -> Ruling:
    """Return the ruling with a mark on each finding that rests on a reading in this stroke."""
    marked = (
        finding._replace(reading=reading) if (reading := _reading(case, outcome, finding)) else finding
        for finding in ruling.findings
    )
    return Ruling(ruling.position, tuple(marked))


def _reading(case: Case, outcome: CallOutcome, finding: Finding) -> str:
    return _option(case, outcome, finding) or (OURS if _is_ours(case, outcome, finding) else "")


def _option(case: Case, outcome: CallOutcome, finding: Finding) -> str:
    """Return the option that decides a finding, whether it was agreed or not."""
    ball, kind = finding.ball, finding.kind
    is_opponent = TEAM.get(ball) != TEAM[case.striker]
    match kind:
        case Kind.PUSH | Kind.OTHER_BALL if _MEASURED[kind] in case.facts.measured:
            return "mallet_faults"
        case Kind.PUT_BACK if is_opponent and case.progress(ball).home_peg is not None:
            return "uncalled_staking"
        case Kind.STAKED | Kind.FINISHED if is_opponent and not _was_sent(case, outcome, ball):
            return "uncalled_staking"
        case Kind.KILLED if TEAM[ball] == TEAM[finding.other]:
            return "dead_kills_partner"
        case Kind.FREE_STROKE_UNMOVED if case.turn.strokes > 1 and earned_strokes(case, outcome) is None:
            return "croquet_may_miss"
        case Kind.HOOP_RUN if outcome.roqueted:
            return "hoop_after_roquet"
        case Kind.STROKES_LEFT if outcome.failures:
            return "strict_calls"
        case _ if kind in CALL_FAILURES and _lost_to_strict_calls(case, outcome):
            return "strict_calls"
    return ""


def _was_sent(case: Case, outcome: CallOutcome, ball: str) -> bool:
    """Return whether a ball's move would have stood without the house rule on staking."""
    chained = any(item.kind == "chain" and item.other == ball for item in outcome.met)
    sent = ball in (case.turn.croquet, outcome.roqueted) or Item("stake", ball) in outcome.met
    return sent or case.is_freed(ball) or (chained and bool(case.turn.croquet or outcome.roqueted))


def _lost_to_strict_calls(case: Case, outcome: CallOutcome) -> bool:
    lost_anyway = outcome.call[0].kind == "roquet" or case.progress(case.striker).points
    return case.position.options.strict_calls and case.turn.strokes > 1 and not lost_anyway


def _is_ours(case: Case, outcome: CallOutcome, finding: Finding) -> bool:
    ball, before = finding.ball, case.position
    match finding.kind:
        case Kind.UPROOTED:
            return "uprooted" in case.facts.measured
        case Kind.FOOT_SLIPPED:
            return "slipped" in case.facts.measured
        case Kind.FOOT_STROKE:
            return not before.is_rover(ball)
        case Kind.OUT:
            return ball != case.striker
        case Kind.KILLED:
            return before.is_rover(ball) or before.balls[ball].dead
        case Kind.IN_OIL:
            due = before.route(ball).points[case.progress(ball).made]
            return finding.hoop != due.number
        case Kind.SELF_RELEASED:
            return case.stuck_in == MOUSETRAP and not before.options.in_force(len(before.balls)).self_release
        case Kind.EXTRA_STROKES:
            on_a_rover = outcome.roqueted is not None and before.is_rover(outcome.roqueted)
            two_for_a_rover = on_a_rover and finding.strokes == MOST_STROKES
            return two_for_a_rover or full_worth(case, outcome) > MOST_STROKES
    return False
