"""A shortcut, a double click or a trackpad's inertia plays nothing."""

import pygame
import pytest
from pygame import FRect

from croquet_sim.ui.kit.keyboard import Keyboard
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.play.aiming import Aiming
from croquet_sim.ui.play.showing import Showing
from croquet_sim.ui.replay.viewer import ViewerScene
from croquet_sim.ui.shell.scene import Scene
from tests.matches import short_match
from tests.ui.cards.seating import sit_at
from tests.ui.croquet import aim_at, begin, on_screen, strike

CTRL, CMD, ALT, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LALT, pygame.KMOD_LSHIFT


class Desk(Scene):
    """Shows the buttons in `labels`, each in its own place, and notes what is pressed."""

    def __init__(self, app, **labels):
        super().__init__(app)
        self.labels, self.pressed = labels, []
        app.open(self)

    def update(self, seconds):
        return True

    def draw(self, ui):
        for row, (name, label) in enumerate(self.labels.items()):
            ui.button(name, FRect(0, 50 * row, 200, 40), label, lambda name=name: self.pressed.append(name))


def played(scene):
    return len(scene.area.match.game.strokes)


@pytest.mark.parametrize("mod", [CTRL, CMD, ALT, pygame.KMOD_MODE, CTRL | pygame.KMOD_RALT])
def test_no_bare_key_acts_with_a_modifier_held(driver, mod):
    scene = begin(driver)
    aim_at(driver, 3 - 1j)
    before = scene.area.phase.aim, scene.area.lawn.rig.goal.centre
    for key in ("p", "t", "z", "s", "n", "left", "space", "escape", "tab", "enter"):
        driver.key(key, mod)
    assert driver.scene is scene and not played(scene)
    assert (scene.area.phase.aim, scene.area.lawn.rig.goal.centre) == before
    assert driver.app.settings.full_screen == (mod in (ALT, pygame.KMOD_MODE))


@pytest.mark.parametrize("mod", [CTRL, CMD])
def test_the_usual_shortcuts_undo_and_redo_a_stroke(driver, mod):
    scene = begin(driver)
    aim_at(driver, 3 - 1j)
    strike(driver)
    assert played(scene) == 1
    driver.key("z", mod)
    assert played(scene) == 0
    driver.key("z", mod | SHIFT)
    assert played(scene) == 1


def test_at_the_card_table_only_the_bare_key_swaps_the_hand(driver):
    presenter = sit_at(driver, "tramp", "tramp", hand="tramp " * 5, kinds="human human")
    driver.click("uncover")
    driver.key("s", CTRL)
    assert presenter.log == ()
    driver.key("s")
    assert presenter.log[0].move.kind == "swap"


def test_both_usual_shortcuts_redo(driver):
    desk = Desk(driver.app, undo="Undo", redo="Redo")
    for key, mod in (("y", CTRL), ("z", CMD | SHIFT), ("z", CMD), ("y", 0), ("z", CTRL | ALT)):
        driver.key(key, mod)
    assert desk.pressed == ["redo", "redo", "undo"]


@pytest.mark.parametrize(
    ("places", "labels", "names"),
    [
        ("p r q w", "lp',", "l p apostrophe comma"),  # Dvorak
        ("q 1 semicolon", "a&m", "a 1 m"),  # AZERTY
        ("y z semicolon", "zyö", "z y semicolon"),  # German
        ("w e", "ép", "é p"),  # bépo
        ("p comma slash", "зб.", "p comma slash"),  # Russian
        ("a w", "ש'", "a w"),  # Hebrew
        ("p p", "зl", "p l"),  # from Russian to Dvorak
    ],
)
def test_keys_go_by_label_on_latin_layouts_and_by_place_on_others(places, labels, names):
    keyboard, codes = Keyboard(), [getattr(pygame, f"KSCAN_{place.upper()}") for place in places.split()]
    assert [
        keyboard.name(code, ord(label), 0) for code, label in zip(codes, labels, strict=True)
    ] == names.split()


def test_a_pass_is_confirmed_and_a_double_click_does_not_confirm_it(driver):
    scene = begin(driver)
    driver.click("menu")
    driver.double_click("pass")
    driver.click("cancel")
    assert not played(scene)
    driver.key("p")
    driver.double_click("confirm")
    assert played(scene) == 1 and driver.scene is scene


def test_a_drag_straight_after_a_click_aims(driver):
    scene = begin(driver)
    driver.click(on_screen(driver, 3 - 1j))
    with driver.hurried():
        driver.drag(on_screen(driver, 3 - 1j), on_screen(driver, 2 + 0j))
    assert scene.area.phase.aim.angle == pytest.approx(90, abs=1)


@pytest.mark.parametrize(("clicks", "phase"), [(2, Showing), (9, Aiming)])
def test_drumming_on_the_lawn_skips_a_stroke_but_plays_no_other(driver, clicks, phase):
    scene = begin(driver)
    aim_at(driver, 3 - 1j)
    driver.click(on_screen(driver, 3 - 1j))
    driver.key("space")
    with driver.hurried():
        for _ in range(clicks - 1):
            driver.click(on_screen(driver, 3 - 1j))
    assert played(scene) == 1 and isinstance(scene.area.phase, phase)


def test_clicks_meant_for_skip_never_reach_the_button_that_takes_its_place(driver):
    scene = begin(driver)
    aim_at(driver, 3 - 1j)
    driver.click("strike")
    driver.double_click("skip", clicks=6)
    assert played(scene) == 1 and not scene.area.phase.aim.speed


def test_a_double_click_on_start_goes_no_further(driver):
    driver.app.open(MenuScene(driver.app))
    driver.click("play")
    driver.double_click("start")
    assert not played(driver.scene) and driver.scene.area.phase.gestures.placing


@pytest.mark.parametrize("labels", [{"other": "Go"}, {"go": "Stop"}])
@pytest.mark.parametrize(("wait", "counts"), [(0.1, False), (0.3, True)])
def test_a_control_that_has_just_appeared_or_changed_ignores_a_click(driver, labels, wait, counts):
    desk = Desk(driver.app, go="Go")
    driver.tick(0)
    driver.tick(5)
    desk.labels = labels
    driver.tick(0)
    with driver.hurried(wait):
        driver.click((100, 20))
    assert desk.pressed == list(labels) * counts


def test_quick_clicks_on_controls_that_stay_all_count(driver):
    desk = Desk(driver.app, more="+", less="−")
    driver.double_click("more", clicks=3)
    with driver.hurried():
        driver.click("less")
    assert desk.pressed == ["more", "more", "more", "less"]


@pytest.mark.parametrize("mod", [SHIFT, CTRL])
def test_inertia_turns_no_aim_after_the_modifier_is_let_go(driver, mod):
    scene = begin(driver)
    aim_at(driver, 3 - 1j)
    angle = scene.area.phase.aim.angle
    driver.wheel((640, 300), 0.5, mod)
    with driver.hurried(0.05):
        for _ in range(20):
            driver.wheel((640, 300), 0.3)
    assert scene.area.phase.aim.angle == angle
    driver.wheel((640, 300), 1)
    assert scene.area.phase.aim.angle == pytest.approx(angle + 0.1)


def test_inertia_does_not_outlive_a_dialog(driver):
    scene = begin(driver)
    aim_at(driver, 3 - 1j)
    aim = scene.area.phase.aim
    driver.key("f1")
    driver.wheel((640, 300), -1)
    driver.key("escape")
    with driver.hurried(0.05):
        driver.wheel((640, 300), -1)
    assert driver.scene is scene and scene.area.phase.aim == aim


@pytest.mark.parametrize(("turns", "follows"), [([0.1, 0.2, 0.1], True), ([0.4] * 3, False), ([1], False)])
def test_a_swipe_takes_over_the_replays_camera_and_a_brush_does_not(driver, turns, follows):
    driver.app.open(ViewerScene(driver.app, short_match()))
    with driver.hurried(0.02):
        for turn in turns:
            driver.wheel((640, 300), turn)
    assert driver.scene.lawn.follows == follows
