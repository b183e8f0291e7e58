import os
import subprocess
import sys

import numpy as np
import pygame
import pytest

from croquet_sim.cli import main
from croquet_sim.common.errors import CRASHED
from croquet_sim.croquet.files.trace import load_trace
from croquet_sim.match.saves import latest_unfinished
from croquet_sim.players.settings import SETTINGS, Settings, load_settings
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.sound import Sounds, loudness
from croquet_sim.ui.shell.synthesis import synthesise
from tests.ui.croquet import LONE
from tests.ui.driver import Driver


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Run a command, with a script in place of the player."""
    for name, value in (("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy"), ("LANGUAGE", "en")):
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("CROQUET_SIM_HOME", str(tmp_path / "дом с пробелом"))

    def run(arguments, script=lambda driver: None):
        monkeypatch.setattr(App, "run", lambda app: script(Driver(app)))
        return main([str(argument) for argument in arguments])

    return run


def test_the_first_start_is_one_key_from_a_ball_and_a_hoop(run):
    seen = []

    def begin(driver):
        driver.key("enter")
        seen.append(driver.scene.lesson.name)

    assert run([], begin) == 0 and seen == ["aiming"]


def test_play_starts_from_a_scenario_and_saves_a_trace(run, tmp_path):
    (tmp_path / "start.yaml").write_text(LONE)
    arguments = ["play", "--scenario", tmp_path / "start.yaml", "--seed", 5, "--save", tmp_path / "game.json"]
    assert run([*arguments, "--players", "human,club"], lambda driver: driver.pass_turn()) == 0
    match = load_trace(tmp_path / "game.json").match
    assert (match.seed, match.players["black"].kind, len(match.game.strokes)) == (5, "club", 1)
    assert match.game.start.spot("red") == 2 - 1j


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play --scenario start.yaml --players human,human,easy,easy", "2 balls"),
        ("play --scenario missing.yaml", "missing.yaml: no such file"),
        ("--court start.yaml", "start.yaml, line 1"),
        ("play --save start.yaml/game.json", "cannot be written"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "start.yaml").write_text(LONE)
    assert run(arguments.split()) == 2
    assert cause in capsys.readouterr().err


def test_an_unexpected_error_saves_the_game_and_writes_a_report(run, tmp_path, capsys):
    def script(driver):
        driver.pass_turn()
        raise ZeroDivisionError("a fault of ours")

    assert run(["play"], script) == CRASHED
    [report] = tmp_path.glob("*/reports/*.txt")
    assert "ZeroDivisionError: a fault of ours" in report.read_text()
    assert str(report) in capsys.readouterr().err
    assert len(load_trace(latest_unfinished()).match.game.strokes) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_message_names_the_commands_that_need_none(tmp_path):
    environment = {"PATH": os.environ["PATH"], "CROQUET_SIM_HOME": str(tmp_path), "LANGUAGE": "en"}
    environment["XDG_RUNTIME_DIR"] = str(tmp_path)
    command = [sys.executable, "-m", "croquet_sim"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 2 and "referee, selfplay" in done.stderr and "Traceback" not in done.stderr


def test_settings_take_effect_at_once_and_are_kept(driver):
    driver.app.open(MenuScene(driver.app))
    for name in (
        "settings",
        "language.ru",
        "animation_speed.2.0",
        "hand.none",
        "strike_on_release",
        "volume",
    ):
        driver.click(name)
    assert driver.app.say("menu.play") == "Играть в крокет"
    chosen = Settings("ru", 0.5, hand="none", animation_speed=2, strike_on_release=True)
    assert load_settings() == (chosen, None)


def test_the_game_starts_with_damaged_settings(driver):
    SETTINGS.path.parent.mkdir(parents=True)
    SETTINGS.path.write_text("volume: [")
    assert App(driver.app.window).settings == Settings()
    [aside] = SETTINGS.path.parent.glob("settings-damaged-*")
    assert aside.read_text() == "volume: ["


def test_a_key_held_through_a_change_of_size_acts_once(driver):
    driver.app.open(MenuScene(driver.app))
    driver.send(pygame.KEYDOWN, scancode=pygame.KSCAN_F11)
    driver.send(pygame.WINDOWSIZECHANGED)
    driver.send(pygame.KEYDOWN, scancode=pygame.KSCAN_F11)
    assert driver.app.settings.full_screen


def test_the_menus_work_by_keyboard(driver):
    driver.app.open(MenuScene(driver.app))
    for key in ("tab", "tab", "enter", "tab", "tab", "right", "down"):
        driver.key(key)
    assert driver.scene.agreement.count == 4
    driver.app.controls.focus = "red.name"
    driver.type("Anna")
    for key in ("backspace", "p", "enter"):
        driver.key(key)
    assert driver.scene.area.match.players["red"].name == "Ann"


def test_with_no_audio_device_play_goes_on_in_silence(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sounds = Sounds(1.0)
    sounds.play("ball")
    assert not sounds.available


def test_more_sounds_than_channels_are_dropped(driver):
    for _ in range(50):
        driver.app.sounds.play("win")
    assert pygame.mixer.find_channel() is None
    pygame.mixer.stop()


def test_impacts_die_away_and_are_louder_with_speed():
    for sound in ("mallet", "ball", "leg", "peg"):
        wave = np.abs(synthesise(sound).astype(int))
        assert wave[:500].max() > 10_000 > 100 > wave[-50:].max()
    assert 0 < loudness(0.2) < loudness(2) < loudness(8) == 1
