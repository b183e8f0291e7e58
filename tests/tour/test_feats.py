"""Feats, and what hosts say."""

import pytest

from croquet_sim.croquet.aiming.aim import Aim
from croquet_sim.match.croquet import CroquetController
from croquet_sim.referee.findings import Kind
from croquet_sim.referee.intent import PASS, Intent, Item
from croquet_sim.tour.feats import Feat
from croquet_sim.tour.file import tour_gardens
from croquet_sim.tour.tasks import TourTask
from tests.matches import begun_at, conceded, play
from tools.bench.tour_games import stand_in_match

GARDENS = tour_gardens()
PUPPY = GARDENS["yard"].host
AT_HOOP_6 = "balls: {red: {at: [1.5, 0], next: 6}, black: {at: [3, 1.6], next: 6}}"  # which is at [2.5, 0]


def roll(match, spot, *call):
    """Send the striker towards a spot, with the strength to stop there."""
    aim = Aim.fresh(match.position).stopping_at(spot)
    return play(match, Intent(aim.angle, aim.speed, call))


def hoop(number):
    return Item("hoop", hoop=number)


def progress(match, **feat):
    return Feat(PUPPY.name, **feat).progress(match.game.strokes, "red")


@pytest.fixture
def one_hoop():
    return roll(begun_at(AT_HOOP_6, "none"), 3, hoop(6))


def test_a_count_in_one_turn_starts_again_with_the_next_turn(one_hoop):
    assert progress(roll(one_hoop, 4.2, hoop(7)), deed="hoop", times=2, in_one_turn=True) == 2
    later = roll(play(one_hoop, PASS, PASS), 4.2, hoop(7))
    assert progress(later, deed="hoop", times=2, in_one_turn=True) == 1
    assert progress(later, deed="hoop", times=2) == 2
    assert progress(later, deed="mousetrap") == 0


def test_a_mishap_starts_the_count_again_unless_the_feat_is_done(one_hoop):
    out = roll(one_hoop, 3 - 4j)
    assert progress(out, deed="hoop", times=2, without=frozenset({Kind.OUT})) == 0
    assert progress(out, deed="hoop", times=2, without=frozenset({Kind.IN_OIL})) == 1
    assert progress(out, deed="hoop", without=frozenset({Kind.OUT})) == 1


def test_a_distance_is_from_where_the_striker_lay(one_hoop):
    assert [progress(one_hoop, deed="hoop", distance=metres) for metres in (0.99, 1.01)] == [1, 0]
    roquet = roll(one_hoop, 3 + 2.2j, Item("roquet", "black"))
    assert [progress(roquet, deed="roquet", distance=metres) for metres in (1.55, 1.65)] == [1, 0]


def test_the_other_balls_strokes_do_not_count(one_hoop):
    assert Feat(PUPPY.name, "hoop").progress(one_hoop.game.strokes, "black") == 0


def does_the_feat(garden, seed):
    match = stand_in_match(garden._replace(host=PUPPY), "club", seed)  # who thinks quickly
    controller, task = CroquetController(match, background=False), TourTask(garden, "feat")
    while not (controller.is_over or task.is_done_in(controller.match)):
        controller.tick()
    return task.is_done_in(controller.match)


@pytest.mark.parametrize("garden", GARDENS.values(), ids=list(GARDENS))
def test_each_feat_is_done_in_a_whole_game_with_a_persons_hand(garden):
    assert any(does_the_feat(garden, seed) for seed in range(30))


def said(match, host=PUPPY):
    remark = host.remark_on(match.game.strokes)
    return remark and next(occasion for occasion, lines in host.says.items() if remark.text in lines)


def test_a_host_greets_and_has_the_last_word(one_hoop):
    matches = (one_hoop.rewound(0), one_hoop, conceded(one_hoop), conceded(one_hoop, "red"))
    assert list(map(said, matches)) == ["hello", None, "lost", "won"]


def test_a_host_tells_whose_luck_it_was(one_hoop):
    assert said(roll(one_hoop, 3 + 2.2j, Item("roquet", "black"))) == "impressed"
    assert said(roll(one_hoop, 3 - 4j)) == "teasing"
    assert said(roll(play(one_hoop, PASS), 3 + 4j)) == "upset"


def test_a_host_owns_up_to_the_habit():
    balls = "balls: {red: {at: [2, 1], next: 6}, black: {at: [2, 1.9], next: 6}}"
    match = begun_at(balls + "\nturn: {ball: black, may_roquet: true}", "none")
    roquet = roll(match, 2 + 0.6j, Item("roquet", "red"))
    assert (said(roquet, GARDENS["orchard"].host), said(roquet, GARDENS["garden"].host)) == (
        "habit",
        "pleased",
    )


def test_a_ball_that_is_sent_back_to_the_start_is_remarked_on_however_soon():
    match = begun_at(
        "balls: {red: {at: [3.2, 2], next: 6}, black: {at: [2, 2], next: 8, dead: true}}", "none"
    )
    out = roll(match, 3.2 + 3j)
    assert (said(out), said(roll(out, 3.6 + 2.4j, Item("touch", "red")))) == ("teasing", "pleased")


def test_a_host_does_not_chatter_or_repeat_the_last_line(one_hoop):
    match, remarks = play(one_hoop, PASS), []
    for _ in range(4):
        match = roll(match, 3 + 4j)
        remarks.append(PUPPY.remark_on(match.game.strokes))
        match = play(match, PASS)
    first, second = PUPPY.says["upset"]
    assert [remark and remark.text for remark in remarks] == [first, None, None, second]
