"""Follows a run that another process is doing, for `fleetline status --watch`."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from db.connection.database import Changed, Database, Unreachable
from pipeline.runs.context import PATIENCE
from pipeline.runs.status import status

EVERY = 0.5  # seconds between two looks at the store, at least
RECENT = 20.0  # seconds over which a rate is taken


def is_active(found: dict[str, Any]) -> bool:
    return found["state"] in ("loading", "running")


def follow(database: Database, name: str | None, note: Callable[[str], None]) -> Iterator[dict[str, Any]]:
    """Yield the run's status again and again, with `per_second` and `seconds_left` added.

    They are about the puzzles that are left, or once those are done, the files that are left to grade. A
    command that goes from one step to the next, or has lost its server for a moment, looks interrupted. So
    that state is believed only if it lasts.
    """
    pace, doubts = _Pace(), 0
    while True:
        began = time.monotonic()
        found, was_away = _look(database, name, note)
        name = found["run"]  # a later run must not take its place
        doubts = 10 if was_away else 2 if is_active(found) else doubts - 1
        if found["state"] != "interrupted" or doubts <= 0:
            yield found | pace.figures(found)
        # A slow look is followed by a long pause, so that watching takes little from the run.
        time.sleep(max(EVERY, 4 * (time.monotonic() - began) * (not was_away)))


def _look(database: Database, name: str | None, note: Callable[[str], None]) -> tuple[dict[str, Any], bool]:
    """Return the status, and whether the server was away before it came."""
    deadline, was_away = time.monotonic() + PATIENCE, False
    while True:
        try:
            with database.read() as connection:
                return status(connection, name), was_away
        except (Changed, Unreachable) as error:
            if time.monotonic() > deadline:
                raise
            if isinstance(error, Unreachable) and not was_away:
                note(f"{error}; waiting up to {PATIENCE:g} s")
                was_away = True
            time.sleep(EVERY)


class _Pace:
    """Works out the present rate from how much was left at recent moments."""

    def __init__(self) -> None:
        self._recent: deque[tuple[float, int]] = deque()

    def figures(self, found: dict[str, Any]) -> dict[str, float | None]:
        now, left = time.monotonic(), found["puzzles"] - found["done"] or found["ungraded"]
        if self._recent and left > self._recent[-1][1]:  # the next phase has begun
            self._recent.clear()
        self._recent.append((now, left))
        # Where results are rare, keep an older moment rather than have no rate.
        while len(self._recent) > 2 and self._recent[1][0] < now - RECENT and self._recent[1][1] > left:
            self._recent.popleft()
        then, before = self._recent[0]
        rate = (before - left) / (now - then) if before > left and found["state"] == "running" else None
        counting = found["time_left"] and found["time_left"]["seconds"]
        return {"per_second": rate, "seconds_left": counting or (rate and left / rate)}
