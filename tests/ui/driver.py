"""Drives the real window loop with pygame's own mouse and keyboard events."""

import contextlib
import time

import pygame

from croquet_sim.ui.kit.keyboard import KEY_NAMES

SCANCODES = {name: code for code, name in reversed(KEY_NAMES.items())}

LATE_FRAMES = 1200  # a minute


class Driver:
    def __init__(self, app):
        self.app = app
        self.now = 0.0  # the clock by which the window tells a double click from two clicks
        self.pause = 1.0  # s before each press or turn of the wheel, in which nothing else moves on
        app.clock = lambda: self.now

    @property
    def scene(self):
        return self.app.scene

    def send(self, kind, **values):
        if kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL):
            if self.app.running and not self.app.controls.shown:
                self.tick(0)
            self.now += self.pause
        self.app.frame([pygame.Event(kind, values)], 0)

    def tick(self, seconds=1 / 60):
        self.now += seconds
        return self.app.frame([], seconds)

    def settle(self, step=0.1, most=3000):
        """Let time pass until the window would sleep. After `most` frames, wait for a thread or a worker."""
        for frame in range(most + LATE_FRAMES):
            if not self.tick(step):
                return
            if frame >= most:
                time.sleep(0.05)
        raise AssertionError("the window never comes to rest")

    def pos(self, at):
        """Layout units as the mouse reports them: in whole points of the window."""
        if self.app.ui is None:
            self.tick(0)
        points = self.app.window.size[0] / self.app.ui.rect.w
        return round(at[0] * points), round(at[1] * points)

    def move(self, at, shift=False):
        self.send(pygame.MOUSEMOTION, pos=self.pos(at), mod=pygame.KMOD_SHIFT * shift)

    def press(self, at, button=1):
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.pos(at), button=button)

    def release(self, at, button=1):
        self.send(pygame.MOUSEBUTTONUP, pos=self.pos(at), button=button)

    def drag(self, start, end, button=1):
        self.press(start, button)
        self.move(end)
        self.release(end, button)

    def control(self, name):
        self.tick(0)
        shown = self.app.controls.shown
        assert name in shown, f"no control '{name}' among {list(shown)}"
        return shown[name]

    def has(self, name):
        self.tick(0)
        return name in self.app.controls.shown

    def click(self, target, button=1):
        """A control by its name, or a point."""
        at = self.control(target).rect.center if isinstance(target, str) else target
        self.press(at, button)
        self.release(at, button)

    @contextlib.contextmanager
    def hurried(self, pause=0.1):
        """Leave only this many seconds before each press or turn of the wheel."""
        usual, self.pause = self.pause, pause
        yield
        self.pause = usual

    def double_click(self, target, clicks=2):
        at = self.control(target).rect.center if isinstance(target, str) else target
        self.click(at)
        with self.hurried():
            for _ in range(clicks - 1):
                self.click(at)

    def pass_turn(self):
        if not self.has("pass"):
            self.click("menu")
        self.click("pass")
        self.click("confirm")

    def fill(self, name, text):
        """Replace all that a text field holds."""
        self.click(name)
        self.key("a", pygame.KMOD_CTRL)
        self.key("backspace")
        self.type(text)

    def wheel(self, at, up, mod=0):
        self.move(at)
        self.send(pygame.MOUSEWHEEL, precise_y=up, precise_x=0, mod=mod)

    def key(self, name, mod=0):
        """As a Russian layout sends it: the scancode is the usual one, and the key is not."""
        self.send(pygame.KEYDOWN, scancode=SCANCODES[name], key=ord("ж"), mod=mod)
        self.send(pygame.KEYUP, scancode=SCANCODES[name], key=ord("ж"), mod=mod)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def set(self, **settings):
        self.app.change_settings(self.app.settings._replace(**settings))

    def speak(self, language):
        self.set(language=language)

    def cut_short(self):
        """The text on the screen that did not fit."""
        self.app.draw()
        return self.app.ui.cut_short

    def screenshot(self, path):
        self.app.draw()
        pygame.image.save(self.app.window.get_surface(), path)
