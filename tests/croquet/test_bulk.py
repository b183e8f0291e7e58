"""Outcomes in bulk are held to the referee, who is asked about each stroke by itself."""

import cmath
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from croquet_sim.croquet.bulk.rulings import try_swings
from croquet_sim.croquet.bulk.swing_batch import Swings
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.hand import Swing
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.physics.plane import bearing, heading
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.intent import Intent, Item
from croquet_sim.referee.position import HOUSE_RULES, Ball, RuleOptions, Turn, opening_position
from croquet_sim.referee.refusals import refusal
from tools.bench.engine_agreement import TARGETS, aimed_stroke


def position(turn=None, options=None, **balls):
    start = opening_position(standard_court(), 4 if len(balls) > 2 else 2, options)
    placed = {name: Ball(*ball) for name, ball in balls.items()}
    return start._replace(balls={**start.balls, **placed}, turn=turn or Turn("red"))


def fan(start, angle, spread, speeds, count=60, intent=None, **more):
    rng = np.random.default_rng(1)
    angles = angle + rng.uniform(-spread, spread, count)
    return Swings(start, intent or Intent(), angles, rng.uniform(*speeds, count), **more)


def hoop(number):
    return (Item("hoop", hoop=number),)


def assert_as_refereed(swings, outcomes, calls, which=None):
    for index, (angle, speed) in enumerate(zip(swings.angles, swings.speeds, strict=True)):
        intent = swings.intent_of(index)._replace(call=calls[0 if which is None else which[index]])
        placing = 0.0 if swings.placings is None else float(swings.placings[index])
        wanted = play_stroke(swings.position, intent, Swing(float(angle), float(speed), placing)).ruling
        got = outcomes.ruling(index)
        assert got.findings == wanted.findings
        assert got.position._replace(balls={}) == wanted.position._replace(balls={})
        for column, (name, ball) in enumerate(wanted.position.balls.items()):
            at = None if ball.at is None else pytest.approx(ball.at, abs=1e-3)
            assert tuple(got.position.balls[name]) == (at, *ball[1:])
            assert cmath.isnan(outcomes.spots[index, column]) == (ball.at is None)


CROQUET = position(
    Turn("red", 2, croquet="black", may_foot=True),
    red=(-3 + 1j, 5),
    black=(2.2 + 0.02j, 5),
    yellow=(2.3 + 0.3j, 5),
)
ROUND_BLACK = 2.2 + 0.02j - 0.1 * np.exp(1j * np.linspace(-0.8, 0.8, 60))
AT_HOOP = position(red=(-3.1 + 0.05j, 1), black=(-1.9 + 0j, 1))
CROWD = position(
    red=(-0.4 - 0.4j, 3), black=(0.02 + 0.01j, 3), yellow=(0.3 + 0.25j, 3), blue=(-0.1 + 0.3j, 3)
)
HOUSE = RuleOptions(**dict.fromkeys(HOUSE_RULES, True))
ARMED = Turn("red", may_roquet=True)
FANS = {
    "hoop": (fan(AT_HOOP, -5, 8, (1, 3)), hoop(2), {Kind.HOOP_CALLED, Kind.CALL_UNMET, Kind.IN_OIL}),
    "uprooting": (fan(AT_HOOP, 0, 3, (6.3, 8)), hoop(2), {Kind.UPROOTED, Kind.OUT}),
    "opening": (
        fan(position(), 0, 6, (1.2, 3), places=-4.7 + 1j * np.linspace(-0.1, 0.1, 60)),
        hoop(1),
        {Kind.HOOP_CALLED, Kind.OPENING_FAILED},
    ),
    "crowded mousetrap": (
        fan(CROWD, 45, 8, (1, 4)),
        (Item("release", "black"),),
        {Kind.MOUSE_FREED_THROUGH, Kind.MOUSE, Kind.PUT_BACK},
    ),
    "on the spot of a ball that goes back": (
        fan(position(red=(-3 + 1j, 1), black=(-2.7 + 1j, 1), yellow=(-2.66 + 1.14j, 1)), 0, 15, (0.7, 1.5)),
        (),
        {Kind.MOVED_ASIDE, Kind.PUT_BACK},
    ),
    "a queue at the mousetrap": (
        fan(
            position(
                red=(-0.45 - 0.45j, 3),
                black=(-0.25 - 0.24j, 3),
                yellow=(-0.13 - 0.15j, 3),
                blue=(-0.3 - 0.1j, 3),
            ),
            45,
            15,
            (0.6, 2.5),
            120,
        ),
        (),
        {Kind.MOVED_ASIDE},
    ),
    "out beside a ball": (
        fan(position(red=(2j, 1), black=(0.2 + 2.3j, 1)), 85, 25, (1, 3)),
        (),
        {Kind.OUT, Kind.NOTHING},
    ),
    "roquet": (
        fan(position(Turn("red", may_roquet=True), red=(2 + 1j, 5), black=(3.5 + 2j, 5)), 33.7, 6, (1.5, 5)),
        (Item("roquet", "black"),),
        {Kind.ROQUET, Kind.ROQUET_MISSED, Kind.OUT},
    ),
    "free croquet": (
        fan(CROQUET, 0, 130, (0.5, 3), intent=Intent(croquet="free"), places=ROUND_BLACK),
        (),
        {Kind.FREE_STROKE, Kind.FREE_STROKE_UNMOVED, Kind.OTHER_BALL},
    ),
    "foot croquet": (
        fan(CROQUET, 0, 5, (1, 8), intent=Intent(croquet="foot"), places=ROUND_BLACK),
        (),
        {Kind.FOOT_STROKE, Kind.FOOT_SLIPPED},
    ),
    "mallet fouls": (
        fan(position(red=(1j, 1), black=(0.11 + 1j, 1)), 0, 180, (1, 2)),
        (),
        {Kind.PUSH, Kind.OTHER_BALL, Kind.NOTHING},
    ),
    "a foul is judged on the aim": (
        fan(position(red=(1j, 1), black=(0.11 + 1j, 1)), 45, 5, (1, 2), aims=np.full(60, 44.0)),
        (),
        {Kind.PUSH},
    ),
    "out of oil": (
        fan(position(red=(-2.51 + 0j, 1)), 0, 180, (0.1, 1.5)),
        (),
        {Kind.OUT_OF_OIL, Kind.LEFT_OIL_FORWARD, Kind.IN_OIL},
    ),
    "far peg, calls off": (
        fan(position(options=RuleOptions(calls=False), red=(3.3 + 0j, 6)), 0, 3, (1.5, 4)),
        (),
        {Kind.HOOP_RUN, Kind.FAR_PEG},
    ),
    "uncalled staking": (
        fan(position(None, HOUSE, red=(-1j + 5, 5), black=(5 - 0.4j, 5)), 90, 3, (1, 3)),
        (),
        {Kind.STAKED, Kind.PUT_BACK},
    ),
    "a dead ball kills its partner": (
        fan(position(None, HOUSE, red=(4 + 1j, 8, True), black=(2j, 1), yellow=(3 + 1j, 5)), 180, 9, (1, 3)),
        (),
        {Kind.KILLED, Kind.NOTHING},
    ),
    "croquet may miss": (
        fan(
            CROQUET._replace(options=HOUSE), 0, 130, (0.5, 3), 60, Intent(croquet="free"), places=ROUND_BLACK
        ),
        (),
        {Kind.FREE_STROKE, Kind.FREE_STROKE_UNMOVED, Kind.STROKES_LEFT},
    ),
    "a hoop after a roquet": (
        fan(position(ARMED, HOUSE, red=(1.2 + 0j, 5), black=(2.2 + 0.097j, 5)), 0.5, 1, (1.5, 3)),
        (Item("roquet", "black"),),
        {Kind.ROQUET, Kind.HOOP_AFTER_ROQUET, Kind.ROQUET_MISSED},
    ),
    "refused call": (fan(AT_HOOP, 0, 5, (1, 3), 5), hoop(5), {Kind.HOOP_NOT_DUE}),
}


@pytest.mark.parametrize("name", FANS)
def test_each_stroke_gets_the_ruling_that_the_referee_gives_it_alone(name):
    swings, call, kinds = FANS[name]
    outcomes = try_swings(swings)[0].judge(call)
    assert_as_refereed(swings, outcomes, [call])
    assert kinds <= {finding.kind for ruling in outcomes.rulings for finding in ruling.findings}


def croquet_from(black, mallet_faults=True, **others):
    turn = Turn("red", 2, croquet="black", may_foot=True)
    return position(
        turn, RuleOptions(mallet_faults=mallet_faults), red=(-3 + 1j, 1), black=(black, 5), **others
    )


def pair(start, one, other, call=(), croquet=None):
    """Each stroke is an angle, a speed and, in a croquet stroke, a place.

    Both are played twice, since what one stroke holds must not hide anything in the next.
    """
    columns = map(np.array, zip(one, other, one, other, strict=True))
    return Swings(start, Intent(croquet=croquet), *columns), call


ROQUET = (Item("roquet", "black"),)
MAY_ROQUET = Turn("red", may_roquet=True)
CALLS_OFF = RuleOptions(calls=False)
BESIDE_HOOP, IN_THE_OPEN = -2.5 + 0.13j, 2.2 + 1j
GLANCE_OFF_YELLOW = croquet_from(IN_THE_OPEN, mallet_faults=False, yellow=(IN_THE_OPEN - 0.17 + 0.075j, 5))
# In each pair, one mark of the grouping is all that tells the two strokes apart.
PAIRS = {
    "the order of events": pair(
        position(red=(-3 + 1j, 5), black=(-2.5 + 1.07j, 5), yellow=(-2.5 + 0.93j, 5)),
        (0.3, 1.84),
        (-2.2, 2.49),
        (Item("touch", "black"), Item("touch", "yellow")),
    ),
    "which ball an event befell": pair(
        position(MAY_ROQUET, red=(2 + 1j, 5), black=(3.5 + 2j, 5)), (31.5, 4.54), (34.3, 4.96), ROQUET
    ),
    "what the ball met": pair(CROWD, (47.8, 3.72), (48.0, 3.8), (Item("release", "black"),)),
    "the way through a hoop": pair(
        croquet_from(BESIDE_HOOP, mallet_faults=False),
        (-25, 1.5, BESIDE_HOOP + 0.1 * heading(-125)),
        (-155, 1.5, BESIDE_HOOP + 0.1 * heading(-55)),
        croquet="free",
    ),
    "the hoop that a ball stops in": pair(AT_HOOP, (-10.4, 1.34), (-7.9, 1.18), hoop(2)),
    "a ball in the way of one that goes back": pair(AT_HOOP, (-4.8, 1.85), (-4.2, 1.72), hoop(2)),
    "a leg before the ball": pair(
        position(MAY_ROQUET, red=(-3 + 0.15j, 5), black=(-2 + 0.25j, 5)), (9.0, 1.54), (-2.7, 1.82), ROQUET
    ),
    "uprooting": pair(AT_HOOP, (0.1, 7.02), (-0.4, 6.84), hoop(2)),
    "slipping": pair(
        croquet_from(IN_THE_OPEN), (0, 5.9, IN_THE_OPEN - 0.1), (0, 6.1, IN_THE_OPEN - 0.1), croquet="foot"
    ),
    "a croqueted ball that is unmoved until it is hit": pair(
        GLANCE_OFF_YELLOW,
        (89, 1, IN_THE_OPEN - 0.1),
        (91, 1, IN_THE_OPEN - 0.1),
        (Item("touch", "black"), Item("touch", "yellow")),
        croquet="free",
    ),
    "the hoop of the placing": pair(
        croquet_from(-2.42 + 0j, mallet_faults=False),
        (80, 0.6, -2.42 - 0.1 * heading(80)),
        (-10, 0.6, -2.42 - 0.1 * heading(-10)),
        croquet="foot",
    ),
    "a foul of the mallet": pair(position(red=(1j, 1), black=(0.11 + 1j, 1)), (155, 1), (-121, 1)),
    "a foul of the same aim from another place": pair(
        croquet_from(IN_THE_OPEN), (90, 1, IN_THE_OPEN - 0.1j), (90, 1, IN_THE_OPEN + 0.1j), croquet="foot"
    ),
    "a second contact, after the far peg": pair(
        position(red=(4.6 - 0.01j, 7), black=(4.92 + 0.15j, 5)), (12.3, 1.89), (19.0, 1.56)
    ),
    "a second contact, which is the chain": pair(
        position(
            None,
            RuleOptions(mallet_faults=False),
            red=(3.83 + 0.18j, 7),
            black=(3.73 + 0.02j, 7),
            yellow=(3.87 + 0.04j, 3),
            blue=(3.62 - 0.08j, 15),
        ),
        (-85.5, 0.9),
        (-94.2, 0.74),
        (Item("chain", "black", "red"),),
    ),
    "a called ball that is run into": pair(
        position(red=(-4.37 - 0.9j, 8, True), black=(-4.86 + 0.03j, 7), yellow=(-4.97 + 0.15j, 8, True)),
        (123.7, 1.97),
        (122.0, 2.85),
        (Item("oil", "yellow"),),
    ),
    "a called ball that runs into another": pair(
        position(red=(-1.77 - 0.29j, 15), black=(-1.16 - 1.02j, 5), yellow=(-1.26 - 1.07j, 14)),
        (-54.5, 5.73),
        (-55.5, 4.11),
        (Item("chain", "black", "red"),),
    ),
    "the last ball of a chain goes out": pair(
        croquet_from(2j, yellow=(2.2j, 5)),
        (90, 0.8, 1.9j),
        (90, 4, 1.9j),
        (Item("chain", "black", "yellow"),),
        croquet="foot",
    ),
    "the home peg of a ball that goes back": pair(
        position(red=(4.76 - 1.02j, 12), black=(5.11 - 0.11j, 7)), (63.6, 5.82), (65.1, 5.78), hoop(12)
    ),
    "an uncalled mouse goes out": pair(
        position(red=(0.84 - 0.58j, 15), black=(0.01j, 3)), (145.6, 2.24), (145.3, 6.56)
    ),
    "an uncalled dead ball kills": pair(
        position(
            red=(-3 + 2j, 5), black=(-2.71 + 2.05j, 5), yellow=(-2.69 + 1.95j, 8, True), blue=(-2.53 + 2j, 5)
        ),
        (7.0, 1.63),
        (6.6, 3.77),
    ),
    "a hoop before an uncalled staking": pair(
        position(None, HOUSE, red=(2.6 + 0.25j, 5), black=(2.9 + 0.2j, 14)), (-12.2, 4.35), (-8.4, 3.95)
    ),
    "a drive, with calls off": pair(
        position(
            None, CALLS_OFF, red=(-0.29 - 1.35j, 15), black=(-0.22 + 0.2j, 8, True), yellow=(-0.13 - 0.21j, 3)
        ),
        (84.6, 2.48),
        (84.1, 2.43),
    ),
    "a leg before the ball, with calls off": pair(
        position(MAY_ROQUET, CALLS_OFF, red=(-3 + 0.15j, 5), black=(-2 + 0.25j, 5)), (9.0, 1.54), (-2.7, 1.82)
    ),
    "the hoop that a ball is moved aside into": pair(
        position(red=(-1.24 + 1.25j, 7), black=(-1.42 + 1.24j, 5)), (-187.5, 0.68), (-176.5, 0.68)
    ),
    "the hoop that a ball is brought into": pair(
        position(red=(1.4 + 1.3j, 1))._replace(court=replace(standard_court(), width=2.9)), (135, 2), (90, 2)
    ),
}


@pytest.mark.parametrize("difference", PAIRS)
def test_strokes_that_differ_in_one_thing_that_matters_are_judged_apart(difference):
    swings, call = PAIRS[difference]
    outcomes = try_swings(swings)[0].judge(call)
    assert_as_refereed(swings, outcomes, [call])
    assert outcomes.ruling(0).findings != outcomes.ruling(1).findings


def test_an_error_of_placing_may_put_the_striker_in_a_hoop():
    black = -2.357 + 0j  # the hoop's oil ends 4.6 cm from its plane, at x = -2.5
    intent = Intent(croquet="foot", place=black - 0.1 * heading(14))
    start = croquet_from(black, mallet_faults=False)
    swings = Swings(start, intent, np.full(2, 14.0), np.full(2, 0.5), placings=np.array([-4.0, 4.0]))
    outcomes = try_swings(swings)[0].judge()
    assert_as_refereed(swings, outcomes, [()])
    assert [outcomes.ruling(stroke).has(Kind.IN_OIL) for stroke in (0, 1)] == [True, False]


def test_an_example_that_rebounds_to_its_own_spot_does_not_hide_that_it_was_put_back():
    black = -5 + 0.085j  # 2 cm from the peg, and red cuts it straight at it
    red = black + 0.1j + 0.3 + 0.1j
    start, angle = position(red=(red, 5), black=(black, 5)), bearing(black + 0.1j - red)

    def swings(*speeds):
        return Swings(start, Intent(), np.full(len(speeds), angle), np.array(speeds))

    soft, hard = 2.0, 4.0
    for _ in range(6):  # the speed at which black comes back exactly
        speeds = np.linspace(soft, hard, 100)
        first = (try_swings(swings(*speeds))[0].rest[:, 1].imag > black.imag).argmax()
        soft, hard = speeds[first - 1 : first + 1]
    both = swings(soft, soft - 0.1)
    (trials,) = try_swings(both)
    assert abs(trials.rest[0, 1] - black) < 1e-10 and abs(trials.rest[1, 1] - black) > 0.002
    assert_as_refereed(both, trials.judge(), [()])


def test_an_example_that_is_brought_in_to_its_own_spot_does_not_mislead_its_group():
    swings = Swings(position(red=(2.3j, 1)), Intent(), np.array([90.0, 45.0]), np.array([2.0, 2.0]))
    assert try_swings(swings)[0].judge().spots[:, 0] == pytest.approx([2.3j, 0.2 + 2.3j], abs=1e-6)


def test_the_referee_is_asked_about_far_fewer_strokes_than_were_played():
    assert len(try_swings(fan(AT_HOOP, -5, 3, (1, 3), 2000))[0].judge(hoop(2)).rulings) < 100


def test_each_stroke_may_have_its_own_call():
    swings, calls, which = fan(AT_HOOP, -5, 8, (1, 3)), [(), hoop(2), hoop(5)], np.arange(60) % 3
    assert_as_refereed(swings, try_swings(swings)[0].judge_each(calls, which), calls, which)


def test_singles_doubles_and_an_empty_set_of_swings_share_a_batch(monkeypatch):
    monkeypatch.setattr("croquet_sim.physics.batch.integrator.CHUNK", 25)
    several = [fan(AT_HOOP, -5, 8, (1, 3), 20), fan(CROWD, 0, 1, (1, 2), 0), fan(CROWD, 45, 8, (1, 4), 20)]
    for swings, trials in zip(several, try_swings(*several), strict=True):
        assert trials.rest.shape == (len(swings.angles), len(swings.position.balls))
        assert_as_refereed(swings, trials.judge(), [()])


def test_positions_on_different_lawns_cannot_share_a_batch():
    with pytest.raises(ValueError, match="share a court and a lawn speed"):
        try_swings(fan(AT_HOOP, 0, 1, (1, 2)), fan(AT_HOOP._replace(plummers=10), 0, 1, (1, 2)))


def random_swings(rng, count):
    """Any stage of a game, among balls that lie close together."""
    start, intent = aimed_stroke(standard_court(), rng.choice(TARGETS), rng)
    balls = {}
    for name, ball in start.balls.items():
        made = rng.choice([ball.made, ball.made, 7, 8, 15])
        balls[name] = Ball(ball.at, made, dead=made == 8)
    house = {rule: rng.random() < 0.4 for rule in HOUSE_RULES}
    start = start._replace(balls=balls, options=RuleOptions(calls=rng.random() < 0.7, **house))
    others = ("black", "yellow", "blue")
    items = [Item(kind, ball) for kind in ("touch", "drive", "oil", "roquet", "stake") for ball in others]
    items += [Item("chain", "black", "yellow"), Item("chain", "black", "blue")]
    call = rng.choice([intent.call, tuple(rng.sample(items, rng.randint(1, 2)))])
    swings = fan(start, intent.angle, rng.choice([2, 6]), (0.5, rng.choice([2, 8])), count)
    return swings, () if refusal(start, intent._replace(call=call)) else call


@pytest.mark.parametrize("seed", range(12))
def test_random_positions_and_calls_are_judged_as_the_referee_judges_them(seed):
    swings, call = random_swings(Random(seed), 40)
    assert_as_refereed(swings, try_swings(swings)[0].judge(call), [call])
