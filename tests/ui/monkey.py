"""Opens any screen and works it at random. It knows no screen, no control and no place on the lawn.

A screen is found as a subclass of `Scene`, and is opened with each of the `values` that fit the
annotations of its constructor. Its controls are those that it declares as it draws.
"""

import collections.abc
import functools
import importlib
import inspect
import pkgutil
import random
import shutil
import types
import typing
from dataclasses import replace
from pathlib import Path

import pygame

import croquet_sim.ui
from cardgame import Deck
from cardgame.bots import choose_move
from cardgame.game import apply
from croquet_sim.cards.deck_file import load_deck
from croquet_sim.cards.saves import CardSave, load_card_save
from croquet_sim.common.resources import home
from croquet_sim.common.yaml_file import parse_yaml
from croquet_sim.croquet.files.court import load_court, standard_court
from croquet_sim.croquet.files.scenario import read_scenario
from croquet_sim.croquet.files.trace import load_trace
from croquet_sim.croquet.match import CroquetGame, Match
from croquet_sim.croquet.stroke import Stroke
from croquet_sim.learn.drills.file import Drill, load_drill
from croquet_sim.learn.lesson import Lesson, course
from croquet_sim.learn.puzzles.file import load_puzzle
from croquet_sim.learn.puzzles.listing import PuzzleListing, shipped_listings
from croquet_sim.physics.court import Court
from croquet_sim.players.settings import Settings
from croquet_sim.referee.position import Position
from croquet_sim.setup.last_setup import MatchSetup
from croquet_sim.ui.shell.app import App
from croquet_sim.ui.shell.dialogs import Answer
from croquet_sim.ui.shell.scene import Scene
from tests.matches import conceded, short_match

SAMPLES = Path(__file__).parents[1] / "samples"
ODD_SCENARIOS = {
    "empty": "balls: {red: {status: in-hand}, black: {status: in-hand}}",
    "finished": "balls: {red: {status: finished}, black: {at: [1, 1], next: 5}}",
    "winning": "balls: {red: {at: [-4.2, 0.6], next: home-peg}, black: {at: [1, 1], next: 5}}\n"
    "strokes: [happened: [peg: home-peg], pass: true]",
    "mouse": "balls: {red: {at: [0, 0], next: 4}, black: {at: [2.5, 0], next: 6}}\nturn: black",
    "blocked": "balls: {red: {at: [3.85, 0], next: 8, dead: true}, black: {at: [3.2, 0.01], next: 14}}\n"
    "turn: black",
}
# Where the game keeps each kind of sample, in the home folder.
PLACES = {
    "trace-*": "saves",
    "card-save-*": "card-games",
    "scenario-*": "scenarios",
    "court-*": "courts",
    "deck-*": "decks",
    "drill-*": "drills",
    "puzzle-*": "puzzles",
}
HOME_FILES = ("record", "progress", "achievements", "setup", "score-pad")
KEYS = ["enter", "space", "escape", "tab", "backspace", "delete", "left", "right", "up", "down"]
TEXTS = ["a", "7", "-1,5", "Ж {0}", " "]


def screens():
    """Return every scene that is not a mere base for others."""
    for module in pkgutil.walk_packages(croquet_sim.ui.__path__, "croquet_sim.ui."):
        importlib.import_module(module.name)

    def descendants(base):
        return [each for child in base.__subclasses__() for each in (child, *descendants(child))]

    own = {each for each in descendants(Scene) if each.__module__.startswith("croquet_sim.")}
    return sorted(
        (each for each in own if each.__init__ is not Scene.__init__), key=lambda each: each.__name__
    )


def furnish_home():
    """Give the player every stored sample. Return copies of them all, and the odd scenarios, to drop."""
    shutil.copytree(SAMPLES / "network-1", home() / "network")
    for pattern, folder in PLACES.items():
        (home() / folder).mkdir()
        for path in SAMPLES.glob(pattern):
            shutil.copy(path, home() / folder)
    for name in HOME_FILES:
        latest = max(SAMPLES.glob(f"{name}-[0-9].*"))
        shutil.copy(latest, home() / f"{name}{latest.suffix}")
    loose = shutil.copytree(SAMPLES, home().parent / "loose")
    for name, text in ODD_SCENARIOS.items():
        (loose / f"{name}.yaml").write_text(text)
    return sorted(loose.iterdir())


def _played_out(save):
    game, moves = save.replayed(), list(save.moves)
    while not game.over:
        moves.append(choose_move("random", game.view(), 1))
        game, _ = apply(game, moves[-1])
    return replace(save, moves=tuple(moves))


@functools.cache
def _stored_values():
    positions = [read_scenario(parse_yaml(text, name)).start for name, text in ODD_SCENARIOS.items()]
    matches = [conceded(short_match()), *(load_trace(path).match for path in sorted(SAMPLES.glob("*trace*")))]
    saves = [load_card_save(path) for path in sorted(SAMPLES.glob("card-save-*"))]
    own_puzzle = load_puzzle(SAMPLES / "puzzle-2.yaml")
    return {
        Match: matches + [Match({}, (CroquetGame(position),), 1) for position in positions],
        Position: positions,
        Court: [standard_court(), *map(load_court, sorted(SAMPLES.glob("court-*")))],
        Drill: [*map(load_drill, sorted(SAMPLES.glob("drill-*")))],
        Deck: [load_deck(), *map(load_deck, sorted(SAMPLES.glob("deck-*")))],
        CardSave: [_played_out(saves[0]), replace(saves[0], moves=()), *saves],
        Lesson: [course()[0], course()[-1]],
        PuzzleListing: [shipped_listings()[0], PuzzleListing(1, "own", "own", lambda: own_puzzle)],
        Answer: [Answer("ok", "OK", style="primary")],
        Stroke: short_match().strokes,
        bool: [False, True],
        int: [0],
        str: TEXTS[-2:],
    }


def values(annotation):
    """Return the values to try for a parameter, which are none if its type is not known here."""
    origin, inner = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is collections.abc.Callable and inner[-1] in (object, None):
        return [lambda *_: None]
    if origin in (collections.abc.Sequence, set):
        return [set(items) if origin is set else items] if (items := values(inner[0])) else []
    if origin is typing.Literal:
        return list(inner)
    if origin in (types.UnionType, typing.Union):
        return [value for each in inner for value in values(each)]
    if annotation is Path:
        return [home() / "decks"]
    if annotation is MatchSetup:  # which a screen changes
        return [MatchSetup.usual(standard_court(), Settings())]
    return _stored_values().get(annotation, [])


def openings(screen):
    """Return the arguments after `app` with which to open a screen, so that each value is tried once."""
    first, *others = list(inspect.signature(screen).parameters.values())
    hints = typing.get_type_hints(screen.__init__)
    choices = {each.name: values(hints[each.name]) for each in others if each.default is each.empty}
    if hints[first.name] is not App or not all(choices.values()):
        return []
    count = max(map(len, choices.values()), default=1)
    return [{name: each[index % len(each)] for name, each in choices.items()} for index in range(count)]


class Monkey:
    """Works whatever scenes are above the lowest."""

    def __init__(self, driver, seed):
        self._driver, self._app, self._rng = driver, driver.app, random.Random(seed)
        self._floor = driver.app._layers[0].scene

    @property
    def is_busy(self):
        return self._app.scene is not self._floor

    def play(self, acts):
        for _ in range(acts):
            if self.is_busy:
                self._rng.choices(list(self._ACTS), self._ACTS.values())[0](self)
                self._driver.tick(self._rng.choice([0.02, 0.5, 30]))

    def close_all(self):
        while self.is_busy:
            self._app.close(self._app.scene)

    def _controls(self):
        return list(self._app.controls.shown.values())

    def _anywhere(self):
        return self._rng.uniform(0, self._app.ui.rect.w), self._rng.uniform(0, self._app.ui.rect.h)

    def _click_control(self):
        working = [each for each in self._controls() if each.click or each.drag or each.edit]
        self._driver.click(self._rng.choice(working).rect.center if working else self._anywhere())

    def _click_anywhere(self):
        self._driver.click(self._anywhere(), self._rng.choice([1, 1, 1, 3]))

    def _drag(self):
        self._driver.drag(self._anywhere(), self._anywhere())

    def _turn_wheel(self):
        self._driver.wheel(self._anywhere(), self._rng.uniform(-9, 9))

    def _press_key(self):
        name = self._rng.choice(self._rng.choice([KEYS, KEYS[:2], "abcdefghijklmnopqrstuvwxyz123"]))
        self._driver.key(name, self._rng.choice([0] * 6 + [pygame.KMOD_SHIFT, pygame.KMOD_CTRL]))

    def _type(self):
        self._driver.type(self._rng.choice(TEXTS))

    _ACTS = types.MappingProxyType(
        {_click_control: 8, _click_anywhere: 3, _drag: 2, _turn_wheel: 1, _press_key: 6, _type: 1}
    )
