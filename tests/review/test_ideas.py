"""Each idea is given in a position where it is true, and withheld in one where it is not."""

import pytest

from croquet_sim.common.text import LANGUAGES, Catalogue
from croquet_sim.croquet.hand import HANDS
from croquet_sim.physics.plane import bearing
from croquet_sim.referee.intent import Intent, Item
from croquet_sim.referee.stance import croquet_spot
from croquet_sim.review import flaws, merits
from croquet_sim.review.ideas import times
from croquet_sim.review.trials import TriedStroke
from tests.matches import begun_at

HAND, SIX = HANDS["expert"], (Item("hoop", hoop=6),)  # Red's hoop 6 is at 2.5 m east, and Black's as far west


def lawn(red, black="[-2, -1.5], next: 6", rest="", others=""):
    balls = f"red: {{at: {red}}}, black: {{at: {black}}}{others}"
    return begun_at(f"balls: {{{balls}}}\n{rest}").position


def roll(position, spot, call=(), hand=HAND):
    """Red's stroke that would stop on this spot of an empty, level lawn."""
    way = spot - position.spot("red")
    intent = Intent(bearing(way), position.turf.speed_for(abs(way)), call)
    return TriedStroke(position, intent, dict.fromkeys(position.balls, hand), hand)


def send(position, ball, spot):
    """Red's croquet from under the foot, which sends a ball to this spot."""
    way = spot - position.spot(ball)
    place = croquet_spot(position, ball, way)
    intent = Intent(bearing(way), position.turf.speed_for(abs(way)), (), place, "foot")
    return TriedStroke(position, intent, dict.fromkeys(position.balls, HAND), HAND)


def named(idea):
    """The idea's name, once it has been put into every language."""
    for say in map(Catalogue, LANGUAGES) if idea else ():
        said = [say(f"ideas.{idea.name}.title"), say.words(idea.text)]
        assert "{" not in "".join(
            said + ([say.words(idea.demonstration.label)] if idea.demonstration else [])
        )
    return idea and idea.name


AT_HOOP, AWAY = lawn("[2, 0], next: 6"), 2.4 + 1j
BESIDE_HOOP = lawn("[2.3, 0.6], next: 6")
SUDDEN_DEATH = "[4.7, 0], next: home-peg"


def test_a_hoop_with_no_call():
    called, uncalled = roll(AT_HOOP, 3.2, SIX), roll(AT_HOOP, 3.2)
    assert named(flaws.flaw(uncalled, called)) == "forgot-the-call"
    assert flaws.forgot_the_call(roll(AT_HOOP, AWAY), called) is None


def test_a_hoop_that_was_there_and_the_turn_that_went_with_it():
    hoop, away = roll(AT_HOOP, 3.2, SIX), roll(AT_HOOP, AWAY)
    idea = flaws.flaw(away, hoop)
    assert named(idea) == "missed-point" and (idea.values["own"], idea.values["better"]) == (
        times(0),
        times(1),
    )
    assert named(flaws.ends_the_turn(away, hoop)) == "ends-the-turn"
    assert flaws.misses_a_gain(hoop, away) is None and flaws.ends_the_turn(hoop, away) is None


def test_two_strokes_that_differ_by_a_hair_have_no_idea():
    assert flaws.flaw(roll(AT_HOOP, 3.2, SIX), roll(AT_HOOP, 3.22, SIX)) is None


def test_a_ball_that_stops_in_the_hoop():
    near = lawn("[2.3, 0], next: 6")
    through = roll(near, 3.2, SIX)
    assert named(flaws.flaw(roll(near, 2.5, SIX), through)) == "into-oil"
    assert flaws.suffers_harm(roll(near, 3, SIX), through) is None


def test_the_right_call_badly_aimed():
    true = roll(AT_HOOP, 3.2, SIX)
    assert named(flaws.off_line(roll(AT_HOOP, 3.2 + 0.25j, SIX), true)) == "off-line"
    assert flaws.off_line(roll(AT_HOOP, 3.2 + 0.01j, SIX), true) is None


@pytest.mark.parametrize(("black", "idea"), [("next: 8, dead: true", "left-in-reach"), ("next: 8", None)])
def test_only_a_dead_ball_reaches_one_that_stops_beside_it(black, idea):
    position = lawn("[2, 1.8], next: 6", f"[4, 2], {black}")
    found = flaws.left_in_reach(roll(position, 3.4 + 2j), roll(position, -4.5 + 2j))
    assert named(found) == idea
    if found:
        assert found.demonstration.strokes[-1].after.status("red") == "in-hand"


def test_a_ball_beyond_the_opponents_hoop_is_in_reach_of_the_hoop_and_a_roquet():
    position = lawn("[-3, 1.8], next: 6", "[-2.2, 0], next: 6")
    found = flaws.left_in_reach(roll(position, -3.6 + 1j), roll(position, 5 + 2j))
    assert named(found) == "left-in-reach" and len(found.demonstration.strokes) == 2
    assert found.demonstration.strokes[1].after.due.croquet == "red"


@pytest.mark.parametrize(("red", "is_a_gamble"), [("[-1.5, 2]", True), ("[-4.5, 0.3]", False)])
def test_only_a_long_shot_at_the_peg_is_a_risk(red, is_a_gamble):
    """A club hand hits the peg from 4 m a little under half the time."""
    position, club = lawn(f"{red}, next: home-peg", SUDDEN_DEATH), HANDS["club"]
    shot = roll(position, -5 + (-5 - position.spot("red")) * 0.4, hand=club)
    quiet = roll(position, position.spot("red") + 0.3j, hand=club)
    assert named(flaws.too_risky(shot, quiet)) == ("too-risky" if is_a_gamble else None)
    assert named(merits.worth_the_risk(shot, quiet)) == ("worth-the-risk" if is_a_gamble else None)


def test_a_gamble_is_not_worth_it_when_there_is_a_sure_win():
    position = lawn("[-4.5, 0.3], next: home-peg", SUDDEN_DEATH)
    sure = roll(position, -5.5 - 0.3j)
    edge = TriedStroke(position, sure.intent._replace(angle=sure.intent.angle + 6.4), sure.hands, HAND)
    assert 0.2 < edge.share_made < 0.65 and merits.worth_the_risk(edge, sure) is None


@pytest.mark.parametrize(("black", "ideas"), [(6, ["no-roquet-set-up", "set-up-roquet"]), (2, [None, None])])
def test_a_roquet_needs_a_handles_room_and_a_ball_that_is_no_lamb(black, ideas):
    position = lawn("[2.2, 0], next: 6", f"[3.6, 0.6], next: {black}")
    too_near, short = roll(position, 3.3, SIX), roll(position, 2.75, SIX)
    found = flaws.no_roquet_set_up(too_near, short), merits.set_up_roquet(short.errorless, short)
    assert list(map(named, found)) == ideas


@pytest.mark.parametrize(("black", "idea"), [("[1.83, 0]", "hampered-mallet"), ("[1.5, 0]", None)])
def test_a_ball_behind_leaves_no_room_for_the_mallet(black, idea):
    position = lawn("[2, 0.25], next: 6", f"{black}, next: 2")
    assert named(flaws.hampered_mallet(roll(position, 2), roll(position, 2.25))) == idea


def test_behind_the_hoop_is_the_wrong_side_and_beside_it_is_only_out_of_position():
    behind, beside, before = (roll(BESIDE_HOOP, spot) for spot in (2.9 + 0.3j, 2.3 + 1.2j, 2.1))
    assert named(flaws.flaw(behind, before)) == "wrong-side"
    assert named(flaws.flaw(beside, before)) == "out-of-position"
    assert flaws.out_of_position(before, beside) is None
    assert named(merits.took_position(before.errorless, before)) == "took-position"
    assert merits.took_position(beside.errorless, beside) is None


def test_a_ball_between_an_opponent_and_its_hoop():
    position = lawn("[-2.25, 0.3], next: 2", "[-1.9, 0], next: 6")
    block, aside, further = (roll(position, -2.25 + side) for side in (0, 1j, 1.3j))
    assert named(flaws.hoop_left_open(aside, block)) == "hoop-left-open"
    assert named(merits.merit(block.errorless, block)) == "blocked-hoop"
    assert (
        flaws.hoop_left_open(aside, further) is None and merits.blocked_hoop(aside.errorless, aside) is None
    )


def test_croquet_that_sends_an_opponent_to_its_hoop():
    position = lawn(
        "[-1, 1], next: 6", "[-1.8, 0.4], next: 6", "turn: {ball: red, croquet: black, may_foot: true}"
    )
    to_hoop, away = (send(position, "black", spot) for spot in (-2.1, -2.5 + 2j))
    assert named(flaws.hoop_left_open(to_hoop, away)) == "gave-a-point"
    assert flaws.hoop_left_open(away, to_hoop) is None


def test_croquet_that_leaves_the_partner_far_from_its_hoop():
    others = ", yellow: {at: [1.8, 0.4], next: 6}, blue: {at: [-3, 2], next: 6}"
    position = lawn(
        "[1, 2], next: 6", rest="turn: {ball: red, croquet: yellow, may_foot: true}", others=others
    )
    to_hoop, away = (send(position, "yellow", spot) for spot in (2.1, 2.5 + 2j))
    assert named(flaws.partner_not_helped(away, to_hoop)) == "partner-not-helped"
    assert flaws.partner_not_helped(to_hoop, away) is None


def on_hillside(back):
    """Red lies on the line of its hoop, and the ground falls across that line."""
    hoop = lawn("[0, 2], next: 6", rest="court: hillside").next_point("red")
    at = hoop.at - back * hoop.heading
    return lawn(f"[{at.real}, {at.imag}], next: 6", rest="court: hillside"), hoop.at + 0.4 * hoop.heading


def test_a_slow_straight_stroke_across_a_slope_misreads_it_and_a_firm_short_one_does_not():
    position, past = on_hillside(1.2)
    straight = roll(position, past, SIX)
    assert named(flaws.misread_the_slope(straight, straight)) == "misread-the-slope"
    position, past = on_hillside(0.25)
    firm = roll(position, past + 1, SIX)
    assert flaws.misread_the_slope(firm, firm) is None and merits.read_the_slope(firm.errorless, firm) is None
    assert named(merits.merit(firm.errorless, firm)) == "point"


def test_aiming_uphill_reads_the_slope():
    position, past = on_hillside(1.2)
    best = max((roll(position, past + 0.04j * step, SIX) for step in range(1, 7)), key=lambda t: t.share_made)
    assert named(merits.read_the_slope(best.errorless, best)) == "read-the-slope"


def test_a_stroke_that_gained_nothing_has_no_merit():
    away = roll(AT_HOOP, AWAY)
    assert merits.merit(away.errorless, away) is None
