"""A match (§4 to §6) as an immutable value: undo is an earlier one."""

import random
import unicodedata
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from croquet_sim.common.player_kinds import HUMAN
from croquet_sim.croquet.gesture import SwingError, own_hand, swing_errors
from croquet_sim.croquet.hand import HANDS, HandError, Swing
from croquet_sim.croquet.stroke import Stroke, play_stroke
from croquet_sim.physics.court import OTHER_END
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import OTHER_TEAM, TEAM, Position, opening_position

GuideLevel: TypeAlias = Literal["all", "contact", "short", "none"]
AidKind: TypeAlias = Literal["hint", "undo"]
MAX_NAME = 24  # characters


class Player(NamedTuple):
    name: str = ""  # as typed; empty for the ball's colour
    kind: str = HUMAN  # or a bot's level
    hand: str = "club"  # a key of HANDS
    swings: bool = False  # a person who strikes with a swing, and so makes their own error
    colour: str = ""  # one of BALL_COLOURS, or STRIPED; empty for that of its place in the order of play
    habit: str = ""  # a bot's, if it has one of HABITS
    function: Callable[["Match"], Intent] | None = None  # of the kind OWN. It is never stored or sent


class CroquetGame(NamedTuple):
    start: Position
    strokes: tuple[Stroke, ...] = ()

    @property
    def position(self) -> Position:
        return self.strokes[-1].after if self.strokes else self.start


class Aid(NamedTuple):
    game: int  # from 1
    ball: str
    kind: AidKind


class RecordEntry(NamedTuple):
    """How a match goes into the players' record."""

    key: str  # that no other match has
    rated: bool = False
    aids: frozenset[Aid] = frozenset()


class Match(NamedTuple):
    players: dict[str, Player]  # by ball
    games: tuple[CroquetGame, ...]  # the last is the one being played
    seed: int
    best_of: int = 1  # or 3
    guide: GuideLevel = "all"  # how much of the predicted stroke is shown while aiming
    entry: RecordEntry | None = None  # None if it is not for the record
    tour: str = ""  # the garden, in a game of the tour

    @classmethod
    def begin(
        cls,
        start: Position,
        players: dict[str, Player],
        seed: int,
        best_of: int = 1,
        guide: GuideLevel = "all",
    ) -> "Match":
        return cls(players, (CroquetGame(start),), seed, best_of, guide)

    @property
    def game(self) -> CroquetGame:
        return self.games[-1]

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def strokes(self) -> list[Stroke]:
        """Return the strokes of all the games, in order."""
        return [stroke for game in self.games for stroke in game.strokes]

    @property
    def score(self) -> dict[str, int]:
        return {team: sum(game.position.winner == team for game in self.games) for team in OTHER_TEAM}

    @property
    def winner(self) -> str | None:
        return next((team for team, wins in self.score.items() if wins > self.best_of / 2), None)

    @property
    def is_rated(self) -> bool:
        return self.entry is not None and self.entry.rated

    @property
    def is_at_stake(self) -> bool:
        """Return whether a rated game has begun and is unfinished, so that it stands as a loss."""
        return self.is_rated and bool(self.game.strokes) and not self.position.winner

    def aided(self, ball: str, kind: AidKind) -> "Match":
        """Return the match with a note, for the record, of help that a ball has had in the present game."""
        if not self.entry:
            return self
        aids = self.entry.aids | {Aid(len(self.games), ball, kind)}
        return self._replace(entry=self.entry._replace(aids=aids))

    def rng_for(self, purpose: str) -> random.Random:
        """Return a generator fixed by the seed, game and stroke number, so that undo re-rolls nothing."""
        return random.Random(f"{self.seed}/{len(self.games)}/{len(self.game.strokes)}/{purpose}")

    @property
    def undo_point(self) -> int | None:
        """How many strokes of this game came before the last one that a person played, if any did."""
        kinds = [self.player(stroke.striker).kind for stroke in self.game.strokes]
        return max((index for index, kind in enumerate(kinds) if kind == HUMAN), default=None)

    def player(self, ball: str) -> Player:
        return self.players.get(ball, Player())

    @property
    def people(self) -> list[str]:
        """Return the balls that are played by a person."""
        return [ball for ball in self.position.balls if self.player(ball).kind == HUMAN]

    @property
    def home_team(self) -> str | None:
        """Return the team that has a person in it, if the other has only bots."""
        return self.sole_team(self.people)

    @staticmethod
    def sole_team(balls: list[str]) -> str | None:
        """Return the team of these balls, if they are all of one."""
        teams = {TEAM[ball] for ball in balls}
        return teams.pop() if len(teams) == 1 else None

    def hand_at(self, index: int) -> HandError:
        """Return the error to expect of one of `strokes`, given its player's swings till then."""
        strokes = self.strokes
        ball = strokes[index].striker
        level = HANDS[self.player(ball).hand]
        return own_hand(level, swing_errors(strokes[:index], ball, level) if strokes[index].swung else ())

    def attempt(self, intent: Intent, swing: Swing | None = None) -> Stroke:
        """Return the stroke that its player's hand makes of an intent, unless the `swing` is given."""
        return play_stroke(self.position, intent, swing or self.drawn_swing(intent))

    def drawn_swing(self, intent: Intent) -> Swing:
        """Return the errors of aim, speed and placing that chance has in store for this stroke."""
        turn = self.position.turn
        hand = HANDS[self.player(intent.by or (turn.ball if turn else "")).hand]
        return hand.swing(intent, self.rng_for("hand"))

    def attempt_swung(self, intent: Intent, error: SwingError) -> Stroke:
        """Return the stroke that the player to move swung with this error. Placing still errs by lot."""
        hand = HANDS[self.player(self.position.due.ball).hand]
        angle, speed = hand.apply(intent.angle, intent.speed, *error)
        swing = self.drawn_swing(intent)._replace(angle=angle, speed=speed)
        return play_stroke(self.position, intent, swing)._replace(swung=True)

    def with_stroke(self, stroke: Stroke) -> "Match":
        return self._with_strokes((*self.game.strokes, stroke))

    def rewound(self, strokes: int) -> "Match":
        """Return the match as it stood after this many strokes of the present game."""
        return self._with_strokes(self.game.strokes[:strokes])

    def _with_strokes(self, strokes: tuple[Stroke, ...]) -> "Match":
        return self._replace(games=(*self.games[:-1], self.game._replace(strokes=strokes)))

    def next_game(self) -> "Match":
        """Begin the next game: the teams change ends, and the first stroke alternates (§4)."""
        last = self.game.start
        start = opening_position(
            last.court,
            len(last.balls),
            last.options,
            plummers=last.plummers,
            first="red" if last.turn and last.turn.ball in ("black", "blue") else "black",
            red_home=OTHER_END[last.red_home],
        )
        return self._replace(games=(*self.games, CroquetGame(start)))

    def rematch(self) -> "Match":
        """Return a new match on the same terms, which starts as a next game would."""
        match = self.next_game()
        seed = match.rng_for("rematch").getrandbits(31)
        return match._replace(games=match.games[-1:], seed=seed, entry=None)


def toss(seed: int) -> str:
    """Return the team that may choose the first stroke or an end (§6)."""
    return random.Random(f"{seed}/toss").choice(("red", "black"))


def clean_name(typed: str) -> str:
    """Return a name as typed, with a plain space for any other, and less what cannot be shown."""
    spaced = (" " if unicodedata.category(letter) == "Zs" else letter for letter in typed)
    return "".join(filter(str.isprintable, spaced))[:MAX_NAME]
