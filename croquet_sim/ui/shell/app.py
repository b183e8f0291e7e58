"""The window keeps a stack of scenes, and feeds input and time to the top one."""

import contextlib
import functools
import gc
import math
import time
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import NamedTuple, Protocol

import pygame
from pygame import FRect

from croquet_sim.common.errors import InputError
from croquet_sim.common.text import Catalogue, system_language
from croquet_sim.common.write_queue import WRITES
from croquet_sim.croquet.match import Match
from croquet_sim.players.settings import Settings, load_settings, save_settings
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.clicks import ClickGuard
from croquet_sim.ui.kit.controls import Control, Controls
from croquet_sim.ui.kit.inputs import (
    FileDrop,
    Input,
    InputTranslator,
    Interrupted,
    Key,
    PointerMove,
    Press,
    TextComposition,
    Typed,
    Wheel,
    is_key,
    merged,
)
from croquet_sim.ui.kit.text_field import LineEditor
from croquet_sim.ui.kit.widgets import Ui
from croquet_sim.ui.shell.ball_styles import PlayersByBall, naming, painted
from croquet_sim.ui.shell.sound import Sounds

FRAME_RATE = 60
_LONGEST_STEP = 0.1  # s; after a stall, things carry on from where they were
_NOTICE_SECONDS = 6.0


class SceneProtocol(Protocol):
    """The window needs this much of a scene. `Scene` implements it and explains each member."""

    is_dialog: bool
    arrows_move_focus: bool
    takes_files: bool
    takes_text: bool

    @property
    def ball_players(self) -> PlayersByBall: ...

    def draw(self, ui: Ui) -> None: ...
    def update(self, seconds: float) -> bool: ...
    def handle(self, event: Input) -> None: ...
    def resume(self) -> None: ...
    def hold_exit(self, leave: Callable[[], object]) -> bool: ...
    def leave(self) -> None: ...


class _Layer(NamedTuple):
    scene: SceneProtocol
    controls: Controls


class App:
    def __init__(self, window: pygame.Window) -> None:
        self.window = window
        self._size_before_full_screen = window.size
        self.settings, damage = load_settings()
        self.sounds = Sounds(self.settings.volume)
        self.on_drop: Callable[[Path], object] = lambda path: None
        self.on_review: Callable[[Match], object] = lambda match: None
        # Done in every frame, whatever scene is on top. One returns True if the screen must be drawn again.
        self.frame_callbacks: list[Callable[[], bool]] = []
        self.ui: Ui | None = None  # of the last frame
        self._layers: list[_Layer] = []
        self.clock: Callable[[], float] = time.monotonic  # times clicks and swipes
        self.has_focus: Callable[[], bool] = lambda: window.focused
        self._translate, self._guard = InputTranslator(), ClickGuard()
        self._system_language = system_language(each["language"] for each in pygame.system.get_pref_locales())
        self._saved = self.settings
        self._stale = True  # the screen no longer shows the state
        self._controls_stale = True
        self._backdrop: tuple[object, pygame.Surface] | None = None
        self._notice, self._notice_left = "", 0.0
        self._redraw_at = math.inf
        self._typing_into: LineEditor | SceneProtocol | None = None
        pygame.key.stop_text_input()
        if self.settings.full_screen:
            window.set_fullscreen(desktop=True)
        if damage:
            self.notify(self.say("ui.settings_damaged", cause=damage))

    @property
    def say(self) -> Catalogue:
        return naming(Catalogue(self.settings.language or self._system_language), self._ball_players)

    @property
    def _ball_players(self) -> PlayersByBall:
        """Return the players of the scene in view, which the dialogs over it share."""
        return next(
            (each.scene.ball_players for each in reversed(self._layers) if not each.scene.is_dialog), {}
        )

    @property
    def scene(self) -> SceneProtocol:
        return self._layers[-1].scene

    @property
    def controls(self) -> Controls:
        return self._layers[-1].controls

    @property
    def windowed_size(self) -> tuple[int, int]:
        return self._size_before_full_screen if self.settings.full_screen else self.window.size

    @property
    def running(self) -> bool:
        return bool(self._layers)

    def open(self, scene: SceneProtocol) -> None:
        """Put a scene on top."""
        controls = Controls()
        if self._layers:
            controls.pointer = self.controls.pointer
            self.scene.handle(Interrupted())
        self._layers.append(_Layer(scene, controls))
        self._invalidate()

    def close(self, scene: SceneProtocol) -> None:
        """Close a scene and all above it."""
        pointer = self.controls.pointer
        while any(layer.scene is scene for layer in self._layers):
            self._layers.pop().scene.leave()
        self._invalidate()
        if self._layers:
            self.controls.pointer = pointer
            self.scene.resume()

    def replace(self, old: SceneProtocol, new: SceneProtocol) -> None:
        self.close(old)
        self.open(new)

    def ask_to_quit(self) -> None:
        """Quit, unless something is unsaved and must be asked about first."""
        self._save_settings()
        while self._layers:
            if self.scene.hold_exit(functools.partial(self._close_and_quit, self.scene)):
                return
            self._layers.pop().scene.leave()
        self.quit()

    def _close_and_quit(self, scene: SceneProtocol) -> None:
        self.close(scene)
        self.ask_to_quit()

    def quit(self) -> None:
        while self._layers:
            self._layers.pop().scene.leave()
        self._save_settings()
        WRITES.retry()

    def notify(self, text: str) -> None:
        """Show a message for a few seconds, over whatever is on the screen."""
        self._notice, self._notice_left, self._stale = text, _NOTICE_SECONDS + len(text) / 40, True

    def change_settings(self, settings: Settings) -> None:
        if settings.full_screen and not self.settings.full_screen:
            self._size_before_full_screen = self.window.size
            self.window.set_fullscreen(desktop=True)
        elif self.settings.full_screen and not settings.full_screen:
            self.window.set_windowed()
        self.settings, self.sounds.volume = settings, settings.volume
        self._invalidate()

    def _save_settings(self) -> None:
        if self.settings != self._saved:
            save_settings(self.settings, self._saved)
            self._saved = self.settings

    def _invalidate(self) -> None:
        self._stale = self._controls_stale = True
        self._backdrop = None
        self._translate.end_swipe()

    def run(self) -> None:
        busy = self.frame([], 0)
        self.sounds.warm_up()  # once there is something to look at, and before the first stroke
        gc.freeze()  # or a full collection would walk all the modules in the middle of a frame
        clock = pygame.Clock()
        while self.running:
            seconds = min(clock.tick(FRAME_RATE) / 1000, _LONGEST_STEP)
            awaited = self._notice or self.frame_callbacks or self.clock() >= self._redraw_at
            if (events := pygame.event.get()) or busy or awaited:
                busy = self.frame(events, seconds)

    def frame(self, events: list[pygame.Event], seconds: float) -> bool:
        """Handle the events, let time pass and draw if need be. Return False if the window may sleep."""
        self._stale |= bool(events) or self.clock() >= self._redraw_at
        for event in self._inputs(events):
            if self.running:
                self._handle(event)
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):
            self.ask_to_quit()
        if not self.running:
            return False
        if not pygame.mouse.get_pressed()[0]:  # not at every step of a slider
            self._save_settings()
        for message in WRITES.take_messages():
            self.notify(self.say.words(message))
        self._age_notice(seconds)
        for callback in list(self.frame_callbacks):
            self._stale = callback() or self._stale
        with painted(self._ball_players):
            moving = self.scene.update(seconds)
        if self.running and (moving or self._stale):
            self.draw()
            self.window.flip()
            self._stale = moving or self.controls.unsettled  # what has moved is drawn once more, at rest
        return self._stale

    def _age_notice(self, seconds: float) -> None:
        self._notice_left -= seconds
        if self._notice and self._notice_left <= 0:
            self._notice, self._stale = "", True

    def _inputs(self, events: list[pygame.Event]) -> list[Input]:
        surface, now = self.window.get_surface(), self.clock()
        units = (surface.width / _scale(surface), surface.height / _scale(surface))
        inputs = (self._translate(event, self.window.size, units, now) for event in events)
        return merged([each for each in inputs if each])

    def _handle(self, event: Input) -> None:
        begins = isinstance(event, Press | Typed) or (isinstance(event, Key) and not event.repeats)
        if self._controls_stale and (begins or not self.controls.shown):
            self.draw()  # or a second click in one frame would go to a control that is gone
        under = self.controls.under(event.at) if isinstance(event, Press) else None
        for admitted in self._guard.admit(event, under and self._meaning(under), self.clock()):
            try:
                if self.running:
                    with painted(self._ball_players):
                        self._deliver(admitted)
            except InputError as error:
                self.notify(self.say.words(error))
            self._controls_stale |= not isinstance(admitted, PointerMove | Wheel)

    def _meaning(self, control: Control) -> Hashable:
        return self.controls, control.name, control.meaning, control.click is None

    def _deliver(self, event: Input) -> None:
        if is_key(event, "f11", "alt+enter"):
            self.change_settings(self.settings._replace(full_screen=not self.settings.full_screen))
        elif isinstance(event, TextComposition):
            if isinstance(self._typing_into, LineEditor):
                self._typing_into.composing = event.text
        elif isinstance(event, FileDrop) and not self.scene.takes_files:
            self.on_drop(event.path)
        elif not self.controls.handle(event, self.scene.arrows_move_focus):
            self.scene.handle(event)

    def draw(self) -> None:
        surface = self.window.get_surface()
        if self.scene.is_dialog:
            self._draw_backdrop(surface)
        ui = self.ui = self._draw_layer(surface, self._layers[-1])
        self._guard.note_shown(map(self._meaning, self.controls.shown.values()), self.clock())
        self._follow_typing(self.window.size[0] / ui.rect.w)
        self._redraw_at = self.clock() + ui.redraw_in if self.has_focus() else math.inf
        self.sounds.set_garden(self.settings.garden_volume * (ui.is_outdoors and self.has_focus()))
        if under := self.controls.with_tip():
            ui.tooltip(under.tip, under.rect)
        if self._notice:
            lines = fonts.wrap(self._notice, 14, 720)
            wide = max(fonts.width(line, 14) for line in lines) + 33
            rect = FRect(ui.rect.centerx - wide / 2, 6, wide, min(len(lines), 8) * 14 * 1.4 + 20)
            ui.box(rect, theme.TEXT, theme.GOLD, thick=2)
            ui.paragraph(self._notice, rect.inflate(-32, -20), 14, theme.INK)
        self._controls_stale = False

    def _follow_typing(self, points_per_unit: float) -> None:
        """Have text input on only where text is taken, or a key held in play would open an input method."""
        field = self.controls.field_in_use()
        editor = self.controls.editors.get(field.name) if field else None
        target = editor or (self.scene if field or self.scene.takes_text else None)
        if field:  # where an input method shows its candidates
            pygame.key.set_text_input_rect([side * points_per_unit for side in field.rect])
        if target is self._typing_into:
            return
        if self._translate.is_composing or not target:
            pygame.key.stop_text_input()  # which drops what was being composed
        if isinstance(self._typing_into, LineEditor):
            self._typing_into.composing = ""
        self._typing_into, self._translate.is_composing = target, False
        if target:
            pygame.key.start_text_input()

    def _draw_layer(self, surface: pygame.Surface, layer: _Layer) -> Ui:
        ui = Ui(surface, _scale(surface), layer.controls, self.say)
        layer.controls.begin_frame()
        with painted(self._ball_players):
            layer.scene.draw(ui)
        ui.field_menu()
        layer.controls.end_frame()
        return ui

    def _draw_backdrop(self, surface: pygame.Surface) -> None:
        if self._backdrop and self._backdrop[0] == surface.size:
            surface.blit(self._backdrop[1])
            return
        surface.fill(theme.INK)
        with contextlib.suppress(StopIteration):
            ui = self._draw_layer(surface, next(e for e in reversed(self._layers) if not e.scene.is_dialog))
            ui.dim(ui.rect)
        self._backdrop = (surface.size, surface.copy())


def _scale(surface: pygame.Surface) -> float:
    """Return the pixels to the unit at which the window is at least 1280×720 units."""
    return max(min(surface.width / theme.WIDTH, surface.height / theme.HEIGHT), 0.1)
