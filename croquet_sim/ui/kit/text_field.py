"""A single-line text field, with a cursor, a selection, the clipboard and undo."""

import contextlib
import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from croquet_sim.common.undo_history import UndoHistory
from croquet_sim.ui.kit import fonts, theme
from croquet_sim.ui.kit.canvas import Canvas, Point
from croquet_sim.ui.kit.inputs import Key, Press, Typed
from croquet_sim.ui.kit.keyboard import REDO, UNDO

_WORD = re.compile(r"\w+|[^\w\s]+")
_WAYS = {"left": -1, "right": 1, "backspace": -1, "delete": 1}
_SHIFTED = {"insert": "ctrl+v", "delete": "ctrl+x"}
_SIZE = 15
_USUAL_HEIGHT = 38  # units; a taller field has larger text
_SELECTED = theme.mix(theme.WELL, theme.GOLD, 0.4)


class _Snapshot(NamedTuple):
    text: str
    cursor: int
    anchor: int


class LineEditor:
    """The selection lies between `anchor` and `cursor`, which count characters from the start."""

    def __init__(self, text: str, most: int) -> None:
        self.text, self.most = text, most
        self.cursor = self.anchor = len(text)
        self.scrolled = 0.0  # units of the text that are hidden on the left
        self.composing = ""  # by an input method; it is shown in place of the selection
        self._history = UndoHistory[_Snapshot]()
        self._typed_to: int | None = None  # typing on from here is part of the same step to undo

    @property
    def selection(self) -> range:
        return range(min(self.anchor, self.cursor), max(self.anchor, self.cursor))

    def follow(self, text: str) -> None:
        """Take the text as the field's owner has it, if that differs. What was typed is then past undoing."""
        if text != self.text:
            at_end = self.cursor >= len(self.text)
            self.text, self._history, self._typed_to = text, UndoHistory(), None
            self.move_to(len(text) if at_end else self.cursor)

    def move_to(self, index: int, selecting: bool = False) -> None:
        self.cursor = min(max(index, 0), len(self.text))
        self.anchor = self.anchor if selecting else self.cursor

    def select_all(self) -> None:
        self.anchor, self.cursor = 0, len(self.text)

    def select_word(self, index: int) -> None:
        words = (word.span() for word in _WORD.finditer(self.text) if word.start() <= index <= word.end())
        self.anchor, self.cursor = next(words, (index, index))

    def type(self, text: str) -> None:
        """Put the text in place of the selection, as far as it fits."""
        start, stop = self.selection.start, self.selection.stop
        text = fonts.printable(text)[: max(self.most - len(self.text) + stop - start, 0)]
        if not text and start == stop:
            return
        if len(text) != 1 or start != stop or start != self._typed_to:
            self._history.end_group()
        self._history.push(_Snapshot(self.text, self.cursor, self.anchor), "typing")
        self.text = self.text[:start] + text + self.text[stop:]
        self.move_to(start + len(text))
        self._typed_to = self.cursor if len(text) == 1 else None

    def copy(self) -> None:
        if self.selection:
            copy_text(self.text[self.selection.start : self.selection.stop])

    def cut(self) -> None:
        self.copy()
        self.type("")

    def paste(self) -> None:
        with contextlib.suppress(pygame.error, UnicodeError):
            if text := " ".join(pygame.scrap.get_text().strip("\r\n").splitlines()):
                self.type(text)

    def press(self, key: Key) -> bool:
        """Act on a key, and return whether it is one that edits."""
        name = _SHIFTED.get(key.name, key.name) if key.shift else key.name
        held, _, bare = name.rpartition("+")
        commands: dict[str, Callable[[], None]] = {
            "ctrl+a": self.select_all,
            "ctrl+c": self.copy,
            "ctrl+insert": self.copy,
            "ctrl+x": self.cut,
            "ctrl+v": self.paste,
            UNDO: lambda: self._restore(self._history.undo),
            REDO: lambda: self._restore(self._history.redo),
        }
        if (name == UNDO and not self._history.can_undo) or (name == REDO and not self._history.can_redo):
            return False  # so that the screen's own Undo or Redo is pressed
        if name in commands:
            commands[name]()
        elif bare in ("home", "end"):
            self.move_to(0 if bare == "home" else len(self.text), key.shift)
        elif bare in ("backspace", "delete"):
            if not self.selection:
                self.anchor = self._next_stop(_WAYS[bare], by_word=bool(held))
            self.type("")
        elif bare in _WAYS and self.selection and not (key.shift or held):
            self.move_to(self.selection.start if bare == "left" else self.selection.stop)
        elif bare in _WAYS:
            self.move_to(self._next_stop(_WAYS[bare], by_word=bool(held)), key.shift)
        else:
            return False
        return True

    def stops(self) -> list[int]:
        """Return the places where the cursor may stand, which is never between a letter and its accent."""
        letters = (index for index, letter in enumerate(self.text) if not unicodedata.combining(letter))
        return [*letters, len(self.text)]

    def _next_stop(self, way: int, by_word: bool) -> int:
        stops = [word.span()[way > 0] for word in _WORD.finditer(self.text)] if by_word else self.stops()
        if way > 0:
            return min((stop for stop in stops if stop > self.cursor), default=len(self.text))
        return max((stop for stop in stops if stop < self.cursor), default=0)

    def _restore(self, step: Callable[[_Snapshot], _Snapshot]) -> None:
        self.text, self.cursor, self.anchor = step(_Snapshot(self.text, self.cursor, self.anchor))
        self._typed_to = None


def copy_text(text: str) -> None:
    """Put text on the clipboard, if the system has one."""
    with contextlib.suppress(pygame.error):
        pygame.scrap.put_text(text)


class TextField:
    def __init__(self, editor: LineEditor, rect: FRect, change: Callable[[str], object]) -> None:
        self.editor, self._inner, self._change = editor, rect.inflate(-20, 0), change
        self._size = _SIZE + max(rect.h - _USUAL_HEIGHT, 0) // 5

    def edit(self, event: Key | Typed) -> bool:
        """Act on the keyboard, and return whether the input was the field's. Every bare key is."""
        before, used = self.editor.text, True
        if isinstance(event, Typed):
            self.editor.composing = ""
            self.editor.type(event.text)
        else:
            used = self.editor.press(event) or not event.is_shortcut
        if self.editor.text != before:
            self._change(self.editor.text)
        return used

    def press(self, press: Press) -> None:
        """Set the cursor. A double click selects a word, and a third click everything."""
        if press.clicks == 1:
            self.editor.move_to(self._index_at(press.at), press.shift)
        elif press.clicks == 2:
            self.editor.select_word(self._index_at(press.at))
        else:
            self.editor.select_all()

    def drag(self, at: Point) -> None:
        self.editor.move_to(self._index_at(at), selecting=True)

    def _index_at(self, at: Point) -> int:
        x, text = at[0] - self._inner.left + self.editor.scrolled, self.editor.text
        return min(self.editor.stops(), key=lambda index: abs(fonts.caret(text, index, self._size) - x))

    def draw(self, canvas: Canvas, hint: str, focused: bool) -> None:
        editor, inner, top = self.editor, self._inner, self._inner.centery - 10
        text, cursor, marked = editor.text, editor.cursor, editor.selection if focused else range(0)
        if composing := fonts.printable(editor.composing):
            start = editor.selection.start
            text, cursor = text[:start] + composing + text[editor.selection.stop :], start + len(composing)
            marked = range(start, cursor)
        caret = fonts.caret(text, cursor, self._size) if focused else 0
        spare = max(fonts.width(text, self._size) + 2 - inner.w, 0)
        editor.scrolled = min(max(editor.scrolled, caret + 2 - inner.w), caret, spare)
        left = inner.left - editor.scrolled
        with canvas.clipped(inner):
            for index in marked:
                one, other = sorted(fonts.edges(text, index, self._size))
                if composing:
                    canvas.fill(FRect(left + one, top + 19, other - one, 1.5), theme.GOLD)
                else:
                    canvas.fill(FRect(left + one, top, other - one, 20), _SELECTED)
            canvas.text(text, (left, inner.centery), self._size)
            if not text:
                canvas.text(hint, (left + 2, inner.centery), self._size, theme.FAINT, room=inner.w)
            if focused:
                canvas.fill(FRect(left + caret, top + 1, 1.5, 18), theme.GOLD)
