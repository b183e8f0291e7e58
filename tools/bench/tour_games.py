"""Let a bot stand in for the player on the tour, and count its wins, its feats and the hosts' habits.

python -m tools.bench.tour_games [GARDEN]... [--guest LEVEL] [--games N] [--no-habit] [--jobs N]

The guest has a person's hand. It plays to win, and knows nothing of the feat.
"""

import argparse
from statistics import fmean

from croquet_sim.cli.arguments import whole_number
from croquet_sim.common.jobs import cores
from croquet_sim.common.player_kinds import BOT_LEVELS
from croquet_sim.croquet.match import Match
from croquet_sim.match.selfplay import play_all
from croquet_sim.players.settings import Settings
from croquet_sim.tour.file import Garden, tour_gardens
from croquet_sim.tour.hosts import GUEST_BALL, HOST_BALL
from croquet_sim.tour.tasks import TourTask
from croquet_sim.tour.terms import match_for


def stand_in_match(garden: Garden, guest: str, seed: int) -> Match:
    match = match_for(TourTask(garden, "win"), Settings(), seed)
    return match._replace(players=match.players | {GUEST_BALL: match.player(GUEST_BALL)._replace(kind=guest)})


def main() -> None:
    gardens, parser = tour_gardens(), argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gardens", nargs="*", type=lambda name: gardens[name], default=list(gardens.values()))
    parser.add_argument("--guest", choices=BOT_LEVELS, default="club")
    parser.add_argument("--games", type=whole_number(1, 10_000), default=20)
    parser.add_argument("--no-habit", action="store_true", help="to see how often its sign shows anyway")
    parser.add_argument("--jobs", type=whole_number(1, 256), default=cores())
    arguments = parser.parse_args()
    for garden in arguments.gardens:
        played = garden._replace(host=garden.host._replace(habit="")) if arguments.no_habit else garden
        matches = (stand_in_match(played, arguments.guest, seed) for seed in range(arguments.games))
        games = [result.match for result in play_all(matches, arguments.jobs)]
        wins, feats = (sum(map(TourTask(garden, kind).is_done_in, games)) for kind in ("win", "feat"))
        own = [[each for each in game.strokes if each.striker == HOST_BALL] for game in games]
        signs = fmean(sum(map(garden.host.shows_habit, strokes)) for strokes in own)
        print(
            f"{garden.name}: won {wins} and did the feat in {feats} of {len(games)}; "
            f"{signs:.1f} of the host's {fmean(map(len, own)):.0f} strokes showed {garden.host.habit}",
            flush=True,
        )


if __name__ == "__main__":
    main()
