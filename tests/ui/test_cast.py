"""Players' names, their balls and their house rules, from the set-up to the lawn and the trace."""

import pygame
import pytest
from PIL import Image

from croquet_sim.cli import main
from croquet_sim.common.text import Catalogue
from croquet_sim.croquet.files.court import standard_court
from croquet_sim.croquet.files.trace import load_trace, save_trace
from croquet_sim.croquet.match import Match, Player
from croquet_sim.referee.findings import Finding, Kind
from croquet_sim.referee.intent import Intent
from croquet_sim.referee.position import RuleOptions
from croquet_sim.referee.words import sentence
from croquet_sim.ui.kit import art, theme
from croquet_sim.ui.lawn.balls import ball_shapes
from croquet_sim.ui.lawn.labels import colour_name
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.practice.scene import PracticeScene
from croquet_sim.ui.shell.ball_styles import naming, painted
from tests.ui.croquet import LONE, begin, position
from tests.ui.learn.pupil import press

NAMED = {"red": Player("Саша", colour="green"), "black": Player("{Kim}")}
PINK = (255, 143, 203)


def said(language, ball_players, *finding):
    return sentence(naming(Catalogue(language), ball_players), position(LONE), Finding(*finding))


def count_of(colour, surface):
    return pygame.mask.from_threshold(surface, colour, (6, 6, 6, 255)).count()


@pytest.fixture
def setup(driver):
    driver.app.open(MenuScene(driver.app))
    driver.click("play")
    return driver


def test_the_referee_uses_names_and_never_declines_one():
    assert said("en", NAMED, Kind.ROQUET, "red", "black") == "Саша roqueted {Kim}'s ball"
    assert said("ru", NAMED, Kind.ROQUET, "red", "black") == "Зелёный (Саша) крокировал чёрного ({Kim})"
    assert said("ru", NAMED, Kind.NEXT_TURN, "red") == "Ходит Саша"


def test_balls_that_share_a_name_or_a_colour_go_by_their_own_colours():
    twins = dict.fromkeys(("red", "black"), Player("Ann", colour="pink"))
    assert said("en", twins, Kind.ROQUET, "red", "black") == "Red roqueted Black"


def test_striped_balls_go_by_their_stripes_which_can_be_counted_without_colour(driver):
    ball_players = dict.fromkeys(("red", "black", "yellow", "blue"), Player(colour="striped"))
    assert said("ru", ball_players, Kind.ROQUET, "blue", "red") == "Шар №4 крокировал шар №1"
    for stripes, ball in enumerate(ball_players, 1):
        with painted(ball_players):
            picture = pygame.transform.grayscale(art.sprite(ball_shapes(ball), 1, 50))
        column = [picture.get_at((picture.width // 2 + 4, y)) for y in range(picture.height)]
        bands = "".join("#" if pixel.a > 250 and pixel.r < 112 else " " for pixel in column)
        assert len(bands.split()) == stripes


def test_a_chosen_colour_is_drawn_and_named_until_the_game_is_left(driver):
    begin(driver, red=Player("Ann", colour="pink"))
    driver.app.draw()
    screen = driver.app.window.get_surface()
    assert count_of(PINK, screen) > 50 and count_of(theme.BALLS["red"], screen) == 0
    assert colour_name(driver.app.say, "red") == "Pink"
    driver.scene.close()
    assert colour_name(driver.app.say, "red") == "Red"


def test_taking_another_player_s_colour_swaps_the_two_and_the_trace_keeps_them(setup, tmp_path):
    press(setup, "red.ball", "green", "black.ball", "green", "start")
    save_trace(tmp_path / "game.json", setup.scene.area.match)
    players = load_trace(tmp_path / "game.json").match.players
    assert {ball: player.colour for ball, player in players.items()} == {"red": "black", "black": "green"}


def test_the_striped_set_is_for_everyone(setup):
    press(setup, "count.4", "red.ball", "striped", "close", "start")
    assert [player.colour for player in setup.scene.area.match.players.values()] == ["striped"] * 4


def test_an_export_has_the_chosen_colour(tmp_path):
    match = Match.begin(position(LONE), {"red": Player(colour="pink"), "black": Player()}, 1)
    save_trace(tmp_path / "game.json", match.with_stroke(match.attempt(Intent(90, 1))))
    assert main(["replay", str(tmp_path / "game.json"), "--export", str(tmp_path / "stroke.png")]) == 0
    assert PINK in {colour for _, colour in Image.open(tmp_path / "stroke.png").getcolors(1 << 24)}


def test_house_rules_are_behind_one_button_and_reach_the_match(setup):
    assert not setup.has("croquet_may_miss")
    press(setup, "terms", "house_rules", "croquet_may_miss", "uncalled_staking")
    assert setup.control("dead_kills_partner").click is None  # there is no partner in singles
    press(setup, "close", "done", "start")
    agreed = RuleOptions(self_release=True, uncalled_staking=True, croquet_may_miss=True)
    assert setup.scene.area.match.position.options == agreed


def test_house_rules_are_agreed_for_a_position_too(driver):
    driver.app.open(PracticeScene(driver.app, standard_court()))
    press(driver, "terms", "house_rules", "hoop_after_roquet", "close", "close")
    assert driver.scene.area.match.position.options.hoop_after_roquet


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("button", ["terms house_rules", "red.ball"])
def test_the_sheets_have_room_for_their_words(setup, language, button):
    setup.speak(language)
    assert not setup.cut_short()
    press(setup, *button.split())
    assert not setup.cut_short()
