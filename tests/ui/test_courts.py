"""Choosing, editing and printing a court, by real clicks and keys."""

import math
import threading
from dataclasses import replace

import pygame
import pytest
from PIL import Image
from pygame import FRect

from croquet_sim.common.exports import pictures_folder
from croquet_sim.common.text import Catalogue
from croquet_sim.common.yaml_file import dump_yaml
from croquet_sim.croquet.court_layout import movable_spots, taped, with_post_at
from croquet_sim.croquet.files.court import (
    SHIPPED,
    court_data,
    courts_folder,
    load_court,
    save_court,
    shipped_court,
    standard_court,
)
from croquet_sim.physics.ground import Ground, Hump
from croquet_sim.setup.last_setup import MatchSetup
from croquet_sim.ui.court.court_list import CourtList
from croquet_sim.ui.court.editor import CourtEditor
from croquet_sim.ui.court.plan import draw_plan
from croquet_sim.ui.kit import theme
from croquet_sim.ui.kit.canvas import Canvas
from croquet_sim.ui.lawn import garden_picture
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.menu.real_lawn import RealLawn
from croquet_sim.ui.practice.scene import PracticeScene
from croquet_sim.ui.setup.croquet import CroquetSetupScene

ASKEW = replace(with_post_at(standard_court(), "east-inner", 2.805 + 0j), name="Дача")
# A lawn as a tape finds it: each post from the left line and from the bottom line, on 14.2 by 6.8 m.
MEASURED = {
    "west": (0.9, 3.4),
    "west-outer": (2.3, 3.35),
    "west-inner": (3.9, 3.4),
    "south-west": (5.4, 1.6),
    "north-east": (8.9, 5.1),
    "east-inner": (10.25, 3.4),
    "east-outer": (11.85, 3.4),
    "east": (13.35, 3.45),
    "south-east": (8.75, 1.7),
    "north-west": (5.45, 5.1),
}


def press(driver, *names):
    for name in names:
        driver.click(name)


@pytest.fixture
def written(monkeypatch):
    """A function that draws, and returns all the text that was drawn."""
    texts, text = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda ui, it, *a, **k: (texts.append(it), text(ui, it, *a, **k))[1])

    def read(draw):
        texts.clear()
        draw()
        return " ".join(texts)

    return read


@pytest.fixture
def draft(driver):
    driver.app.open(MenuScene(driver.app))
    press(driver, "play", "court", "new")
    return driver.scene.draft


def hoops(draft):
    return dict(draft.court.hoops)


def tab_to(driver, name):
    for _ in range(60):
        if driver.app.controls.focus == name:
            return
        driver.key("tab")
    raise AssertionError(f"Tab never reaches {name}")


def keys(driver, *names):
    for name in names:
        driver.key(name)


def centre(driver, name):
    return driver.control(name).rect.center


def can_save(driver):
    return driver.control("save").click is not None


def test_a_typed_court_is_saved_chosen_and_played_on(driver, draft):
    driver.fill("name", "Дача: №1 # юг")
    driver.fill("length", "12")
    press(driver, "page.hoops")
    driver.fill("x.south-west", "4,6 m")
    assert (hoops(draft)["south-west"], hoops(draft)["north-east"]) == (-1.4 - 1.25j, 1.25 + 1.25j)
    press(driver, "save", "close", "start")
    assert driver.scene.area.match.position.court == draft.court
    assert load_court(courts_folder() / "my-court.yaml") == draft.court


def test_a_measured_lawn_is_typed_in_and_every_measurement_is_kept(driver, draft):
    driver.fill("length", "14.2")
    driver.fill("width", "6.8")
    press(driver, "page.hoops", "x.west")
    driver.key("a", pygame.KMOD_CTRL)
    for metres in (part for tape in MEASURED.values() for part in tape):
        driver.type(str(metres))
        driver.key("tab")
    press(driver, "save", "court.1.edit", "page.hoops", "post.west-outer")
    driver.key("right")  # which takes no hoop with it, since none is exactly opposite
    press(driver, "save")
    court = load_court(courts_folder() / "my-court.yaml")
    tapes = {name: taped(court, at) for name, at in movable_spots(court).items()}
    expected = {name: complex(*tape) for name, tape in MEASURED.items()} | {"west-outer": 2.31 + 3.35j}
    assert tapes == pytest.approx(expected)


def test_the_choice_outlasts_the_window_and_holds_for_the_referee(driver, draft):
    driver.fill("width", "6")
    press(driver, "save")
    driver.app.open(MenuScene(driver.app))
    assert not driver.has("again")  # no game has been played
    driver.app.open(RealLawn(driver.app))
    press(driver, "ask")
    assert driver.scene.controller.position.court.width == 6


def test_dragging_moves_the_opposite_and_shows_a_mistake_before_letting_go(driver, draft, written):
    press(driver, "page.hoops")
    start, onto = (driver.control(f"post.{name}").rect.center for name in ("west-inner", "west-outer"))
    driver.click(start)
    assert not draft.history.can_undo
    driver.press(start)
    driver.move((start[0] - 20, start[1]))
    driver.move(onto)
    assert hoops(draft)["east-inner"] == pytest.approx(3.75, abs=0.02) and not can_save(driver)
    assert "Hoop 1 · 14 and hoop 2 · 13 leave no room" in written(driver.app.draw)
    driver.release(onto)
    driver.key("z", pygame.KMOD_CTRL)
    assert draft.court.hoops == standard_court().hoops and can_save(driver)
    press(driver, "redo")
    assert not can_save(driver)


def test_the_keyboard_alone_moves_a_hoop_and_saves(driver, draft):
    tab_to(driver, "page")
    driver.key("right")
    tab_to(driver, "post.south-west")
    driver.key("left")
    driver.key("up", pygame.KMOD_SHIFT)
    driver.key("s", pygame.KMOD_CTRL)
    saved = dict(load_court(courts_folder() / "my-court.yaml").hoops)
    assert (saved["south-west"], saved["north-east"]) == (-1.26 - 1.15j, 1.26 + 1.15j)


@pytest.mark.parametrize("text", ["", "2", "41", "nan", "1e999", "11 cm", "1.2.3"])
def test_a_measurement_that_is_no_number_in_range_changes_nothing(driver, draft, written, text):
    driver.fill("length", text)
    press(driver, "width")
    assert draft.court.length == 11 and not can_save(driver)
    assert "Length: type a number from 3 to 40 m." in written(driver.app.draw)


def test_a_hoop_may_stand_away_from_its_fellows_opposite(driver, draft, written):
    press(driver, "page.hoops", "follows", "post.east-inner")
    keys(driver, *["right"] * 5)
    assert (hoops(draft)["east-inner"], hoops(draft)["west-inner"]) == (2.55, -2.5)
    assert can_save(driver) and "out of symmetry" not in written(driver.app.draw)
    driver.fill("x.east-inner", "8.3")
    assert can_save(driver) and "30 cm out of symmetry" in written(driver.app.draw)


def test_a_hoop_is_added_put_on_the_route_and_removed(driver, draft, written):
    press(driver, "page.hoops", "add")
    driver.fill("x.hoop-9", "8.6")
    driver.fill("y.hoop-9", "4")
    assert "Hoop A is not on the route" in written(driver.app.draw)
    press(driver, "page.route", "post.hoop-9")
    assert draft.court.outward[-3:] == ("east-inner", "hoop-9", "east-outer")
    press(driver, "page.hoops", "post.hoop-9", "remove")
    assert replace(draft.court, name="Garden") == standard_court()
    press(driver, "post.south-west")
    driver.key("delete")
    press(driver, "mousetrap")
    assert draft.court.outward == ("west-outer", "west-inner", "north-east", "east-inner", "east-outer")
    assert not draft.court.has_mousetrap and can_save(driver)


def test_the_route_is_clicked_out_and_home(driver, draft):
    out, home = (
        ["west-outer", "north-west", "mousetrap", "east-inner", "east-inner"],
        ["east-outer", "west-outer"],
    )
    press(
        driver,
        "page.route",
        "anew",
        *(f"post.{name}" for name in (*out, "south-east", "east", *home, "west")),
    )
    assert draft.court.outward == ("west-outer", "north-west", "se", "south-east")
    assert draft.court.homeward == ("east-outer", "west-outer") and driver.has("anew")
    press(driver, "half.outward", "exit.ne")
    assert draft.court.outward[2] == "ne"
    press(driver, "undo", "undo", "undo")
    assert replace(draft.court, name="Garden") == standard_court()


def test_the_route_is_set_by_keyboard_and_keeps_its_last_hoop(driver, draft):
    tab_to(driver, "page")
    keys(driver, "right", "right")
    tab_to(driver, "anew")
    keys(driver, "enter", "enter", "right", "enter", "escape")
    assert draft.court.outward == ("west-outer", "west-inner") and isinstance(driver.scene, CourtEditor)
    keys(driver, "enter", "left", "enter")
    assert draft.court.outward == ("west-outer",) and "from 1 to 15" in driver.app._notice


def test_the_corners_give_the_tilt_and_keep_what_was_typed(driver, draft, written):
    press(driver, "page.ground")
    driver.fill("corner.ne", "11")
    assert "misses them by 2.8 cm" in written(driver.app.draw)  # a quarter of the twist
    driver.fill("corner.se", "11 cm")
    assert draft.court.ground.tilt == pytest.approx(0.01) and "misses" not in written(driver.app.draw)
    press(driver, "undo", "undo")
    assert draft.court.ground.is_level and "11" not in written(driver.app.draw)


def test_a_hump_is_dragged_resized_raised_and_removed_by_mouse(driver, draft):
    press(driver, "page.hoops")
    metre = (centre(driver, "post.east")[0] - centre(driver, "post.west")[0]) / 10
    press(driver, "page.ground", "add_hump")
    (new,), (x, y) = draft.court.ground.humps, centre(driver, "hump.0")
    driver.drag((x, y), (x - 2 * metre, y + metre))
    x, y = centre(driver, "rim")
    driver.drag((x, y), (x + metre / 2, y))
    driver.wheel(centre(driver, "hump.0"), 2)
    press(driver, "sink")
    (hump,) = draft.court.ground.humps
    assert hump[:2] == pytest.approx((new.at - 2 - 1j, 1.5), abs=0.02)
    assert hump.height == pytest.approx(new.height + 0.005)
    press(driver, "remove")
    assert draft.court.ground.is_level
    press(driver, "undo", "save")
    assert load_court(courts_folder() / "my-court.yaml").ground.humps == (hump,)


def test_the_grass_is_shaded_again_once_the_ground_has_changed(driver, draft):
    press(driver, "page.ground", "add_hump")
    (x, y), window = centre(driver, "hump.0"), driver.app.window.get_surface()
    lights = []
    for height in ("3", "-3"):
        driver.fill("height", height)
        driver.settle()
        lights.append(pygame.transform.average_color(window, (x - 45, y - 35, 25, 20))[1])
    assert lights[0] > lights[1] + 20  # the garden's sun is in the north-west


def test_any_hollow_is_shaped_by_keyboard(driver, draft):
    tab_to(driver, "page")
    driver.key("left")
    for _ in range(2):
        tab_to(driver, "add_hollow")
        driver.key("enter")
    first, _ = draft.court.ground.humps
    driver.key("delete")
    tab_to(driver, "hump.0")
    keys(driver, "up", "minus", "rightbracket")
    assert draft.court.ground.humps[0] == pytest.approx((first.at + 0.01j, 1.05, -0.021))  # from 1.6 cm deep
    driver.key("enter")
    driver.key("a", pygame.KMOD_CTRL)
    driver.type("2,5")
    assert [hump.height for hump in draft.court.ground.humps] == [0.025]


def test_a_ground_that_is_too_steep_is_refused_at_its_place(driver, draft, written):
    press(driver, "page.ground", "add_hump")
    driver.fill("height", "4")  # a flank of 1.54 × 4 cm in the metre, 0.58 m from the top
    assert not can_save(driver) and "6.16%, limit 4.81%" in written(driver.app.draw)
    rings, circle = [], Canvas.circle
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Canvas, "circle", lambda *a: (a[3] == theme.CORAL and rings.append(a[1]), circle(*a)))
        driver.app.draw()
    top, rim = centre(driver, "hump.0"), centre(driver, "rim")
    assert [math.dist(ring, top) / math.dist(rim, top) for ring in rings] == [pytest.approx(0.577, abs=0.02)]
    press(driver, "page.lawn")
    driver.fill("plummers", "7")
    assert can_save(driver)


def test_a_smaller_lawn_is_put_right_by_one_button(driver, draft):
    driver.fill("length", "8")
    assert not can_save(driver)
    press(driver, "spread")
    assert can_save(driver) and draft.court.west_peg == -3.5


def test_the_set_is_typed_in_everyday_units(driver, draft, written):
    press(driver, "set")
    for name, text in {"ball_radius": "8", "ball_mass": "250", "leg_radius": "5", "half_gate": "8"}.items():
        driver.fill(name, text)
    assert (draft.court.ball_radius, draft.court.ball_mass, draft.court.leg_radius) == (0.04, 0.25, 0.0025)
    assert "A ball 8 cm across cannot pass between legs that leave 7.5 cm." in written(driver.app.draw)


def test_a_timed_roll_sets_the_speed_of_the_match(driver, draft):
    press(driver, "roll")
    driver.type("32")
    driver.fill("seconds", "50")
    assert driver.control("ok").click is None
    driver.fill("seconds", "10,5")
    driver.key("enter")
    press(driver, "save", "close", "start")
    assert driver.scene.area.match.position.plummers == 10.5


def test_leaving_asks_before_changes_are_lost(driver, draft):
    driver.fill("width", "6")
    press(driver, "back", "stay")
    assert isinstance(driver.scene, CourtEditor)
    press(driver, "back", "discard")
    assert driver.has("new") and not courts_folder().exists()
    press(driver, "new")
    driver.fill("width", "6")
    driver.app.ask_to_quit()
    press(driver, "save")
    assert not driver.app.running and load_court(courts_folder() / "my-court.yaml").width == 6


def test_a_handwritten_file_is_copied_before_it_is_edited_and_a_bad_one_says_why(driver, written):
    courts_folder().mkdir(parents=True)
    (courts_folder() / "a-bad.yaml").write_text("lawn: 3")
    text = "# measured in May\n" + dump_yaml(court_data(ASKEW))
    (courts_folder() / "dacha.yaml").write_text(text, "utf-8")
    driver.app.open(MenuScene(driver.app))
    press(driver, "play", "court")
    shown = written(driver.app.draw)
    assert "The ends differ" in shown and "a-bad.yaml" in shown
    driver.move(centre(driver, "court.1"))
    press(driver, "court.1.edit")
    driver.fill("width", "6")
    press(driver, "save")
    assert (courts_folder() / "dacha.yaml.bak").read_text("utf-8") == text
    assert load_court(courts_folder() / "dacha.yaml") == replace(ASKEW, width=6)
    press(driver, "court.1.delete", "confirm", "close")
    assert driver.scene.agreement.court == standard_court() and not (courts_folder() / "dacha.yaml").exists()


def test_a_dropped_file_is_kept_once_and_chosen(driver, tmp_path):
    (tmp_path / "sent.yaml").write_text(dump_yaml(court_data(ASKEW)), "utf-8")
    driver.app.open(MenuScene(driver.app))
    press(driver, "play", "court")
    for _ in range(2):
        driver.send(pygame.DROPFILE, file=str(tmp_path / "sent.yaml"))
    press(driver, "close")
    assert driver.scene.agreement.court == ASKEW and len(list(courts_folder().iterdir())) == 1
    press(driver, "court", "court.garden")
    assert driver.scene.agreement.court == standard_court()


def test_the_plan_is_a_sheet_of_a4(driver, draft):
    press(driver, "plan")
    (path,) = pictures_folder().iterdir()
    with Image.open(path) as image:
        assert [round(side / image.info["dpi"][0] * 25.4) for side in image.size] == [297, 210]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["12.08 m", "14.8 cm", "10.5 cm", "Hoop 3 4.25 1.25", "Hoop 6 · 9 8.305 2.50"]),
        ("ru", ["12,08 м", "Левый колышек 0,50 2,50", "Мышеловка 5,50 2,50"]),
    ],
)
def test_the_plan_gives_every_dimension(driver, written, language, expected):
    canvas = Canvas(pygame.Surface((1188, 840)))
    text = written(lambda: draw_plan(canvas, ASKEW, Catalogue(language)))
    assert [each for each in expected if each not in text] == [] and canvas.cut_short == []


def figures(monkeypatch, court):
    """The plan's texts, each with its place."""
    drawn = []
    monkeypatch.setattr(Canvas, "text", lambda canvas, text, at, *a, **k: drawn.append((text, at)))
    draw_plan(Canvas(pygame.Surface((1188, 840))), court, Catalogue("en"))
    return drawn


def test_each_of_two_near_hoops_has_its_own_figure(driver, monkeypatch):
    drawn = figures(monkeypatch, with_post_at(standard_court(), "north-west", -1.2 + 1.3j))
    on_scales = dict(reversed(drawn))  # each figure is drawn there before it is in the table
    assert on_scales["4.25"][1] == on_scales["4.30"][1] == on_scales["5.50"][1]
    assert on_scales["3.75"][0] == on_scales["3.80"][0] == on_scales["2.50"][0]
    assert 30 < on_scales["4.30"][0] - on_scales["4.25"][0] < 50
    assert 13 < on_scales["3.75"][1] - on_scales["3.80"][1] < 20


def test_the_plan_gives_the_ground(driver, monkeypatch):
    court = replace(standard_court(), ground=Ground(0.01j, (Hump(1 + 0.5j, 1.5, -0.02),)))
    text = " ".join(text for text, _ in figures(monkeypatch, court))
    assert "Hollow −2 cm, 3 m across 6.50 3.00" in text
    assert text.count("height 5 cm") == text.count("height 0 cm") == 2


@pytest.mark.parametrize("language", ["en", "ru"])
def test_all_the_words_fit(driver, draft, language):
    driver.speak(language)
    steps = "set roll cancel page.hoops post.west add page.route anew post.west-outer done post.mousetrap"
    for step in f"{steps} page.ground add_hump raise raise raise raise back discard close".split():
        press(driver, step)
        assert driver.cut_short() == [], step


@pytest.mark.parametrize("name", SHIPPED)
def test_a_garden_is_chosen_and_played_in(driver, name):
    driver.app.open(MenuScene(driver.app))
    press(driver, "play", "court", f"court.{name}", "start")
    assert driver.scene.area.match.position.court == shipped_court(name)


def test_a_host_chooses_a_garden_by_keyboard_and_only_a_speed_that_it_holds(driver):
    agreed = MatchSetup.usual(standard_court(), driver.app.settings)
    driver.app.open(CroquetSetupScene(driver.app, agreed, host=print))
    press(driver, "court")
    tab_to(driver, "court.yard")
    keys(driver, "down", "right", "enter")
    tab_to(driver, "terms")
    keys(driver, "enter")
    tab_to(driver, "lawn")
    keys(driver, *["right"] * 7)
    # Its slope of 2.9% is under the limit of 308 / Plummers² per cent at 10, and over it at 11.
    assert (agreed.court, agreed.plummers) == (shipped_court("hillside"), 10)


def test_practice_moves_to_another_garden_on_the_same_terms_and_back(driver):
    driver.app.open(scene := PracticeScene(driver.app, standard_court()))
    press(driver, "terms", "red_home.east", "lawn.13.0", "court", "court.hillside")
    position = scene.area.match.position
    assert (position.court, position.plummers, position.red_home) == (shipped_court("hillside"), 8, "east")
    assert driver.has("lawn.10.0") and not driver.has("lawn.13.0")
    press(driver, "close", "undo")
    assert scene.area.match.position.court == standard_court()


def test_a_copy_of_a_garden_leaves_the_garden_as_it_was(driver):
    driver.app.open(CourtList(driver.app, shipped_court("orchard"), lambda court: None))
    press(driver, "court.orchard.edit", "save")
    assert load_court(courts_folder() / "my-court.yaml") == replace(shipped_court("orchard"), name="Our lawn")


def test_frames_go_on_while_a_picture_is_painted_and_it_is_painted_once(driver, monkeypatch):
    may_paint, painted, paint = threading.Event(), [], garden_picture._paint_view

    def held_back(court, *look):
        may_paint.wait(30)
        painted.append(court.name)
        return paint(court, *look)

    monkeypatch.setattr(garden_picture, "_paint_view", held_back)
    garden_picture._view_of.cache_clear()
    driver.app.open(CourtList(driver.app, standard_court(), lambda court: None))
    x, y = driver.control("court.manor").rect.move(0, 12).midtop
    assert driver.tick() and painted == [] and driver.app.window.get_surface().get_at((x, y)).b < 100
    may_paint.set()
    driver.settle()
    assert driver.app.window.get_surface().get_at((x, y)).b > 200  # the manor's blue sky
    assert painted == ["Yard", "Garden", "Orchard", "Manor", "Hillside"]


@pytest.mark.parametrize(("length", "width", "size"), [(3, 1.5, (40, 300)), (20, 20, (1000, 30))])
def test_any_lawn_fills_any_rectangle(driver, length, width, size):
    canvas = Canvas(pygame.Surface((1100, 400)))
    garden_picture.draw_garden(canvas, FRect((10, 10), size), replace(ASKEW, length=length, width=width), 0)
    canvas.surface.set_colorkey("black")
    assert canvas.surface.get_bounding_rect() == pygame.Rect((10, 10), size)


def test_a_court_that_another_window_has_saved_is_not_replaced(driver):
    path = save_court(ASKEW)
    driver.app.open(CourtList(driver.app, ASKEW, lambda court: None))
    driver.click("court.1.edit")
    save_court(theirs := replace(ASKEW, name="Theirs"), (path, ASKEW))
    driver.scene.draft.set("name", "Ours")
    driver.click("save")
    assert load_court(path) == theirs and "my-court-2.yaml" in driver.app._notice
    assert load_court(courts_folder() / "my-court-2.yaml").name == "Ours"
