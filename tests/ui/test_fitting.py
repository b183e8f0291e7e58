"""The window suits the desktop: its size, its density and its language."""

import shutil
from pathlib import Path

import pygame
import pytest

from croquet_sim.common.resources import home
from croquet_sim.players.window_size import load_window_size
from croquet_sim.ui.kit import art, fonts, sprites
from croquet_sim.ui.kit.canvas import Canvas
from croquet_sim.ui.kit.controls import Controls
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.lawn.background import Background
from croquet_sim.ui.menu.window import opening_size, run_window
from croquet_sim.ui.play.scene import PlayScene
from croquet_sim.ui.shell.app import App
from tests.ui.croquet import begin


@pytest.mark.parametrize(
    ("desktop", "scale", "remembered", "size"),
    [
        ((1024, 600), 1, None, (896, 504)),
        ((1280, 720), 1, None, (1109, 624)),
        ((1440, 900), 1, None, (1280, 720)),
        ((1920, 1080), 1.5, None, (1664, 936)),
        ((2560, 1440), 1.5, None, (1920, 1080)),
        ((3840, 2160), 1, None, (2688, 1512)),
        ((1920, 1080), 1, (1000, 900), (1000, 900)),
        ((1024, 600), 1, (2000, 1200), (1008, 504)),
        ((1920, 1080), 1, (3, 3), (854, 480)),
    ],
)
def test_the_window_opens_at_a_size_that_the_desktop_holds(desktop, scale, remembered, size):
    assert opening_size(desktop, scale, remembered) == size


def test_the_size_is_remembered_even_from_full_screen(monkeypatch, tmp_path):
    for name, value in (
        ("SDL_VIDEODRIVER", "dummy"),
        ("SDL_AUDIODRIVER", "dummy"),
        ("CROQUET_SIM_HOME", tmp_path),
    ):
        monkeypatch.setenv(name, str(value))

    def resize(app):
        app.window.size = (900, 520)
        app.change_settings(app.settings._replace(full_screen=True))

    sizes = []
    run_window(resize)
    run_window(lambda app: sizes.append(app.windowed_size))
    assert sizes == [(900, 520)]


def test_a_stored_size_opens_and_a_damaged_one_is_passed_over(driver):
    home().mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / "samples" / "window-1.yaml", home() / "window.yaml")
    assert load_window_size() == (1100, 640)
    (home() / "window.yaml").write_text("width: wide\nheight: -1")
    assert load_window_size() is None


@pytest.mark.parametrize(
    ("variable", "preferred", "language"),
    [("", "ru en", "ru"), ("C.UTF-8", "uk ru", "ru"), ("", "en ru", "en"), ("en_GB.UTF-8", "ru", "en")],
)
def test_the_desktop_gives_the_language_if_the_environment_does_not(
    driver, monkeypatch, variable, preferred, language
):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variable)
    locales = [{"language": each, "country": None} for each in preferred.split()]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert App(driver.app.window).say.language == language


def test_many_wheel_events_are_one_redraw_and_all_count(driver, monkeypatch):
    scene, draws, draw = begin(driver), [], PlayScene.draw
    driver.settle()
    driver.move((640, 300))
    zoom = scene.area.lawn.camera.zoom
    monkeypatch.setattr(PlayScene, "draw", lambda *arguments: draws.append(draw(*arguments)))
    driver.app.frame([pygame.Event(pygame.MOUSEWHEEL, precise_y=0.1, precise_x=0, mod=0)] * 20, 0)
    assert len(draws) == 1 and scene.area.lawn.rig.goal.zoom == pytest.approx(zoom * 1.15**2)


def test_on_a_dense_screen_the_ground_comes_to_rest_as_sharp_as_a_fresh_one(driver):
    driver.app.window.size = (2560, 1440)
    scene = begin(driver)
    scene.area.lawn.rig.zoom_by(2, 5 + 2j)
    driver.settle(step=2)
    kept, fresh = pygame.Surface((2560, 1440), depth=32), pygame.Surface((2560, 1440), depth=32)
    camera = scene.area.lawn.camera
    with scene.area.lawn.drawing(Ui(kept, 2, Controls(), driver.app.say), camera.view, camera.clear):
        Background(scene.area.match.position.court).draw(Canvas(fresh, 2), camera)
    assert kept.get_buffer().raw == fresh.get_buffer().raw


def test_a_large_sprite_loses_its_margins_and_no_ink():
    look = sprites.SpriteSpec('<path d="M10 -20H90" stroke="red" stroke-width="1"/>', 100, 4)
    image, corner, _ = sprites.find(look)
    assert image.get_bounding_rect(128).move(corner).inflate(2, 2).contains((40, -82, 320, 4))
    assert image.height < 100


@pytest.mark.parametrize(
    "look", [(12, "#1D322D", None, 1, 1), (9, None, "#FFFFFF", 2, 1), (40, "#12211E", "#F6C453", 1.5, 0.8)]
)
def test_a_box_in_parts_looks_like_one_drawn_whole(look):
    whole, parts = pygame.Surface((300, 60), depth=32), pygame.Surface((300, 60), depth=32)
    whole.blit(art.rounded_box((300, 60), *look))
    parts.fblits(art.box_parts((300, 60), *look))
    assert abs(pygame.surfarray.array3d(whole).astype(int) - pygame.surfarray.array3d(parts)).max() < 16


@pytest.mark.parametrize("last", ["2", "+1.", "14, and"])
def test_a_number_does_not_start_a_line_without_its_word(driver, last):
    room = fonts.width("hoop 1 and then hoop", 15) + 1
    assert fonts.wrap(f"hoop 1 and then hoop {last}", 15, room) == ("hoop 1 and then", f"hoop {last}")
