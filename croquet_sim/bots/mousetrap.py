"""Care at the mousetrap in singles, where a mouse may never be freed.

The model counts on an opponent who goes on to the mousetrap and so frees it, and a person need not.
"""

from croquet_sim.bots.evaluation import Evaluator
from croquet_sim.bots.levels import BotProfile
from croquet_sim.bots.search import SearchRound
from croquet_sim.croquet.hand import HANDS
from croquet_sim.referee.position import Position

WARY, TIMID = 0.35, 8.0  # mouse penalties; see `Evaluator`
TIMID_ROUNDS = SearchRound(60, 0, 24), SearchRound(12, 0, 200)  # enough to see a risk of one in a hundred
NEAR = 0.5  # m from the mousetrap; with another ball this near, there is no safe line to wait for


def is_trap_for_good(position: Position) -> bool:
    return len(position.balls) == 2 and not position.options.self_release


def wary(position: Position, profile: BotProfile, evaluator: Evaluator) -> tuple[BotProfile, Evaluator]:
    """Return the search and the values of a bot that fears the mousetrap. A shaky hand creeps up to it."""
    striker = position.due.ball
    is_clear = all(abs(at) > NEAR for at in position.spots(but=striker).values())
    if is_clear and evaluator.hands[striker].aim >= HANDS["beginner"].aim:
        return profile._replace(rounds=TIMID_ROUNDS), evaluator._replace(mouse_penalty=TIMID)
    return profile, evaluator._replace(mouse_penalty=WARY)
