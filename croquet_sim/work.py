"""Long work as a generator: it yields the share that is done, and returns its result."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[float, None, T]


def finish(work: Work[T], progress: Callable[[float], object] = lambda share: None) -> T:
    try:
        while True:
            progress(next(work))
    except StopIteration as end:
        result: T = end.value
        return result
