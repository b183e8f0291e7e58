"""What a chosen stroke does, in a sentence that claims only what its trials showed."""

from collections import Counter

from croquet_sim.bots.evaluation import FREED
from croquet_sim.bots.plans import Plan
from croquet_sim.bots.progress_bonus import partner_to_help
from croquet_sim.bots.search import ScoredPlan
from croquet_sim.bots.turns_table import CHANCE, TurnsTable
from croquet_sim.common.text import Phrase
from croquet_sim.referee.findings import Kind, Ruling
from croquet_sim.referee.position import TEAM, Position
from croquet_sim.referee.words import ball_name, point_name

IN_POSITION = 0.6  # the chance of making the next point
OFTEN = 0.3  # of a stroke's swings

SPOILS = {Kind.STAKED: "stake", Kind.KILLED: "kill"}
OWN_WAY = ("hoop", "two_hoops", "hoop_and_peg", "far_peg", "position", "croquet_hoop", "croquet_position")


def reason_for(position: Position, plan: Plan, tried: ScoredPlan, turns_table: TurnsTable) -> Phrase:
    """Return why the plan was chosen, by how it turned out when it was tried."""
    striker = position.due.ball
    ahead = position.route(striker).points[position.balls[striker].made :]
    key, ball = _spoiling(striker, plan, tried) or _motive(position, striker, plan, tried.usual, turns_table)
    values: dict[str, object] = {"point": point_name(ahead[0]), "then": point_name(ahead[:2][-1])}
    if ball:
        values["ball"] = ball_name(ball)
        if goal := position.next_point(ball):
            values["goal"] = point_name(goal)
    return Phrase(f"bots.reason.{key}", values)


def _spoiling(striker: str, plan: Plan, tried: ScoredPlan) -> tuple[str, str] | None:
    """Return the motive of a stroke that often sends an opponent back to the start, whatever it was for."""
    found = (finding for ruling in tried.rulings for finding in ruling.findings)
    restarts = Counter((f.kind, f.ball) for f in found if f.kind in SPOILS and TEAM[f.ball] != TEAM[striker])
    for (kind, ball), count in restarts.most_common(1):
        if count >= OFTEN * len(tried.worths):
            return SPOILS[kind] + ("_and_go_on" if plan.tactic in OWN_WAY else ""), ball
    return None


def _motive(
    position: Position, striker: str, plan: Plan, usual: Ruling, turns_table: TurnsTable
) -> tuple[str, str]:
    """Return the sentence's key, and the ball that it names. Most are the tactic's own."""
    point = position.next_point(striker)
    freed = [f.ball for f in usual.findings if f.kind in FREED and TEAM[f.ball] == TEAM[striker]]
    if freed and not plan.intent.call:
        return "release", freed[0]
    match plan.tactic:
        case "hoop" if point and point.kind == "mousetrap":
            return "hoop_mousetrap", ""
        case "hoop" if usual.has(Kind.FAR_PEG, Kind.FINISHED):
            return "hoop_and_peg", ""
        case "get_out" if usual.position.stuck_in(striker):
            return "stay_mouse" if usual.position.is_mouse(striker) else "stay_oil", ""
        case "get_out" if position.is_mouse(striker):
            return "get_out_mousetrap", ""
        case "move" | "position" | "approach" | "follow" if usual.position.is_finished(striker):
            return "finish", ""
        case "move" | "position" | "approach":
            return _quiet_motive(position, striker, plan, usual.position, turns_table)
        case "finish" if not usual.has(Kind.FINISHED) and (partner := partner_to_help(position, striker)):
            return "stay_rover", partner
        case "croquet_position" | "send_partner" | "send_away" | "trap":
            return _croquet_motive(
                position, plan, usual.position, turns_table
            ), plan.ball or position.due.croquet or ""
    return plan.tactic, plan.ball


def _croquet_motive(before: Position, plan: Plan, after: Position, turns_table: TurnsTable) -> str:
    """Return the plan's tactic if its usual outcome bears that out, and otherwise only that it is croquet."""
    if plan.tactic == "croquet_position":
        is_true = _is_in_position(after, before.due.ball, turns_table)
    elif plan.tactic == "trap":
        is_true = after.is_mouse(plan.ball)
    else:
        was, now = (_way_to_go(position, plan.ball) for position in (before, after))
        is_true = now < was if plan.tactic == "send_partner" else now > was
    return plan.tactic if is_true else "croquet"


def _way_to_go(position: Position, ball: str) -> tuple[int, float]:
    """Return what sorts a ball's positions, from the furthest on to the furthest back."""
    point, (at, made, *_) = position.next_point(ball), position.balls[ball]
    return -made, abs(point.at - at) if point and at is not None else 0.0


def _quiet_motive(
    before: Position, striker: str, plan: Plan, after: Position, turns_table: TurnsTable
) -> tuple[str, str]:
    """Return the motive of a stroke that is played for no point, from where it leaves the ball."""
    point = before.route(striker).points[before.balls[striker].made]
    others = before.spots(but=striker)
    dead = [ball for ball in others if TEAM[ball] != TEAM[striker] and before.balls[ball].dead]
    if partner := partner_to_help(before, striker):
        return "stay_rover", partner
    if not _is_in_position(after, striker, turns_table):
        at, was = after.balls[striker].at, before.balls[striker].at
        if at is None or was is None:
            return "move", ""
        if dead and abs(at - others[dead[0]]) > abs(was - others[dead[0]]):
            return "shun", dead[0]
        return "towards" if abs(at - point.at) < abs(was - point.at) else "move", ""
    if point.kind == "mousetrap":
        return "position_mousetrap", ""
    if _is_in_position(before, striker, turns_table) and after.turn and after.turn.ball != striker:
        return "wait", ""
    return "position" if point.number else "approach", ""


def _is_in_position(position: Position, ball: str, turns_table: TurnsTable) -> bool:
    return position.on_lawn(ball) and turns_table.of_ball(position, ball, CHANCE) > IN_POSITION
