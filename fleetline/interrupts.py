"""Lets a caller cancel a long computation, and hear how long it will be.

The caller installs a function with `watched_by`. The kernel calls it, through `check`, many times a second,
and stops if it raises an exception.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from concurrent.futures import Future

_watcher: ContextVar[Callable[[], None] | None] = ContextVar("watcher", default=None)
_listener: ContextVar[Callable[[int], None] | None] = ContextVar("listener", default=None)


def check() -> None:
    """Call the current watcher, if there is one. It cancels the computation by raising an exception."""
    if watcher := _watcher.get():
        watcher()


def announce_work(work: int) -> None:
    """Tell the current listener, if there is one, how much work the whole computation is expected to take."""
    if listener := _listener.get():
        listener(work)


@contextmanager
def watched_by(watcher: Callable[[], None], listener: Callable[[int], None] | None = None) -> Iterator[None]:
    """Make `check` call `watcher`, and `announce_work` call `listener`, within the `with` block."""
    watching, listening = _watcher.set(watcher), _listener.set(listener)
    try:
        yield
    finally:
        _watcher.reset(watching)
        _listener.reset(listening)


@contextmanager
def threads(size: int) -> Iterator[Callable[..., "Future[Any]"]]:
    """Yield a function that starts a call in one of `size` threads. Leaving the block cancels them."""
    from concurrent.futures import CancelledError, ThreadPoolExecutor

    is_over = False

    def watcher() -> None:
        if is_over:
            raise CancelledError

    def watched(function: Callable[..., Any], *arguments: Any) -> Any:
        with watched_by(watcher):
            check()
            return function(*arguments)

    with ThreadPoolExecutor(size) as pool:
        try:
            yield lambda *call: pool.submit(watched, *call)
        finally:
            is_over = True
