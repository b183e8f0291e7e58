"""Where puzzles are looked for: each theme lays balls out by lot, and sets a goal. Red is always to play."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from croquet_sim.croquet.files.court import shipped_court
from croquet_sim.physics.court import Point
from croquet_sim.physics.plane import heading, unit

Data = dict[str, Any]
Span = tuple[float, float]


class Layout:
    """A scenario and its goal, as they are made up."""

    def __init__(self, court: str, rng: Random) -> None:
        self.rng, self._court = rng, shipped_court(court)
        self.own, self.theirs = (self._court.routes[end] for end in ("west", "east"))
        self.balls: Data = {}
        self.turn: Data = {"ball": "red"}
        self.goal: Data = {}

    def around(self, centre: complex, way: complex, metres: Span, degrees: Span = (0, 180)) -> complex:
        """Return a spot so far from the centre, and so many degrees to either side of `way`."""
        turn = self.rng.uniform(*degrees) * self.rng.choice((-1, 1))
        return centre + unit(way) * heading(turn) * self.rng.uniform(*metres)

    def before(self, point: Point, metres: Span, degrees: Span) -> complex:
        return self.around(point.at, -point.heading, metres, degrees)

    def hoop(self, may_roquet: bool = False) -> Point:
        """Return one of Red's hoops. With `may_roquet`, it is one at which Red is neither a lamb nor dead."""
        ahead = self.own.points[self.own.lamb_until if may_roquet else 1 : -1]
        after_peg = self.own.points[self.own.far_peg + 1]
        return self.rng.choice([each for each in ahead if each.number and each != after_peg])

    def put(self, ball: str, at: complex, point: Point | None = None) -> complex:
        """With no `point`, the ball is due at one nearby, and may be roqueted."""
        route = self.own if ball in ("red", "yellow") else self.theirs
        ahead = [
            each for each in route.points[route.lamb_until : -1] if each != route.points[route.far_peg + 1]
        ]
        point = point or min(ahead, key=lambda each: abs(each.at - at) + self.rng.uniform(0, 2))
        self.balls[ball] = {"at": [round(at.real, 2), round(at.imag, 2)], "next": point.label}
        if point == route.points[route.far_peg + 1]:
            self.balls[ball]["dead"] = True
        return at

    def aside(self, *balls: str) -> None:
        """Put these balls well away from Red."""
        while balls:
            at = complex(
                self.rng.uniform(-0.45, 0.45) * self._court.length,
                self.rng.uniform(-0.4, 0.4) * self._court.width,
            )
            if abs(at - complex(*self.balls["red"]["at"])) > 3:
                self.put(balls[0], at)
                balls = balls[1:]

    def want(self, ball: str, **state: object) -> None:
        self.goal.setdefault("balls", {})[ball] = state

    def want_points(self, first: Point, count: int = 1, ball: str = "red") -> None:
        points = self.own.points
        self.want(ball, next=points[min(points.index(first) + count, len(points) - 1)].label)


def angled_hoop(lay: Layout) -> None:
    lay.put("red", lay.before(hoop := lay.hoop(), (0.35, 0.8), (20, 48)), hoop)
    lay.aside("black")
    lay.want_points(hoop)


def hoop_on_a_slope(lay: Layout) -> None:
    lay.put("red", lay.before(hoop := lay.hoop(), (0.9, 1.9), (0, 25)), hoop)
    lay.aside("black")
    lay.want_points(hoop)


def ball_by_the_hoop(lay: Layout) -> None:
    black = lay.put("black", lay.before(hoop := lay.hoop(), (0.17, 0.45), (5, 45)))
    lay.put("red", lay.around(black, -hoop.heading, (0.4, 0.9), (25, 80)), hoop)
    lay.want_points(hoop)


def ball_by_its_peg(lay: Layout) -> None:
    black = lay.put("black", lay.before(peg := lay.theirs.points[-1], (0.25, 0.7), (0, 100)))
    lay.put("red", lay.around(black, black - peg.at, (0.4, 0.9), (18, 55)))
    lay.want("black", status="in-hand")


def ball_by_the_far_peg(lay: Layout) -> None:
    peg = lay.own.points[lay.own.far_peg]
    red = lay.put("red", lay.before(peg, (0.4, 0.9), (0, 80)), peg)
    lay.put("black", lay.around(peg.at, red - peg.at, (0.2, 0.5), (60, 140)))
    lay.want("black", status="in-hand")
    lay.want_points(peg, 2) if lay.rng.random() < 0.7 else None


def hoops_in_line(lay: Layout) -> None:
    points = lay.own.points
    first = lay.rng.choice((points[0], points[lay.own.far_peg - 2], points[lay.own.far_peg + 1]))
    lay.put("red", lay.before(first, (0.2, 0.8), (0, 4)), first)
    lay.aside("black")
    lay.want_points(first, lay.rng.choice((3, 3, 4)) + (first == points[lay.own.far_peg - 2]))


def dead_ball(lay: Layout) -> None:
    hoop = lay.own.points[lay.own.far_peg + 1]
    black = lay.put("black", lay.before(hoop, (0.3, 0.9), (5, 60)))
    lay.put("red", lay.around(black, black - hoop.at, (0.4, 0.9), (30, 110)), hoop)
    lay.want("black", status="in-hand")
    lay.want_points(hoop)


def two_strokes(lay: Layout) -> None:
    lay.put("red", lay.before(hoop := lay.hoop(), (0.6, 1.8), (55, 150)), hoop)
    lay.turn["strokes"] = 2
    lay.aside("black")
    lay.want_points(hoop, lay.rng.choice((1, 2, 2)))


def ball_to_roquet(lay: Layout) -> None:
    red = lay.put("red", lay.before(hoop := lay.hoop(True), (0.9, 2.2), (50, 170)), hoop)
    lay.put("black", lay.around(red, hoop.at - red, (0.85, 1.5), (20, 140)))
    lay.turn["may_roquet"] = True
    lay.want_points(hoop, lay.rng.choice((1, 1, 2)))


def ball_to_rush(lay: Layout) -> None:
    traps = lay.own.lamb_until > 1 and lay.rng.random() < 0.5
    end = 0j if traps else lay.theirs.points[-1].at
    black = lay.put("black", lay.around(end, -1, (1.2, 3.0), (0, 180 if traps else 15)))
    lay.put("red", lay.around(black, black - end, (0.85, 1.2), (0, 70)))
    lay.turn["may_roquet"] = True
    lay.want("black", status="mouse" if traps else "in-hand")


def croquet_by_the_peg(lay: Layout) -> None:
    hoop = lay.own.points[lay.own.far_peg - lay.rng.choice((1, 1, 2))]
    black = lay.put("black", lay.before(hoop, (0.6, 1.6), (15, 75)))
    lay.put("red", lay.around(black, -1, (0.2, 0.3)), hoop)
    lay.turn["croquet"] = "black"
    lay.want("black", status="in-hand")
    lay.want_points(hoop)


def hidden_peg(lay: Layout) -> None:
    peg = lay.own.points[-1]
    red = lay.put("red", lay.before(peg, (1.5, 3.2), (0, 3)), peg)
    lay.put("black", lay.around(red, peg.at - red, (0.4, 1.3), (10, 120)))
    lay.goal["winner"] = "red"


def partner_by_its_hoop(lay: Layout) -> None:
    yellow = lay.put("yellow", lay.before(hoop := lay.hoop(), (0.15, 0.45), (0, 20)), hoop)
    lay.put("red", lay.around(yellow, -hoop.heading, (0.35, 0.8), (18, 55)), hoop)
    lay.aside("black", "blue")
    lay.want_points(hoop, ball="yellow")


def partners_at_one_hoop(lay: Layout) -> None:
    yellow = lay.put("yellow", lay.before(hoop := lay.hoop(), (0.25, 0.5), (0, 15)), hoop)
    lay.put("red", lay.around(yellow, -hoop.heading, (0.3, 0.6), (8, 30)), hoop)
    lay.aside("black", "blue")
    lay.want_points(hoop, ball="yellow")
    lay.want_points(hoop)


def partner_in_the_trap(lay: Layout) -> None:
    traps = [each for each in lay.own.points if each.kind == "mousetrap"]
    trap = lay.rng.choice(traps)
    lay.put("yellow", lay.around(0j, 1, (0, 0.07)), trap)
    index = lay.own.points.index(trap) - lay.rng.choice((0, 1))
    lay.put("red", lay.before(hoop := lay.own.points[index], (0.3, 0.9), (0, 30)), hoop)
    lay.aside("black", "blue")
    lay.want("yellow", status="lawn")
    lay.goal["turn"] = "red"


def two_rovers(lay: Layout) -> None:
    peg = lay.own.points[-1]
    yellow = lay.put("yellow", lay.before(peg, (0.8, 2.6), (0, 30)), peg)
    lay.put("red", lay.around(yellow, yellow - peg.at, (0.85, 1.4), (0, 140)), peg)
    lay.aside("black", "blue")
    lay.goal["winner"] = "red"


class Theme(NamedTuple):
    lay_out: Callable[[Layout], None]
    ideas: tuple[str, ...]  # of which the first that is true of a solution is its puzzle's
    strokes: tuple[int, int]  # the fewest and the most of a solution
    puzzles: int
    courts: tuple[str, ...] = (
        "garden",
        "garden",
        "hillside",
        "yard",
        "garden",
        "orchard",
        "manor",
    )  # in turn


_SLOPES = ("hillside", "orchard")
_WITH_TRAP = ("garden", "orchard", "garden", "hillside", "manor")
THEMES = (
    Theme(angled_hoop, ("off_the_leg",), (1, 1), 8, ("garden", "yard")),
    Theme(ball_by_its_peg, ("cut",), (1, 1), 9),
    Theme(ball_by_the_hoop, ("in_off",), (1, 1), 12),
    Theme(hoop_on_a_slope, ("slope",), (1, 1), 7, _SLOPES),
    Theme(ball_by_the_far_peg, ("rebound",), (1, 2), 9),
    Theme(hoops_in_line, ("double",), (2, 4), 5),
    Theme(dead_ball, ("kill",), (1, 2), 6),
    Theme(two_strokes, ("spare_stroke",), (2, 3), 12),
    Theme(ball_to_roquet, ("croquet_position", "croquet_hoop"), (2, 4), 12),
    Theme(ball_to_rush, ("rush", "send"), (2, 2), 7),
    Theme(croquet_by_the_peg, ("split",), (1, 2), 1),
    Theme(hidden_peg, ("in_off", "roquet", "off_the_leg"), (1, 3), 8),
    Theme(partner_by_its_hoop, ("cut",), (1, 1), 6),
    Theme(partners_at_one_hoop, ("drive",), (1, 2), 6),
    Theme(partner_in_the_trap, ("hoop_release", "release"), (1, 3), 7, _WITH_TRAP),
    Theme(two_rovers, ("rush", "roquet"), (2, 3), 5),
)
