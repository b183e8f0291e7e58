"""A whole game of croquet with its referee, for other programs. docs/python.md is its manual."""

import itertools
import numbers
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from croquet_sim.api.trials import Trials, trials_of
from croquet_sim.api.views import BallState, CourtView, StrokeOdds, StrokeRuling, position_svg
from croquet_sim.bots.model import win_chance
from croquet_sim.common.errors import InputError
from croquet_sim.common.files import FilePath, files_read, refuse_overwriting, tracking_reads
from croquet_sim.common.node import Node, non_null
from croquet_sim.common.player_kinds import BOT_LEVELS
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.aiming.calling import acceptable_items
from croquet_sim.croquet.aiming.odds import odds
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.files.intent import call_data, intent_data
from croquet_sim.croquet.files.position import position_data
from croquet_sim.croquet.files.report import ball_report
from croquet_sim.croquet.files.scenario import ScenarioStep, load_scenario, read_scenario, read_step
from croquet_sim.croquet.files.trace import load_trace, save_trace
from croquet_sim.croquet.hand import HANDS, OFFERED_HANDS
from croquet_sim.croquet.match import Match, Player
from croquet_sim.match.croquet import CroquetController, CroquetMove, bot_work
from croquet_sim.referee.position import Position, opening_position
from croquet_sim.review.explanation import review_match
from croquet_sim.review.report import review_data
from croquet_sim.review.strokes import hands_of

Data: TypeAlias = Mapping[str, Any]
MAX_SEED = 2**63 - 1
MAX_TRIALS = 10_000_000  # strokes times tries, which keeps the arrays within 1 GB


class Game:
    """A game of croquet. Positions and strokes are plain data, with the keys of a scenario.

    `position` is a scenario's keys or its path, and by default the start of a singles game. Its strokes,
    if it has any, are not played. `hand` is every player's, or each ball's, and `seed` fixes the errors.
    Whatever cannot be read raises a ValueError that names it, and changes nothing.
    """

    def __init__(
        self,
        position: Data | FilePath | None = None,
        hand: str | Mapping[str, str] | None = "none",
        seed: int = 0,
    ) -> None:
        with tracking_reads():
            start, self._inputs = _read_position(position), files_read()
        match = Match.begin(start, _read_players(hand, start), _whole("seed", seed, 0, MAX_SEED))
        self._control: CroquetController = CroquetController(match)

    @classmethod
    def load(cls, path: FilePath) -> "Game":
        """Return the game in a trace; of a match, its last game. A bad file raises a ValueError."""
        return cls._of(load_trace(_path("path", path)).match)

    @classmethod
    def _of(cls, match: Match) -> "Game":
        game = cls()
        game._control.commit(match._replace(entry=None))
        return game

    def save(self, path: FilePath) -> None:
        """Write the game as a trace. An unwritable place, or the game's own input, raises a ValueError."""
        refuse_overwriting(_path("path", path), self._inputs)
        save_trace(_path("path", path), self._control.match)

    @property
    def _position(self) -> Position:
        return self._control.match.position

    @property
    def turn(self) -> str | None:
        """The ball to play, or None once the game is over."""
        return self._position.turn.ball if self._position.turn else None

    @property
    def strokes(self) -> int:
        """How many strokes the ball to play has left."""
        return self._position.turn.strokes if self._position.turn else 0

    @property
    def croquet(self) -> str | None:
        """The ball from which croquet must now be taken, if any."""
        return self._position.turn.croquet if self._position.turn else None

    @property
    def winner(self) -> str | None:
        """The team that has won, "red" or "black"; None while the game goes on."""
        return self._position.winner

    @property
    def balls(self) -> dict[str, BallState]:
        """Each ball's state, in playing order."""
        reports = {name: ball_report(self._position, name) for name in self._position.balls}
        return {
            name: BallState(b["at"] and tuple(b["at"]), b["next"], b["status"], b["dead"])
            for name, b in reports.items()
        }

    @property
    def court(self) -> CourtView:
        return CourtView(self._position)

    @property
    def history(self) -> list[StrokeRuling]:
        """The ruling on each stroke that has been played."""
        return [StrokeRuling(stroke) for stroke in self._control.match.game.strokes]

    def position(self) -> dict[str, Any]:
        """Return the position as plain data, from which `Game` makes the same position."""
        return position_data(self._position)

    def calls(self) -> list[dict[str, Any]]:
        """Return each item that the referee would now accept as the whole of a stroke's `call`."""
        return call_data(acceptable_items(self._position))

    def play(self, stroke: Data) -> StrokeRuling:
        """Play a stroke and return its ruling. One that the rules forbid is refused, and changes nothing."""
        step = self._read(stroke)
        if step.told:
            told = step.play(self._position)
            if not told.ruling.refused:
                self._control.commit(self._control.match.with_stroke(told))
            return StrokeRuling(told)
        return StrokeRuling(self._control.play(CroquetMove(step.intent(self._position)), step.swing))

    def undo(self) -> StrokeRuling:
        """Take the last stroke back, and return its ruling. If there is none, raise a ValueError."""
        match = self._control.match
        if not match.game.strokes:
            raise InputError("there is no stroke to undo")
        self._control.commit(match.rewound(len(match.game.strokes) - 1))
        return StrokeRuling(match.game.strokes[-1])

    def suggest(self, level: str = "expert") -> dict[str, Any]:
        """Return the stroke that a bot of this level would play with this hand, as data for `play`."""
        if self.turn is None:
            raise InputError("the game is over, so there is no stroke to suggest")
        think = bot_work(self._control.match, Node.of(level, "level").choice(BOT_LEVELS))
        return intent_data(think().intent)

    def odds(self, stroke: Data) -> StrokeOdds:
        """Return what the striker's hand makes of a stroke in 1,000 tries. A refused one is all `foul`."""
        intent = self._read(stroke).intent(self._position)
        hand = self._control.match.player(intent.by or self.turn or "").hand
        found = odds(self._position, intent, HANDS[hand])
        return StrokeOdds(found.made, found.stuck, found.missed, found.foul)

    def trials(self, strokes: Iterable[Data], tries: int = 100, seed: int = 0) -> Trials:
        """Try each stroke under the same errors of the striker's hand. The game is unchanged."""
        if isinstance(strokes, Mapping | str | bytes) or not isinstance(strokes, Iterable):
            raise InputError(f"strokes must be a list of strokes, not a {type(strokes).__name__}")
        tries, seed = _whole("tries", tries, 1, MAX_TRIALS), _whole("seed", seed, 0, MAX_SEED)
        listed = list(itertools.islice(strokes, MAX_TRIALS // tries + 1))
        if len(listed) * tries > MAX_TRIALS:
            raise InputError(f"strokes times tries may be at most {MAX_TRIALS:,}")
        position = self._position
        intents = [
            read_step(Node.of(stroke, f"strokes[{index}]"), position).intent(position)
            for index, stroke in enumerate(listed)
        ]
        return trials_of(position, intents, hands_of(self._control.match), tries, seed)

    def win_chance(self) -> float:
        """Return the chance that red's team wins from here with these hands; 1 or 0 once it is over."""
        return win_chance(self._position, hands_of(self._control.match))

    def review(self) -> dict[str, Any]:
        """Return the object that `review --json` prints for this game."""
        match = self._control.match  # in this process: another would run the caller's script again
        return review_data(Catalogue(), match, list(review_match(match)))

    def _read(self, stroke: Data) -> ScenarioStep:
        return read_step(Node.of(stroke, "stroke"), self._position)

    def __repr__(self) -> str:
        state = f"{self.winner} won" if self.winner else f"{self.turn} to play"
        balls = (
            f"{name} {ball.status}"
            if ball.at is None
            else f"{name} at ({ball.at[0]:z.2f}, {ball.at[1]:z.2f}) for {ball.next}"
            for name, ball in self.balls.items()
        )
        played = len(self._control.match.game.strokes)
        return f"<Game after {played} stroke{'s' * (played != 1)}, {state}: {'; '.join(balls)}>"

    def _repr_svg_(self) -> str:
        """Return the picture that a notebook shows."""
        return position_svg(self._position)


def _read_position(position: Data | FilePath | None) -> Position:
    if position is None:
        return opening_position(standard_court())
    if isinstance(position, Mapping):
        return read_scenario(Node.of(position, "position")).start
    return load_scenario(_path("position", position, "a scenario's keys or ")).start


def _read_players(hand: object, start: Position) -> dict[str, Player]:
    """Return a player for each ball. One that a mapping of hands leaves out has no error."""
    node = Node.of(hand or "none", "hand")
    hands = (
        node.fields((), start.balls)
        if isinstance(hand, Mapping) and hand
        else dict.fromkeys(start.balls, node)
    )
    named = {ball: each.choice(OFFERED_HANDS) for ball, each in non_null(hands).items()}
    return {ball: Player(hand=named.get(ball, "none")) for ball in start.balls}


def _whole(what: str, number: object, low: int, high: int) -> int:
    if not isinstance(number, numbers.Integral) or not low <= int(number) <= high:
        raise InputError(f"{what} must be a whole number from {low} to {high}, not {number!r}")
    return int(number)


def _path(what: str, path: object, besides: str = "") -> Path:
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or "\0" in name:
        raise InputError(f"{what} must be {besides}the path of a file, not {path!r}")
    return Path(name)
