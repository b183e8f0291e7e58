"""Why a stroke was chosen, in a sentence."""

from croquet_sim.bots.plans import Plan
from croquet_sim.court import Point
from croquet_sim.referee.position import TEAM, Position
from croquet_sim.referee.words import ball_name, hoop_name
from croquet_sim.text import Phrase


def reason_for(position: Position, plan: Plan) -> Phrase:
    assert position.turn is not None, "the game is over"
    striker = position.turn.ball
    ahead = position.route(striker).points[position.balls[striker].made :]
    key, ball = _motive(position, striker, plan)
    values: dict[str, object] = {
        "point": _point_name(position, ahead[0]),
        "then": _point_name(position, ahead[:2][-1]),
    }
    if ball:
        values["ball"] = ball_name(ball)
        if goal := position.next_point(ball):
            values["goal"] = _point_name(position, goal)
    return Phrase(f"bots.reason.{key}", values)


def _motive(position: Position, striker: str, plan: Plan) -> tuple[str, str]:
    """The sentence's key, and the ball that it names. Most are the tactic's own."""
    others = position.spots(but=striker)
    dead = [ball for ball in others if TEAM[ball] != TEAM[striker] and position.balls[ball].dead]
    partners = [ball for ball in others if TEAM[ball] == TEAM[striker] and not position.is_rover(ball)]
    point = position.next_point(striker)
    match plan.tactic:
        case "hoop" | "position" if point and point.kind == "mousetrap":
            return f"{plan.tactic}_mousetrap", ""
        case "get_out" if position.is_mouse(striker):
            return "get_out_mousetrap", ""
        case "move" if dead:
            return "shun", dead[0]
        case "move" | "approach" if partners and position.is_rover(striker):
            return "stay_rover", partners[0]
    return plan.tactic, plan.ball


def _point_name(position: Position, point: Point) -> Phrase:
    return hoop_name(position, point.number) if point.number else Phrase(f"referee.point.{point.kind}")
