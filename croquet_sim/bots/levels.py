"""The levels differ in hand and in head. Thinking is bounded by counts of strokes, never by the clock."""

from typing import NamedTuple

from croquet_sim.bots.judgement import Sight
from croquet_sim.bots.plans import Tactic
from croquet_sim.bots.search import Heat

LEVELS = ("easy", "club", "expert")
HAND_OF = {"easy": "beginner", "club": "club", "expert": "expert"}


class Head(NamedTuple):
    heats: tuple[Heat, ...]
    sight: Sight
    looks_into: int = 0  # plans whose next stroke, or reply, is tried too
    unknown: tuple[Tactic, ...] = ()
    confidence: float = 1.0  # it thinks its hand this many times steadier than it is
    whim: float = 0.0  # the deviation of its misjudging of a plan's worth
    forgets: float = 0.0  # the share of hoops that it forgets to call


HEADS = {
    "easy": Head(
        heats=(Heat(40, 0, 8),),
        sight="race",
        unknown=("two_hoops", "hoop_and_peg", "stake", "kill", "trap", "send_away"),
        confidence=1.3,
        whim=0.08,
        forgets=0.05,
    ),
    "club": Head(heats=(Heat(80, 0, 5), Heat(6, 2, 20)), sight="croquet"),
    "expert": Head(heats=(Heat(200, 0, 6), Heat(12, 4, 16), Heat(8, 1, 64)), sight="threats", looks_into=3),
}
