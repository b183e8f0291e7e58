"""Every screen's text fits, in both languages."""

import pytest

from croquet_sim.common.text import LANGUAGES, messages
from croquet_sim.croquet.hazards import FOULS, LOSSES, STICKING
from croquet_sim.referee.findings import LAST_PARAGRAPH, Finding, Ruling
from croquet_sim.referee.intent import PASS
from croquet_sim.ui.kit import fonts
from croquet_sim.ui.lawn.headline import HEADLINES
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.play.pace import NATURAL
from croquet_sim.ui.play.verdict import Verdict
from tests.ui.croquet import aim_at, begin

DOUBLES = """
balls:
  red: {at: [-0.66, -0.86], next: 4}
  black: {at: [2.6, -1.3], next: 11}
  yellow: {at: [-3.9, -1.35], next: home-peg}
  blue: {at: [-1.22, 1.25], next: 10}
"""


@pytest.fixture(params=LANGUAGES)
def driver(driver, request):
    driver.speak(request.param)
    return driver


@pytest.mark.parametrize(
    "clicks",
    [
        "",
        "settings",
        "play",
        "play count.4",
        "play count.4 terms",
        "play black.who.human terms first.toss done start",
    ],
)
def test_the_menus(driver, clicks):
    driver.app.open(MenuScene(driver.app))
    for name in clicks.split():
        driver.click(name)
    assert driver.cut_short() == []


def test_the_rules(driver):
    driver.app.open(MenuScene(driver.app))
    driver.key("f1")
    for paragraph in range(LAST_PARAGRAPH + 1):
        assert driver.scene.paragraph == paragraph and driver.cut_short() == []
        driver.key("down")


@pytest.mark.parametrize("clicks", ["", "call", "strike", "menu", "menu controls", "menu concede confirm"])
def test_the_game(driver, clicks):
    begin(driver, DOUBLES, hand="club")
    aim_at(driver, 0.7 + 0.9j)
    for name in clicks.split():
        driver.click(name)
        assert driver.cut_short() == []
        driver.settle(step=1)
    assert driver.cut_short() == []


def test_every_ruling_that_stops_play(driver):
    scene = begin(driver, DOUBLES)
    passed, stops = scene.area.match.attempt(PASS), 0
    for kind in HEADLINES:
        stroke = passed._replace(ruling=Ruling(passed.after, (Finding(kind, "yellow", "black", 11),)))
        if NATURAL.stops_for(stroke):
            scene.area.enter(Verdict(scene.area, stroke))
            stops += 1
            assert driver.cut_short() == []
    assert stops == 13  # seven faults, and uprooted, killed, staked, slipped, oil and mouse


def test_every_prompt_and_warning(driver):
    texts = messages(driver.app.say.language, "play")
    only_witnessed = {"SIDE", "HANDLE", "OUT_OF_TURN", "OUT_OF_TURN_LATE"}
    warned = [kind for kind in FOULS + LOSSES + STICKING if kind.name not in only_witnessed]
    lines = [texts[f"play.warning.{kind.name.lower()}"] for kind in warned]
    lines += [text for key, text in texts.items() if key.startswith("play.prompt.")]
    assert max(fonts.width(line, 14) for line in lines) < 1080
