"""Pass (§7), touch (§13), concession (§29) and play out of turn (§8)."""

from croquet_sim.referee.findings import Finding, Kind, Ruling
from croquet_sim.referee.position import OTHER_TEAM, TEAM, Position, Turn
from croquet_sim.referee.settling import stuck_finding
from croquet_sim.referee.strokes import can_take_croquet
from croquet_sim.referee.turns import count_dead_turn, end_game, end_turn, may_play

_OF_THE_TURN = (
    Kind.MOUSE_SKIPPED,
    Kind.FORFEIT_SKIPPED,
    Kind.NEXT_TURN,
    Kind.EXTRA_STROKES,
    Kind.STROKES_LEFT,
    Kind.CROQUET_DUE,
    Kind.NO_CROQUET,
)


def concede(position: Position, ball: str) -> Ruling:
    winner = OTHER_TEAM[TEAM[ball]]
    return end_game(position, winner, [Finding(Kind.CONCEDED, TEAM[ball], winner)])


def pass_or_touch(position: Position, turn: Turn, passing: bool) -> Ruling:
    """Rule on a pass, which ends the turn, or a touch, which uses one stroke. A striker that was to
    take croquet is not lifted after all, so its status follows from where it lies."""
    left = Turn(turn.ball, 0 if passing else turn.strokes - 1, last_roqueted=turn.last_roqueted)
    after = position._replace(turn=left)
    findings = [Finding(Kind.PASSED if passing else Kind.TOUCHED, turn.ball)]
    if turn.croquet and (stuck := stuck_finding(after, turn.ball)):
        findings.append(stuck)
    if not left.strokes or after.stuck_in(turn.ball):
        return end_turn(after, turn.ball, findings)
    return Ruling(after, (*findings, Finding(Kind.STROKES_LEFT, turn.ball, strokes=left.strokes)))


def noticed_at_once(position: Position, due: Turn, offender: str) -> Ruling:
    return Ruling(position, (Finding(Kind.OUT_OF_TURN, offender), Finding(Kind.NEXT_TURN, due.ball)))


def noticed_late(before: Position, due: Turn, offender: str, judged: Ruling) -> Ruling:
    """Let a stroke out of turn stand but earn nothing. Whoever was due plays; the offender loses a turn."""
    findings = [Finding(Kind.OUT_OF_TURN_LATE, offender)]
    findings += [finding for finding in judged.findings if finding.kind not in _OF_THE_TURN]
    if judged.position.winner:
        return Ruling(judged.position, tuple(findings))
    if not judged.has(Kind.NEXT_TURN):  # the stroke stands for the turn that is lost
        judged = count_dead_turn(judged.position, offender, findings)
        findings = list(judged.findings)
    after = judged.position._replace(turn=due, forfeits=before.forfeits | {offender})
    if not after.on_lawn(due.ball):
        due = Turn(due.ball)
    elif due.croquet and not can_take_croquet(after, due.ball, due.croquet):
        due = due._replace(croquet=None, may_foot=False)
    after = after._replace(turn=due)
    if not may_play(after, due.ball):
        return end_turn(after, due.ball, findings)
    if after.stuck_in(due.ball):
        after = after._replace(turn=Turn(due.ball))
    return Ruling(after, (*findings, Finding(Kind.NEXT_TURN, due.ball)))
