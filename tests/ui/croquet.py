"""Playing croquet through the window, as a person does."""

import math

import pygame

from croquet_sim.common.yaml_file import parse_yaml
from croquet_sim.croquet.files.scenario import read_scenario
from croquet_sim.croquet.match import Match, Player
from croquet_sim.physics.plane import heading, unit
from croquet_sim.ui.menu.main import MenuScene
from croquet_sim.ui.play.aiming import Aiming
from croquet_sim.ui.play.call_picker import item_control
from croquet_sim.ui.play.game_over import GameOver
from croquet_sim.ui.play.scene import PlayScene

LONE = "balls: {red: {at: [2, -1], next: 6}, black: {at: [-3, 1.5], next: 6}}"


def position(text):
    return read_scenario(parse_yaml(text, "test")).start


def begin(driver, text=LONE, hand="none", guide="all", autosave=None, close=False, **players):
    """Unless `close`, the player asks for the whole court, so that every spot can be clicked."""
    start = position(text)
    seats = {ball: players.get(ball, Player(hand=hand)) for ball in start.balls}
    if not close:
        show_whole_court(driver)
    driver.app.open(MenuScene(driver.app))
    driver.app.open(PlayScene(driver.app, Match.begin(start, seats, 1, guide=guide), autosave))
    driver.tick()
    return driver.scene


def show_whole_court(driver):
    driver.set(view="plan", still_camera=True)


def on_screen(driver, spot):
    return driver.scene.area.lawn.camera.point(spot)


def aim_at(driver, spot):
    """Drag from the middle of the window's left edge to where the ball should stop."""
    view = driver.scene.area.lawn.camera.view
    driver.drag((view.left + 4, view.centery), on_screen(driver, spot))
    driver.settle()


def stop_at(driver, spot):
    """Drag with Shift, so that the ball stops on the spot even if that is in a hoop."""
    x, y = on_screen(driver, spot)
    driver.press((x, y))
    driver.move((x + 6, y), shift=True)
    driver.move((x, y), shift=True)
    driver.release((x, y))
    driver.settle()


def drag_marker(driver, ball, spot):
    phase = driver.scene.area.phase
    driver.drag(on_screen(driver, phase.markers.spots(phase.gestures)[ball]), on_screen(driver, spot))
    driver.settle()


def strike(driver):
    """Play the aim that is held, and watch until the window rests."""
    driver.click("strike")
    driver.settle()


def play_by_mouse(driver, intent):
    """Place, aim, trim, call and strike, and then skip to the next turn."""
    scene = driver.scene
    driver.settle(step=2)
    if intent.action == "pass":
        driver.pass_turn()
    else:
        _place(driver, intent)
        _aim(driver, intent)
        _call(driver, intent.call)
        driver.click("strike")
    for _ in range(3):
        if not isinstance(scene.area.phase, Aiming | GameOver):
            driver.click(scene.area.lawn.camera.view.center)
    driver.settle(step=2)


def _place(driver, intent):
    aim = driver.scene.area.phase.aim
    if target := aim.turn.croquet:
        centre = aim.position.spot(target)
        if aim.foot != (intent.croquet == "foot"):
            driver.click("foot")
        driver.click(on_screen(driver, centre + 0.25 * unit(intent.place - centre)))
    elif aim.place is not None:
        driver.click(on_screen(driver, intent.place or aim.place))


def _aim(driver, intent):
    phase, view = driver.scene.area.phase, driver.scene.area.lawn.camera.view
    ball = on_screen(driver, phase.aim.spot)
    pull = -60 * heading(intent.angle)
    driver.drag(ball, (ball[0] + pull.real, ball[1] - pull.imag))
    driver.wheel(view.center, round(math.remainder(intent.angle - phase.aim.angle, 360) / 0.1))
    distance = phase.aim.position.turf.distance(intent.speed)
    driver.click("details")
    track = driver.control("strength").rect.inflate(-16, 0)
    driver.click((track.left + track.w * math.sqrt(min(distance / phase.aim.longest, 1)), track.centery))
    driver.click("details")
    step = max(0.015 * phase.aim.distance, 0.005)
    driver.wheel(view.center, (distance - phase.aim.distance) / step, pygame.KMOD_SHIFT)


def _call(driver, call):
    phase = driver.scene.area.phase
    if phase.guide.intent(phase.aim).call != call:
        driver.click("call")
        driver.settle(step=2)
        driver.click("no_call")
        for item in call:
            driver.click(item_control(item))
        driver.click("done")
        driver.settle(step=2)


def agree(driver, *terms):
    """Click these among the terms that the set-up screen folds away."""
    for name in ("terms", *terms, "done"):
        driver.click(name)
