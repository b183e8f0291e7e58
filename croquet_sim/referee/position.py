"""A position: all that the next ruling depends on."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from croquet_sim.physics.court import MOUSETRAP, OTHER_END, Court, End, Point, Route
from croquet_sim.physics.turf import Turf

ORDER = ("red", "black", "yellow", "blue")  # of play; singles has the first two
TEAM = {"red": "red", "yellow": "red", "black": "black", "blue": "black"}
OTHER_TEAM = {"red": "black", "black": "red"}

HOUSE_RULES = (
    "uncalled_staking",
    "dead_kills_partner",
    "croquet_may_miss",
    "hoop_after_roquet",
    "dead_ball_limit",
)
DEAD_TURNS = 3  # that a ball may end dead under `dead_ball_limit`, after the one in which it made the far peg

Status: TypeAlias = Literal["in-hand", "lawn", "oil", "mouse", "finished"]


class RuleOptions(NamedTuple):
    """What the players agree beforehand."""

    calls: bool = True
    strict_calls: bool = False
    self_release: bool = False
    mallet_faults: bool = True
    uncalled_staking: bool = False
    dead_kills_partner: bool = False
    croquet_may_miss: bool = False
    hoop_after_roquet: bool = False
    dead_ball_limit: bool = False

    def applies(self, name: str, balls: int) -> bool:
        """Return whether the option with this name has any effect in a game of this many balls."""
        needs = {"strict_calls": self.calls, "self_release": balls == 2, "dead_kills_partner": balls > 2}
        return needs.get(name, True)

    def in_force(self, balls: int) -> "RuleOptions":
        """Return these options with those that do not apply turned off."""
        return RuleOptions(*(on and self.applies(name, balls) for name, on in self._asdict().items()))


class Ball(NamedTuple):
    at: complex | None = None  # None when in hand or finished
    made: int = 0  # points of its route
    dead: bool = False
    dead_turns_left: int = (
        DEAD_TURNS  # with any that is under way; it runs down under `dead_ball_limit` alone
    )

    def alive(self) -> "Ball":
        return Ball(self.at, self.made)


class Turn(NamedTuple):
    ball: str
    strokes: int = 1
    may_roquet: bool = False  # its last stroke ran a hoop
    barred: frozenset[str] = frozenset()  # balls that it touched after that hoop
    last_roqueted: str | None = None
    croquet: str | None = None  # the ball from which croquet must now be taken
    may_foot: bool = False


class Position(NamedTuple):
    court: Court
    plummers: float
    options: RuleOptions
    red_home: End
    balls: Mapping[str, Ball]  # in playing order
    turn: Turn | None  # None once the game is won
    forfeits: frozenset[str] = frozenset()  # balls that lose their next turn (§8)
    winner: str | None = None
    guessed: frozenset[str] = frozenset()  # balls whose spots a witness left unsaid: no rule measures them

    @property
    def due(self) -> Turn:
        """Return the turn of a game that is not over."""
        assert self.turn is not None, "the game is over"
        return self.turn

    @property
    def turf(self) -> Turf:
        return Turf.of(self.plummers)

    def route(self, ball: str) -> Route:
        return self.court.routes[self.red_home if TEAM[ball] == "red" else OTHER_END[self.red_home]]

    def next_point(self, ball: str) -> Point | None:
        points, made = self.route(ball).points, self.balls[ball].made
        return points[made] if made < len(points) else None

    def is_finished(self, ball: str) -> bool:
        return self.balls[ball].made > self.route(ball).home_peg

    def is_rover(self, ball: str) -> bool:
        return self.balls[ball].made == self.route(ball).home_peg

    def is_lamb(self, ball: str) -> bool:
        return self.balls[ball].made < self.route(ball).lamb_until

    def on_lawn(self, ball: str) -> bool:
        return ball in self.balls and self.balls[ball].at is not None

    def spot(self, ball: str) -> complex:
        at = self.balls[ball].at
        assert at is not None, f"{ball} is not on the lawn"
        return at

    def spots(self, but: str | None = None) -> dict[str, complex]:
        """Return where the balls on the lawn lie."""
        return {name: ball.at for name, ball in self.balls.items() if ball.at is not None and name != but}

    def stuck_in(self, ball: str) -> str | None:
        """Return the hoop or mousetrap that holds a ball. None holds a rover or one lifted for croquet."""
        at = self.balls[ball].at
        if at is None or (hoop := self.court.hoop_at(at)) is None or self.is_rover(ball):
            return None
        return None if self.turn and self.turn.croquet and self.turn.ball == ball else hoop

    def is_mouse(self, ball: str) -> bool:
        return self.stuck_in(ball) == MOUSETRAP

    def status(self, ball: str) -> Status:
        if self.balls[ball].at is None:
            return "finished" if self.is_finished(ball) else "in-hand"
        hoop = self.stuck_in(ball)
        return "lawn" if hoop is None else "mouse" if hoop == MOUSETRAP else "oil"

    def with_ball(self, name: str, ball: Ball) -> "Position":
        return self._replace(balls={**self.balls, name: ball})


def opening_position(
    court: Court,
    players: int = 2,
    options: RuleOptions | None = None,
    *,
    plummers: float | None = None,
    first: str = "red",
    red_home: End = "west",
) -> Position:
    """Return the start of a game, with every ball in hand."""
    balls = dict.fromkeys(ORDER[:players], Ball())
    return Position(court, plummers or court.plummers, options or RuleOptions(), red_home, balls, Turn(first))
