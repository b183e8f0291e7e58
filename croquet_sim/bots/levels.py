"""The levels differ in hand and in head. Thinking is bounded by counts of strokes, never by the clock."""

from typing import NamedTuple

from croquet_sim.bots.plans import Tactic
from croquet_sim.bots.search import Heat
from croquet_sim.referee.position import Position

LEVELS = ("easy", "club", "expert")
HAND_OF = {"easy": "beginner", "club": "club", "expert": "expert"}


class Head(NamedTuple):
    heats: tuple[Heat, ...]
    foresight: bool = False  # see `Judge`
    looks_into: int = 0  # plans whose next stroke, or reply, is tried too
    unknown: tuple[Tactic, ...] = ()
    dread: float = 1.5  # of the mousetrap: see `Judge`
    whim: float = 0.0  # the deviation of its misjudging of a plan's worth
    forgets: float = 0.0  # the share of hoops that it forgets to call


HEADS = {
    "easy": Head(
        heats=(Heat(60, 0, 8), Heat(8, 0, 24)),
        unknown=("two_hoops", "hoop_and_peg", "stake", "kill", "trap", "send_away"),
        dread=3.0,
        whim=0.12,
        forgets=0.08,
    ),
    "club": Head(heats=(Heat(80, 0, 5), Heat(6, 2, 20))),
    "expert": Head(heats=(Heat(200, 0, 6), Heat(12, 4, 16), Heat(8, 1, 64)), foresight=True, looks_into=3),
}

# In singles a mouse may never be freed, so a beginner creeps up to the mousetrap. It takes this many swings
# to see a risk of one in a hundred.
TIMID = HEADS["easy"]._replace(heats=(Heat(60, 0, 24), Heat(12, 0, 200)), dread=50.0)
IN_THE_WAY = 0.5  # m from the mousetrap; with a ball this near, there is no safe line to wait for


def head_for(level: str, position: Position) -> Head:
    others = position.spots(but=position.turn.ball if position.turn else None).values()
    alone = len(position.balls) == 2 and all(abs(at) > IN_THE_WAY for at in others)
    return TIMID if level == "easy" and alone else HEADS[level]
