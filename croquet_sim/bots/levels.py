"""The levels differ in hand, search and misjudging. Counts of strokes bound a search, never the clock."""

from typing import NamedTuple

from croquet_sim.bots.search import SearchRound


class BotProfile(NamedTuple):
    rounds: tuple[SearchRound, ...]
    lookahead_plans: int = 0  # whose next stroke, or reply, is tried too; one fewer in doubles, for speed
    misjudgement: float = 0.0  # the deviation of its misjudging of a plan's worth, in an even game


_GLANCE = SearchRound(60, 0, 4), SearchRound(10, 0, 16)
_LOOK = SearchRound(80, 0, 5), SearchRound(6, 1, 20)
_STUDY = SearchRound(120, 0, 6), SearchRound(8, 2, 24)

PROFILES = {
    "easy": BotProfile(_GLANCE, misjudgement=0.06),
    "casual": BotProfile(_GLANCE, misjudgement=0.04),
    "keen": BotProfile(_GLANCE, misjudgement=0.045),
    "club": BotProfile(_LOOK, misjudgement=0.02),
    "veteran": BotProfile(_LOOK, misjudgement=0.02),
    "expert": BotProfile(_STUDY, misjudgement=0.02),
    "master": BotProfile(
        (
            SearchRound(400, 0, 10),
            SearchRound(16, 6, 24, distinct=True),
            SearchRound(10, 4, 48, distinct=True),
            SearchRound(6, 0, 240, distinct=True),
        ),
        lookahead_plans=3,
    ),
}
