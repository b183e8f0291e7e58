from pathlib import Path

import pygame
import pytest

from cardgame import score
from croquet_sim.cards.deck_file import load_deck
from croquet_sim.cards.score_pad.file import PadCard
from croquet_sim.ui.menu.real_lawn import RealLawn
from croquet_sim.ui.score_pad.scene import PadScene
from tests.cardgame.stories import DECK
from tests.ui.cards.seating import written
from tests.ui.driver import SCANCODES
from tools.bench import pad_effort


def open_pad(driver):
    driver.app.open(RealLawn(driver.app))
    driver.key("p")
    return driver.scene.pad


def enter(driver, *lines):
    for line in lines:
        if line:
            driver.type(line)
        driver.key("enter")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_four_player_table_is_typed_in_under_two_minutes_of_keys(driver, language):
    driver.speak(language)
    game, pad = pad_effort.finished_game(1), open_pad(driver)
    for _ in range(2):
        driver.key("n", pygame.KMOD_CTRL)
    for name, team in zip(pad_effort.NAMES, game.teams, strict=True):
        enter(driver, name, *(pad_effort.typed(game, member, language) for member in team))
        assert driver.cut_short() == []
        enter(driver, "")
    driver.key("s")
    assert driver.cut_short() == []
    played = score(game).teams
    assert [team.total for team in driver.scene.count.result.teams] == [team.total for team in played]
    driver.key("n")
    assert [(row.name, row.points) for row in pad.rows] == [
        (name, (team.points,)) for name, team in zip(pad_effort.NAMES, played, strict=True)
    ]
    assert pad_effort.by_keyboard(game, language).seconds < 120


def test_a_table_is_entered_by_picture_and_counted_step_by_step(driver):
    open_pad(driver)
    for name in ("card.tramp", "strength.plus", "card.sage", "card.coach", "cross", "row.1", "other"):
        driver.click(name)
    for name in ("strength.plus", "strength.plus", "adjust.minus", "gender.man", "card.beauty", "count"):
        driver.click(name)
    totals = []
    while driver.has("onward"):
        driver.click("onward")
        totals.append(driver.scene.count.step.totals)
    # 8 + 1 + 4, and 2 + 2. The Sage adds 2, the Beauty doubles the stranger, and his correction takes 1.
    assert list(dict.fromkeys(totals)) == [(15, 4), (15, 6), (15, 5)]
    assert "1st place Player 1 15 +2 points Evening: 2 points" in written(driver)


def test_a_slip_is_mended_in_the_middle_of_a_row(driver):
    pad = open_pad(driver)
    enter(driver, "Anya", "tra", "gen", "yog")
    driver.key("left")
    driver.key("backspace")
    driver.type("ge")
    driver.key("right")
    enter(driver, "", "+2!")
    assert pad.rows[0].cards == (PadCard("tramp", 7), PadCard("genie", 3, blocked=True), PadCard("yogi", 2))
    driver.key("z", pygame.KMOD_CTRL)
    assert pad.rows[0].cards[1] == PadCard("genie", 1)


def test_the_card_field_edits_as_other_fields_do(driver):
    pad = open_pad(driver)
    enter(driver, "Anya", "sag")
    driver.type("nurse")
    driver.key("a", pygame.KMOD_CTRL)
    driver.type("tamp")
    for key in ("left", "left", "left"):
        driver.key(key)
    enter(driver, "r")
    assert [card.card for card in pad.rows[0].cards] == ["sage", "tramp"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_more_of_a_card_than_the_deck_holds_is_remarked_on(driver, language):
    driver.speak(language)
    open_pad(driver)
    remark = driver.app.say("pad.surplus", card=DECK["judge"].name(language), copies=1, n=2)
    enter(driver, "Anya", "jud", "", "Boris", "tra", "tra", "tra")
    assert remark not in written(driver)
    enter(driver, "jud")
    assert remark in written(driver) and driver.cut_short() == []
    driver.key("backspace")
    assert remark not in written(driver)


def test_a_card_with_words_alone_asks_for_its_correction(driver):
    driver.app.open(PadScene(driver.app, load_deck(Path(__file__).parents[2] / "samples" / "deck-3.yaml")))
    driver.tick()
    enter(driver, "Anya", "ora")
    assert "Oracle: the text is not counted" in written(driver)
    enter(driver, "=3")
    assert "not counted" not in written(driver) and score(driver.scene.pad.table()).teams[0].total == 7


def test_the_pad_shows_the_evenings_games_and_who_starts_next(driver):
    open_pad(driver)
    enter(driver, "Anya", "tra", "", "Boris", "sag")
    driver.click("first")
    for game, starter in ((2, "Anya"), (3, "Boris")):
        driver.click("count")
        driver.key("s")
        assert f"{starter} starts game {game}." in written(driver)
        driver.key("n")
        enter(driver, "tra")
    assert "GAME SUM 1 2 Anya 2 2 4 Boris 1 1 2 Boris starts game 3." in written(driver)


def test_an_unknown_name_asks_for_a_strength(driver):
    pad = open_pad(driver)
    enter(driver, "Anya", "Dragon")
    assert "The deck has no “Dragon”" in written(driver)
    enter(driver, " 7=4")
    assert pad.rows[0].cards == (PadCard("", 7, adjust=4, name="Dragon"),)


def test_the_pad_opens_where_it_was_left_without_being_closed(driver):
    open_pad(driver)
    enter(driver, "Anya", "tra", "", "Boris", "sag")
    pad = open_pad(driver)
    enter(driver, "nur")
    assert [[card.card for card in row.cards] for row in pad.rows] == [["tramp"], ["sage", "nurse"]]


def test_the_last_row_can_go_while_its_name_is_being_typed(driver):
    pad = open_pad(driver)
    driver.click("add")
    driver.click("name.2")
    driver.click("drop")
    driver.click("add")
    driver.click("name.2")
    driver.click("undo")
    assert len(pad.rows) == 2 and driver.scene.seat == 1


def test_the_letter_of_a_shortcut_is_not_typed_into_the_pad(driver):
    def press(letter):
        key = {"scancode": SCANCODES[letter], "key": ord(letter), "mod": 0}
        kinds = ((pygame.KEYDOWN, key), (pygame.TEXTINPUT, {"text": letter}), (pygame.KEYUP, key))
        driver.app.frame([pygame.Event(*each) for each in kinds], 0)

    driver.app.open(RealLawn(driver.app))
    press("p")
    assert (driver.scene.picker.text, driver.scene.pad.rows[0].name) == ("", "")
    enter(driver, "Anya", "tra", "", "Boris", "")
    press("n")
    assert (driver.scene.picker.text, driver.scene.pad.games) == ("", 1)


@pytest.mark.parametrize(
    ("mod", "sent", "kept"),
    [(pygame.KMOD_LALT, "d", ""), (pygame.KMOD_LGUI, "d", ""), (pygame.KMOD_RALT, "đ", "đ"), (0, "d", "d")],
)
def test_a_system_shortcut_types_nothing_but_altgr_does(driver, mod, sent, kept):
    pad = open_pad(driver)
    driver.tick()
    driver.send(pygame.KEYDOWN, scancode=SCANCODES["d"], key=ord("d"), mod=mod)
    driver.type(sent)
    assert pad.rows[0].name == kept
