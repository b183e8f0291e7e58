"""An undo and redo history of immutable values."""

from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class UndoHistory(Generic[T]):
    """Holds the values before and after the present one, which its owner keeps."""

    def __init__(self) -> None:
        self._earlier: list[T] = []
        self._undone: list[T] = []
        self._group: Hashable = None

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def previous(self) -> T | None:
        """Return the value that undo would give."""
        return self._earlier[-1] if self._earlier else None

    def recall(self, earliest: T) -> None:
        """Add a value from before the history began. What can be redone stays."""
        self._earlier.insert(0, earliest)

    def push(self, replaced: T, group: Hashable = None) -> None:
        """Note a change. Changes that follow one another in the same `group` are undone together."""
        if group is None or group != self._group:
            self._earlier.append(replaced)
        self._undone, self._group = [], group

    def end_group(self) -> None:
        self._group = None

    def undo(self, present: T) -> T:
        """Return the value before this one, or this one if there is none."""
        return self._step(present, self._earlier, self._undone)

    def redo(self, present: T) -> T:
        return self._step(present, self._undone, self._earlier)

    def _step(self, present: T, source: list[T], keep: list[T]) -> T:
        self._group = None
        if not source:
            return present
        keep.append(present)
        return source.pop()
