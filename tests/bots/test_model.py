"""The shipped chance of winning, where a player would have no doubt of the answer."""

from random import Random

import pytest

from croquet_sim import Game
from croquet_sim.bots.model import forecast, win_chance
from croquet_sim.bots.position_batch import PositionBatch
from croquet_sim.bots.route_plans import stances
from croquet_sim.croquet.hand import HANDS, OFFERED_HANDS
from croquet_sim.referee.position import ORDER, Ball, RuleOptions, Turn, opening_position
from tests.bots.lawns import COURTS, FINISHED, ROVER, lawn
from tests.referee.wild import wild_position


def chance(position, red="club", black=None, team="red"):
    return win_chance(position, dict(zip(ORDER, [HANDS[red], HANDS[black or red]] * 2, strict=True)), team)


def before_its_point(position, ball, made):
    return position.with_ball(ball, Ball(stances(position.court, position.route(ball).points[made])[0], made))


@pytest.mark.parametrize("hand", OFFERED_HANDS)
@pytest.mark.parametrize("balls", [2, 4])
def test_the_start_is_about_even(hand, balls):
    assert 0.45 < Game({"balls": {ball: {} for ball in ORDER[:balls]}}, hand=hand).win_chance() < 0.62


@pytest.mark.parametrize("court", ["yard", "no mousetrap", "big balls"])
def test_the_start_is_about_even_on_other_courts(court):
    assert 0.4 < chance(opening_position(COURTS[court])) < 0.65


def test_a_finished_game_is_won_or_lost():
    over = lawn(red=(None, FINISHED), black=(2j, 4))._replace(turn=None, winner="red")
    assert (chance(over), chance(over, team="black")) == (1, 0)


@pytest.mark.parametrize("hand", ["beginner", "club", "expert"])
@pytest.mark.parametrize("turn", ["red", "black"])
def test_a_lead_is_better_than_a_deficit(hand, turn):
    """Leads differ by several hoops, since one more may only expose a ball to a roquet.

    An errorless hand goes round in a turn or two, so that even three hoops are worth less than that.
    """
    chances = [
        chance(before_its_point(before_its_point(lawn(Turn(turn)), "red", red), "black", black), hand)
        for red, black in ((1, 12), (1, 4), (4, 1), (12, 1))
    ]
    assert chances == sorted(chances) and chances[0] < 0.5 < chances[-1]


def test_in_doubles_each_ball_counts():
    start = lawn(black=(2 + 2j, 4), blue=(-2 + 2j, 9), red=(-2 - 2j, 4), yellow=(None, 0))
    chances = [chance(before_its_point(start, "yellow", made)) for made in (1, 9, 14)]
    assert chances == sorted(chances)


def test_the_steadier_hand_is_the_favourite():
    chances = [chance(lawn(), red, "club") for red in ("beginner", "club", "expert", "none")]
    assert chances == sorted(chances) and chances[0] < 0.3 and chances[2] > 0.7


@pytest.mark.parametrize("hand", HANDS)
def test_a_rover_by_its_peg_has_all_but_won(hand):
    assert chance(lawn(red=(-4.7 + 0.2j, ROVER), black=(1 + 2j, 9)), hand) > 0.95


def test_a_mouse_is_better_off_if_it_may_free_itself():
    balls = {"red": (0j, 11), "black": (0.8 - 1.3j, 12), "turn": Turn("black")}
    assert chance(lawn(**balls)) < chance(lawn(options=RuleOptions(self_release=True), **balls))


def test_it_is_worse_to_lie_by_a_dead_ball():
    def with_black_at(at):
        return chance(lawn(Turn("black"), red=(-3.2 + 1.2j, 13), black=(at, 8, True)))

    assert with_black_at(-3.9 + 1.4j) < with_black_at(3.9 - 1.4j) - 0.1


def test_the_colours_and_the_ends_change_nothing():
    ours = lawn(red=(1 + 1j, 4), black=(-2 + 0.5j, 9))
    swapped = lawn(Turn("black"), black=(-1 - 1j, 4), red=(2 - 0.5j, 9))
    turned = lawn(red=(-1 - 1j, 4), black=(2 - 0.5j, 9))._replace(red_home="east")
    assert chance(ours) == pytest.approx(1 - chance(swapped)) == pytest.approx(chance(turned))


@pytest.mark.filterwarnings("error")
def test_any_position_has_a_chance_and_the_two_sides_add_up():
    dice = Random(1)
    for _ in range(150):
        position = wild_position(dice)
        hands = {ball: HANDS[dice.choice(list(HANDS))] for ball in position.balls}
        red, black = (win_chance(position, hands, team) for team in ("red", "black"))
        assert 0 <= red <= 1 and red + black == pytest.approx(1)


def test_a_batch_gives_each_position_its_own_chance():
    positions = [lawn(), lawn(Turn("black"), red=(1j, 6)), lawn(red=(2j, 2), black=(0j, 3))]
    together = forecast(PositionBatch.of(positions), dict.fromkeys(ORDER, HANDS["club"]), "red").chance
    assert together == pytest.approx([chance(each) for each in positions], abs=1e-5)
