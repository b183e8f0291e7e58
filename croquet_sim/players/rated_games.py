"""The terms of a rated game, and what makes any other game assisted."""

from croquet_sim.common.player_kinds import BOT_LEVELS, HAND_OF, HUMAN
from croquet_sim.common.text import Phrase
from croquet_sim.croquet.hand import HANDS
from croquet_sim.croquet.match import Match, Player
from croquet_sim.physics.court import Court
from croquet_sim.players.results import AIDS
from croquet_sim.referee.position import TEAM, RuleOptions, opening_position

RATED_HAND = "club"  # a person's
RATED_OPTIONS = RuleOptions(self_release=True, dead_ball_limit=True)  # the bots are rated under them too
_STILL_RATED = (
    RATED_OPTIONS,
    RuleOptions(self_release=True),
)  # a saved game may be on an earlier release's terms


def even_hand(player: Player) -> str:
    return HAND_OF.get(player.kind, RATED_HAND)


def why_players_unrated(players: list[Player]) -> Phrase | None:
    """Return why these players cannot play a rated game, or None if they can."""
    people = [player for player in players if player.kind == HUMAN]
    if len(players) != 2 or len(people) != 1 or not any(each.kind in BOT_LEVELS for each in players):
        return Phrase("record.unrated.players")
    return None


def why_unrated(match: Match, court: Court) -> Phrase | None:
    """Return why a match may not be rated, or None if it may. `court` is the standard one."""
    players = [match.player(ball) for ball in match.position.balls]
    if reason := why_players_unrated(players):
        return reason
    if any(player.hand != even_hand(player) for player in players):
        return Phrase("record.unrated.handicap")
    for start, _ in match.games:
        first = start.turn.ball if start.turn else "red"
        usual = opening_position(court, 2, start.options, first=first, red_home=start.red_home)
        if start != usual or start.options not in _STILL_RATED:
            return Phrase("record.unrated.terms")
    return Phrase("record.unrated.assisted") if match.entry and match.entry.aids else None


def aids_of(match: Match, ball: str) -> tuple[str, ...]:
    """Return the help that this ball's team has had in the present game."""
    noted = match.entry.aids if match.entry else ()
    own = (aid for aid in noted if aid.game == len(match.games) and TEAM[aid.ball] == TEAM[ball])
    used: set[str] = {aid.kind for aid in own}
    rivals = (match.player(other) for other in match.position.balls if TEAM[other] != TEAM[ball])
    if any(_has_odds(match.player(ball), rival) for rival in rivals):
        used.add("handicap")
    return tuple(aid for aid in AIDS if aid in used)


def _has_odds(person: Player, rival: Player) -> bool:
    """Return whether the hands favour the person more than they would in an even game."""
    own, other = HANDS[person.hand].aim, HANDS[rival.hand].aim
    if rival.kind == HUMAN:
        return own < other
    return own < HANDS[RATED_HAND].aim or other > HANDS[even_hand(rival)].aim
