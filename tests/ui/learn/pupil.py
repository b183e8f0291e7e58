"""Someone who does what each task says, with a mouse that is a few pixels off."""

import time

from croquet_sim.croquet.files.court import standard_court
from croquet_sim.physics.plane import unit
from croquet_sim.ui.learn.lessons.result import TaskResult
from croquet_sim.ui.menu.learn_tabs import open_learn
from croquet_sim.ui.play.swinging import Swinging
from tests.ui.croquet import drag_marker
from tests.ui.swinging import swing

# For each task, the spots to click on the lawn and the controls to click, before Strike.
BY_MOUSE = {
    "aiming": {"point": [-2.9 - 0.85j], "pull": ["pull"], "hoop": [-0.6 - 1.25j]},
    "swing": {"through": [-2 - 1.25j], "straight": [-1.25 - 1.25j]},
    "slopes": {"across": [-2.32 + 1.79j], "down": [-2.1 - 0.8j], "hoop": [-0.6 - 1.2j]},
    "opening": {"first": [-4.7 + 0j, -3.1 + 0j], "second": [-1.9 + 0j]},
    "calls": {
        "double": [-4.7 + 0j, -2 + 0j],
        "position": [-1.8 - 1.25j],
        "silent": [-0.7 - 1.25j, "call", "no_call", "done"],
    },
    "oil": {"stick": [2.5 + 0j], "back": [2 + 0j], "through": [3.1 + 0j]},
    "mousetrap": {"line-up": [-0.4 - 0.4j], "run": [0.5 + 0.5j]},
    "mouse": {"stick": [0j], "release": [0.9 + 0.9j]},
    "knocks": {"knock": [3.8 - 1.9j], "out": [2.8 - 2.6j]},
    "drive": {"drive": [3 + 0j], "follow": [2.65 + 0j]},
    "roquet": {
        "hoop": [1.65 + 1.25j],
        "roquet": [1.22 + 0.08j],
        "croquet": [1.01 + 0.145j, 2 + 0j],
        "onward": [3.1 + 0j],
    },
    "dead": {"peg": [5.2 - 0.11j], "kill": [4.1 - 0.05j], "revive": [3.2 + 0j]},
    "rolls": {
        "split": [("red", 1.95 + 0j), ("black", 3.3 - 1.2j)],
        "hoop": [2.5 + 0j],
        "roquet": [3.3 - 1.2j],
        "roll": [3.47 - 1.95j, "roll.full-roll", 3.15 + 0j],
    },
    "rover": {
        "roquet": [4.5 + 0.49j],
        "stake": ["foot", "behind", 5.25 - 0.25j],
        "home": [-4.5 + 0.55j],
        "finish": [-5.2 - 0.22j],
    },
}


def visit(driver, tab):
    """Open the hub at a tab, and return its page."""
    return open_learn(driver.app, standard_court(), lambda: None, tab).page


def point(driver, spot, slip=(0, 0)):
    driver.settle(step=1)
    x, y = driver.scene.area.lawn.camera.point(spot)
    return x + slip[0], y + slip[1]


def press(driver, *names):
    """Each control in turn, once the panel has stopped moving."""
    for name in names:
        driver.settle(step=1)
        driver.click(name)


def wait_for(driver, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        driver.tick(0.1)
        time.sleep(0.01)


def prompt(driver):
    return driver.scene.area.phase.prompt(driver.app.say).text


def attempt(driver, slip=(0, 0)):
    """Play the present task once, and say whether its goal was met."""
    scene = driver.scene
    for move in BY_MOUSE[scene.lesson.name][scene.task.name]:
        if move == "pull":
            _pull_until_green(driver)
        elif move == "behind":
            black = scene.area.match.position.spot("black")
            driver.click(point(driver, black + unit(black - 5) * 0.24, slip))
        elif isinstance(move, tuple):
            driver.settle(step=1)
            drag_marker(driver, *move)
        elif isinstance(move, str):
            press(driver, move)
        else:
            driver.click(point(driver, move, slip))
    return strike(driver)


def _pull_until_green(driver):
    ball, ring = driver.scene.area.phase.aim.spot, driver.scene.task.rings[0].centre
    driver.press(point(driver, ball))
    for step in range(1, 90):
        at = driver.scene.area.lawn.camera.point(ball - (ring - ball) * step / 80, 0.05)
        driver.move(at)
        if (
            (phase := driver.scene.area.phase).aim.speed
            and phase.guide.intent(phase.aim)
            and phase.would_meet
        ):
            break
    driver.release(at)


def strike(driver):
    middle = driver.scene.area.lawn.camera.clear.center
    driver.click("strike")
    if isinstance(driver.scene.area.phase, Swinging):
        swing(driver)
    driver.click(middle)  # skips the animation
    assert isinstance(driver.scene.area.phase, TaskResult)
    return driver.scene.area.phase.met


def cut_short_in_either_language(driver):
    driver.speak("ru")
    russian = driver.cut_short()
    driver.speak("en")
    return russian + driver.cut_short()
