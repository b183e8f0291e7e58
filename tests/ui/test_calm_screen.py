"""What is on the screen while aiming, what is said at the balls, and the moments of a game."""

import pygame
import pytest

from croquet_sim.common.text import LANGUAGES, Catalogue
from croquet_sim.croquet.aiming.straying import Straying, straying
from croquet_sim.croquet.hand import HANDS, Swing
from croquet_sim.croquet.match import Player
from croquet_sim.croquet.stroke import play_stroke
from croquet_sim.referee.intent import Intent, Item
from croquet_sim.ui.kit.canvas import Canvas
from croquet_sim.ui.lawn.effects import cues_of
from croquet_sim.ui.lawn.show import StrokeShow
from croquet_sim.ui.play.aiming import Aiming
from croquet_sim.ui.play.comparison import straying_words
from croquet_sim.ui.play.moments import moment_of
from tests.ui.cards.seating import written
from tests.ui.croquet import aim_at, begin, on_screen, position, stop_at, strike

AT_HOOP = "balls: {red: {at: [1.5, 0], next: 6}, black: {at: [3, 1], next: %s}}"
DOUBLES = """
balls:
  red: {at: [1, 1], next: 6}
  black: {at: [1.2, -0.5], next: 6}
  yellow: {at: [0, 2], next: 6}
  blue: {at: [-1, 2], next: 6}
turn: {croquet: black}
"""
HOOP_6 = (Item("hoop", hoop=6),)


def covered_share(driver, monkeypatch):
    """The share of the window that lies under any box."""
    mask, box = pygame.Mask((1280, 720)), Canvas.box

    def noting(canvas, rect, *arguments, **keys):
        mask.draw(pygame.Mask(pygame.Rect(rect).size, fill=True), rect.topleft)
        box(canvas, rect, *arguments, **keys)

    monkeypatch.setattr(Canvas, "box", noting)
    driver.app.draw()
    return mask.count() / (1280 * 720)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("keys", ["", "n"], ids=["unaimed", "aimed"])
@pytest.mark.parametrize(
    "text",
    ["balls: {red: in-hand, black: in-hand}", AT_HOOP % 6, DOUBLES],
    ids=["opening", "hoop", "croquet"],
)
def test_while_aiming_panels_are_small_and_words_are_few(driver, monkeypatch, text, keys, language):
    driver.speak(language)
    begin(driver, text, hand="club", close=True, black=Player(kind="club"), blue=Player(kind="easy"))
    if keys:
        driver.key("space")
    driver.settle(step=1)
    words = [word for word in written(driver).split() if any(map(str.isalnum, word))]
    assert len(words) <= 25 and 0.05 < covered_share(driver, monkeypatch) < 0.15 and not driver.cut_short()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_details_come_when_asked_for_and_stay(driver, language):
    driver.speak(language)
    begin(driver, DOUBLES, hand="club", close=True)
    assert not driver.has("strength")
    driver.key("i")
    driver.key("space")
    driver.settle(step=1)
    assert driver.has("strength") and driver.app.settings.details_open and not driver.cut_short()


def test_the_scatter_of_a_croquet_stroke_is_of_both_balls(driver):
    area = begin(driver, DOUBLES, hand="club").area
    driver.key("space")
    driver.settle()
    preview = area.phase.guide.preview.stroke
    assert {ball: stops.mean() for ball, stops in area.phase.odds.stops.items()} == pytest.approx(
        {ball: preview.shot.end(ball) for ball in ("red", "black")}, abs=0.15
    )


@pytest.mark.parametrize(
    ("turn", "black", "said"),
    [
        ("{}", 6, "run a hoop first: no roquet"),
        ("{may_roquet: true}", 2, "cannot be hit yet: a lamb"),
        ("{may_roquet: true}", 6, "can be hit: a roquet"),
    ],
)
def test_a_ball_that_is_aimed_at_says_whether_it_may_be_hit(driver, turn, black, said):
    begin(driver, f"{AT_HOOP % black}\nturn: {turn}")
    driver.click(on_screen(driver, 3 + 1j))
    driver.move((640, 120))
    driver.settle()
    assert f"Black · {said}" in written(driver)


@pytest.mark.parametrize(
    ("agreed", "said"), [("true", "may knock itself out"), ("false", "waits until another ball")]
)
def test_the_card_of_a_mouse_says_what_holds_in_this_game(driver, agreed, said):
    begin(
        driver,
        f"balls: {{red: {{at: [-0.4, -0.4], next: 4}}, black: in-hand}}\noptions: {{self_release: {agreed}}}",
    )
    stop_at(driver, 0j)
    strike(driver)
    assert said in written(driver)


@pytest.mark.parametrize(
    ("swing", "strayed", "words"),
    [
        (Swing(0.5, 1.25 * 1.6), None, ""),  # it ran the hoop all the same
        (Swing(-4.5, 1.6), Straying("bad", "right", None, True), "well to the right"),
        (Swing(2, 1.0), Straying("bad", None, "soft", True), "much too soft"),
    ],
)
def test_an_error_is_told_only_if_it_mattered(swing, strayed, words):
    start, intent = position(AT_HOOP % 6), Intent(0, 1.6, HOOP_6)
    found = straying(play_stroke(start, intent, swing), play_stroke(start, intent), HANDS["club"])
    assert found == strayed
    assert (
        not found
        or straying_words(Catalogue("en"), found) == f"Your aim was good, but the stroke went {words}."
    )


def test_a_bad_aim_that_an_error_saves_is_luck():
    start, intent = position(AT_HOOP % 6), Intent(6, 1.6, HOOP_6)
    found = straying(play_stroke(start, intent, Swing(0, 1.6)), play_stroke(start, intent), HANDS["beginner"])
    assert (found.luck, found.line) == ("good", "right")


def hoop_strokes(count):
    """Red runs so many of hoops 6 and 7, the far peg, and hoops 8 and 9, a stroke each."""
    now, strokes = position(AT_HOOP % 6), []
    for hoop, to in ((6, 3.1), (7, 4.4), (0, 5.2), (8, 3.1), (9, 1.9))[:count]:
        way = to - now.spot("red")
        call = (Item("hoop", hoop=hoop),) if hoop else ()
        strokes.append(
            play_stroke(now, Intent(0 if way.real > 0 else 180, now.turf.speed_for(abs(way)), call))
        )
        now = strokes[-1].after
    return strokes


@pytest.mark.parametrize(
    ("count", "title", "weight", "for_another"),
    [
        (1, "Hoop 6", 1, False),
        (3, "Far peg", 2, True),
        (4, "4 in a row!", 2, True),
        (5, "5 in a row!", 3, True),
    ],
)
def test_a_moment_is_in_proportion(count, title, weight, for_another):
    strokes = hoop_strokes(count)
    own, other = (moment_of(Catalogue("en"), strokes, is_own) for is_own in (True, False))
    assert (own.title, own.weight) == (title, weight) and (other and other.weight) == (
        1 if for_another else None
    )


@pytest.mark.parametrize("is_own", [True, False])
def test_both_players_are_told_when_the_limit_revives_a_dead_ball(is_own):
    red = "{at: [3.85, 0], next: 8, dead: true, dead_turns_left: 1}"
    start = position(f"options: {{dead_ball_limit: true}}\nballs: {{red: {red}, black: {{}}}}")
    moment = moment_of(Catalogue("en"), [play_stroke(start, Intent(action="pass"))], is_own)
    assert moment[:2] == ("Alive again", "Red has been dead for three turns")


def test_a_moment_holds_nobody_up(driver):
    area = begin(driver, AT_HOOP % 6).area
    aim_at(driver, 3 + 0j)
    driver.key("space")
    driver.key("space")
    driver.tick()
    assert area.banner.moment.title == "Hoop 6" and isinstance(area.phase, Aiming)
    driver.click(on_screen(driver, 4.3 + 0j))
    assert area.phase.aim.speed


def test_a_hoop_chimes_as_the_ball_passes_and_the_roll_dies_away():
    (stroke,) = hoop_strokes(1)
    cues = cues_of(stroke)
    (chime,) = (cue for cue in cues if cue.sound == "point")
    assert stroke.shot.positions(chime.time)["red"] == pytest.approx(2.5, abs=0.01)
    rolls = [cue.level for cue in cues if cue.sound == "roll"]
    assert len(rolls) > 5 and rolls == sorted(rolls, reverse=True)


def test_a_ball_turns_as_far_as_it_rolls():
    """It goes 1.6 m, which is five turns of a ball 10 cm across."""
    show = StrokeShow(hoop_strokes(1)[0])
    show.time = show.rolled - 0.001
    assert show.rolls()["red"] == pytest.approx(5 * 6.283, abs=0.05)


@pytest.mark.parametrize(
    ("court", "focused", "drifts"),
    [("hillside", True, True), ("hillside", False, False), ("garden", True, False)],
)
def test_at_rest_only_the_specks_on_a_slope_move_and_only_with_the_focus(
    driver, monkeypatch, court, focused, drifts
):
    driver.app.has_focus = lambda: focused
    begin(driver, f"{AT_HOOP % 6}\ncourt: {court}", close=True)
    driver.settle()
    draws = []
    monkeypatch.setattr(driver.app, "draw", lambda draw=driver.app.draw: draws.append(draw()))
    for _ in range(60):
        driver.tick(1 / 60)
    assert (5 < len(draws) < 13) if drifts else not draws
