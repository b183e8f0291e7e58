"""A medal is a score that matches a bot's average, to the nearest whole. It follows from the best score."""

import enum
from collections.abc import Iterable, Mapping

from croquet_sim.croquet.match import Player
from croquet_sim.learn.drills.bot_scores import known_scores
from croquet_sim.learn.drills.file import Drill
from croquet_sim.learn.drills.run import best_score
from croquet_sim.learn.progress import Achievements


class Medal(enum.IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


MEDAL_OF_LEVEL: Mapping[str, Medal] = {"easy": Medal.BRONZE, "club": Medal.SILVER, "expert": Medal.GOLD}


def targets(drill: Drill) -> dict[Medal, int]:
    """Return the score that each medal takes. There are none until the bots have played a new drill."""
    scores = known_scores(drill)
    if not MEDAL_OF_LEVEL.keys() <= scores.keys():
        return {}
    return {medal: max(int(scores[level] + 0.5), 1) for level, medal in MEDAL_OF_LEVEL.items()}


def medal_for(drill: Drill, score: int | None) -> Medal:
    way = 1 if drill.goal else -1  # where strokes are counted, fewer is better
    won = (
        medal for medal, target in targets(drill).items() if score is not None and way * score >= way * target
    )
    return max(won, default=Medal.NONE)


def due_drill(drills: Iterable[Drill], achievements: Achievements, player: Player) -> Drill | None:
    """Return the first drill that has no score or else has the least medal; None if all have gold."""
    bests = [(drill, best_score(achievements, drill, player)) for drill in drills]
    left = [(best is not None, medal_for(drill, best), n) for n, (drill, best) in enumerate(bests)]
    _, medal, index = min(left, default=(True, Medal.GOLD, 0))
    return None if medal is Medal.GOLD else bests[index][0]
