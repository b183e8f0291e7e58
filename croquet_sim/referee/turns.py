"""Whose turn comes next, and who has won."""

from collections.abc import Iterable

from croquet_sim.referee.findings import Finding, Kind, Ruling
from croquet_sim.referee.position import TEAM, Position, Turn


def may_play(position: Position, ball: str) -> bool:
    """Return whether a ball takes turns. A mouse waits, unless it may free itself or all are mice (§22)."""
    if position.is_finished(ball):
        return False
    if not position.is_mouse(ball) or position.options.in_force(len(position.balls)).self_release:
        return True
    return all(position.is_finished(each) or position.is_mouse(each) for each in position.balls)


def winning_team(position: Position, finished_in_order: Iterable[str] = ()) -> str | None:
    """Return the team whose balls have all finished; if both have, the one that did so first (§29)."""
    still_playing = {TEAM[ball] for ball in position.balls if not position.is_finished(ball)}
    last_to_finish = [TEAM[ball] for ball in finished_in_order][-1:]
    done = [team for team in ("red", "black") if team not in still_playing]
    return min(done, key=lambda team: team in last_to_finish, default=None)


def end_turn(position: Position, ball: str, findings: Iterable[Finding]) -> Ruling:
    position, findings = count_dead_turn(position, ball, findings)
    return hand_on(position, ball, findings)


def count_dead_turn(position: Position, ball: str, findings: Iterable[Finding]) -> Ruling:
    """Count a turn that a ball ends dead. Under `dead_ball_limit` the third brings it back to life (§27)."""
    state = position.balls[ball]
    if not (state.dead and position.options.dead_ball_limit):
        return Ruling(position, tuple(findings))
    if left := state.dead_turns_left - 1:
        return Ruling(position.with_ball(ball, state._replace(dead_turns_left=left)), tuple(findings))
    return Ruling(position.with_ball(ball, state.alive()), (*findings, Finding(Kind.DEAD_TOO_LONG, ball)))


def hand_on(position: Position, ball: str, findings: Iterable[Finding] = ()) -> Ruling:
    """Hand the turn on from `ball`, skipping finished balls, mice and forfeited turns."""
    position = position._replace(turn=None)
    order, forfeits, skipped = list(position.balls), position.forfeits, []
    while True:
        ball = order[(order.index(ball) + 1) % len(order)]
        if ball in forfeits:
            forfeits -= {ball}
            if not position.is_finished(ball):
                skipped.append(Finding(Kind.FORFEIT_SKIPPED, ball))
        elif may_play(position, ball):
            break
        elif not position.is_finished(ball):
            skipped.append(Finding(Kind.MOUSE_SKIPPED, ball))
    remarks = (*dict.fromkeys(skipped), Finding(Kind.NEXT_TURN, ball))
    return Ruling(position._replace(turn=Turn(ball), forfeits=forfeits), (*findings, *remarks))


def end_game(position: Position, winner: str, findings: Iterable[Finding]) -> Ruling:
    return Ruling(position._replace(turn=None, winner=winner, forfeits=frozenset()), tuple(findings))
