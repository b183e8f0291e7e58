"""The terms on which a tour game is played."""

from croquet_sim.croquet.match import Match
from croquet_sim.match.selfplay import bot
from croquet_sim.players.rated_games import RATED_HAND
from croquet_sim.players.recording import with_record_key
from croquet_sim.players.settings import Settings
from croquet_sim.referee.position import opening_position
from croquet_sim.tour.file import Garden, tour_gardens
from croquet_sim.tour.hosts import GUEST_BALL, HOST_BALL
from croquet_sim.tour.tasks import TourTask


def match_for(task: TourTask, settings: Settings, seed: int) -> Match:
    """Return a new game for a task. The guest has the first stroke, and the hand of a rated game."""
    garden = task.garden
    players = {
        GUEST_BALL: settings.player()._replace(hand=RATED_HAND),
        HOST_BALL: bot(garden.host.level)._replace(habit=garden.host.habit),
    }
    start = opening_position(garden.court, options=garden.options, first=GUEST_BALL)
    match = Match.begin(start, players, seed, guide="short" if task.kind == "short" else settings.guide)
    return with_record_key(match._replace(tour=garden.name))


def garden_of(match: Match) -> Garden | None:
    """Return the garden of a tour game, or None for any other."""
    is_tour = match.entry and match.people == [GUEST_BALL] and len(match.position.balls) == 2
    return tour_gardens().get(match.tour) if is_tour else None
