"""Input events in layout units, translated from pygame's."""

import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

import pygame

from croquet_sim.ui.kit.canvas import Point
from croquet_sim.ui.kit.keyboard import CTRL, REDO, UNDO, Keyboard, label_of

LEFT, RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT
_SWIPE_GAP = 0.25  # s without a wheel event, after which the next one starts a new swipe


@dataclass(frozen=True, slots=True)
class Press:
    at: Point
    button: int = LEFT
    shift: bool = False
    clicks: int = 1  # 2 for the second press of a double click


@dataclass(frozen=True, slots=True)
class Release:
    at: Point
    button: int = LEFT
    inside: bool = True  # the window


@dataclass(frozen=True, slots=True)
class RepeatedClicks:
    """The player keeps clicking in one place, and on no control. That may hurry things, but plays nothing."""


@dataclass(frozen=True, slots=True)
class PointerMove:
    at: Point
    shift: bool = False


@dataclass(frozen=True, slots=True)
class Wheel:
    at: Point
    up: float  # notches; a trackpad gives fractions
    right: float = 0.0
    shift: bool = False
    ctrl: bool = False
    travel: float = math.inf  # notches since the swipe began

    @property
    def is_brush(self) -> bool:
        """Return whether the swipe is so slight that a hand may only have brushed the trackpad."""
        return self.travel < 1


@dataclass(frozen=True, slots=True)
class Key:
    name: str  # "a", "1", "space", "enter", "left", "f1", …; with Ctrl, Cmd or Alt, "ctrl+s" or "alt+enter"
    shift: bool = False
    ctrl: bool = False
    repeats: int = 0  # how many times it has repeated while held

    @property
    def is_shortcut(self) -> bool:
        return "+" in self.name

    def presses(self, name: str, key: str) -> bool:
        """Return whether this works the control or the menu entry that has that name and key."""
        if self.name == UNDO and (name == "undo" or key == "u"):
            return True
        return (self.name == REDO and name == "redo") or (bool(key) and key == self.name)


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class TextComposition:
    """What an input method is putting together and has not yet typed. It is empty once that has ended."""

    text: str


@dataclass(frozen=True, slots=True)
class FileDrop:
    path: Path


@dataclass(frozen=True, slots=True)
class Interrupted:
    """Any drag is over: the window lost the focus or changed size, or another scene opened."""


Input: TypeAlias = (
    Press
    | Release
    | RepeatedClicks
    | PointerMove
    | Wheel
    | Key
    | Typed
    | TextComposition
    | FileDrop
    | Interrupted
)


def is_key(event: Input, *names: str) -> bool:
    """Return whether one of these keys has just gone down, and is not merely being held."""
    return isinstance(event, Key) and event.name in names and not event.repeats


def hurries(event: Input) -> bool:
    """Return whether this is a click that should cut an animation short."""
    return isinstance(event, RepeatedClicks) or (isinstance(event, Press) and event.button == LEFT)


def merged(inputs: list[Input]) -> list[Input]:
    """Return the inputs with each run of wheel turns added up, since a trackpad sends many in a frame."""
    kept: list[Input] = []
    for event in inputs:
        last = kept[-1] if kept else None
        if (
            isinstance(event, Wheel)
            and isinstance(last, Wheel)
            and (last.shift, last.ctrl) == (event.shift, event.ctrl)
        ):
            kept[-1] = replace(event, up=last.up + event.up, right=last.right + event.right)
        else:
            kept.append(event)
    return kept


class InputTranslator:
    """Turns pygame's events into inputs."""

    def __init__(self) -> None:
        self._at: Point = (-1.0, -1.0)
        self._held: dict[int, int] = {}
        self._keyboard = Keyboard()
        # X11 types the letter of Alt+D. What AltGr or Option types is another sign, and is meant.
        self._shortcut_label = ""
        self._swipe: Wheel | None = None  # its latest event, or None if the rest of it is to be dropped
        self._swiped_at = -math.inf
        self.is_composing = False  # the keys then belong to the input method

    def end_swipe(self) -> None:
        """Drop what is left of a swipe, whose inertia would act on something that it was not meant for."""
        self._swipe = None

    def __call__(
        self, event: pygame.Event, window: tuple[int, int], units: Point, now: float
    ) -> Input | None:
        """Return the event as an input, if it is one. `window` is the size in the mouse's coordinates."""
        if hasattr(event, "pos"):
            self._at = (event.pos[0] * units[0] / window[0], event.pos[1] * units[1] / window[1])
        mods = getattr(event, "mod", pygame.key.get_mods())
        shift, ctrl = bool(mods & pygame.KMOD_SHIFT), bool(mods & CTRL)
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button <= RIGHT:
                return Press(self._at, event.button, shift)
            case pygame.MOUSEBUTTONUP if event.button <= RIGHT:
                return Release(self._at, event.button, pygame.Rect((0, 0), window).collidepoint(event.pos))
            case pygame.MOUSEMOTION:
                return PointerMove(self._at, shift)
            case pygame.MOUSEWHEEL:
                return self._swiping(Wheel(self._at, event.precise_y, event.precise_x, shift, ctrl), now)
            case pygame.KEYDOWN if not self.is_composing:
                self._held[event.scancode] = self._held.get(event.scancode, -1) + 1
                keycode = getattr(event, "key", 0)
                name = self._keyboard.name(event.scancode, keycode, mods)
                self._shortcut_label = label_of(keycode) if "+" in name else ""
                return Key(name, shift, ctrl, self._held[event.scancode])
            case pygame.KEYUP:
                self._held.pop(event.scancode, None)
                self._shortcut_label = ""
            case pygame.TEXTINPUT if event.text.lower() != self._shortcut_label:
                self.is_composing = False
                return Typed(event.text)
            case pygame.TEXTEDITING:
                self.is_composing = bool(event.text)
                return TextComposition(event.text)
            case pygame.DROPFILE:
                return FileDrop(Path(event.file))
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWSIZECHANGED:
                return Interrupted()
        return None

    def _swiping(self, wheel: Wheel, now: float) -> Wheel | None:
        """Return the turn, unless it is the inertia of a swipe whose Shift or Ctrl has been let go."""
        last, travel = self._swipe, math.hypot(wheel.up, wheel.right)
        if now - self._swiped_at > _SWIPE_GAP:
            self._swipe = replace(wheel, travel=travel)
        elif last and wheel.shift >= last.shift and wheel.ctrl >= last.ctrl:
            self._swipe = replace(wheel, travel=last.travel + travel)
        else:
            self._swipe = None
        self._swiped_at = now
        return self._swipe
