"""Lets a caller cancel a long computation.

The caller installs a function with `watched_by`. The kernel calls it, through `check`, many times a second,
and stops if it raises an exception.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_watcher: ContextVar[Callable[[], None] | None] = ContextVar("watcher", default=None)


def check() -> None:
    """Call the current watcher, if there is one. It cancels the computation by raising an exception."""
    if watcher := _watcher.get():
        watcher()


@contextmanager
def watched_by(watcher: Callable[[], None]) -> Iterator[None]:
    """Make `check` call `watcher` for the duration of the `with` block."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)
