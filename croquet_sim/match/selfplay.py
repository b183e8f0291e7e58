"""Games between bots, played through the same controller as people's."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from croquet_sim.common.jobs import in_parallel
from croquet_sim.common.player_kinds import HAND_OF
from croquet_sim.common.text import Phrase
from croquet_sim.croquet.match import Match, Player
from croquet_sim.match.bot_seat import BotError
from croquet_sim.match.croquet import CroquetController
from croquet_sim.physics.court import Court
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.position import ORDER, RuleOptions, opening_position

MOST_STROKES = 1000  # a game still going then has no winner


class SelfplayResult(NamedTuple):
    match: Match
    reasons: tuple[Phrase, ...]  # for each stroke
    seconds: tuple[float, ...]  # of processor time spent thinking, for each stroke
    failure: BotError | None = None  # of a user's own bot, which stopped the game

    @property
    def turns(self) -> int:
        strokes = self.match.game.strokes
        return 1 + sum(stroke.ruling.has(Kind.NEXT_TURN) for stroke in strokes[:-1])


def bot(kind: str, hand: str | None = None) -> Player:
    return Player(kind=kind, hand=hand or HAND_OF.get(kind, "none"))


def nth_match(
    court: Court, players: Sequence[Player], seed: int, number: int, options: RuleOptions | None = None
) -> Match:
    """Return the game of a series with this number, from 0. The teams take the first stroke in turn."""
    agreed = (options or RuleOptions()).in_force(len(players))
    start = opening_position(court, len(players), agreed, first=ORDER[number % 2])
    own_seed = Random(f"{seed}/{number}").getrandbits(48)
    return Match.begin(start, dict(zip(ORDER, players, strict=False)), own_seed)


def play_out(match: Match, most_strokes: int = MOST_STROKES) -> SelfplayResult:
    """Let the bots play the present game to its end, or until it has this many strokes."""
    controller, moves = CroquetController(match, background=False), []
    failure = None
    try:
        while controller.to_move() is not None and len(controller.match.game.strokes) < most_strokes:
            moves += [change.move for change in controller.events(0, controller.tick() - 1) if change.move]
    except BotError as error:
        failure = error
    reasons = tuple(move.reason for move in moves if move.reason)
    return SelfplayResult(controller.match, reasons, tuple(move.seconds for move in moves), failure)


def play_all(matches: Iterable[Match], processes: int) -> Iterator[SelfplayResult]:
    """Yield the results in order. Each game has its own seed, so the number of processes changes nothing."""
    return in_parallel(play_out, matches, processes)
