"""A Postgres connection that notices a frozen server, whose kernel still answers TCP's keepalives."""

import time
from collections.abc import Generator
from typing import Any, TypeVar

import psycopg
from psycopg.conninfo import make_conninfo
from psycopg.pq import PGconn, Ping

T = TypeVar("T")

QUIET = 3.0  # seconds without a reply, before asking whether the server is slow or gone


class WatchfulConnection(psycopg.Connection[Any]):
    """A query may take any time, for as long as the server greets a newcomer."""

    def wait(self, gen: Generator[Any, Any, T], *args: Any, **kwargs: Any) -> T:
        return super().wait(self._watched(gen), *args, **kwargs)

    def _watched(self, steps: Generator[Any, Any, T]) -> Generator[Any, Any, T]:
        heard = time.monotonic()
        try:
            awaited = next(steps)
            while True:
                if ready := (yield awaited):
                    heard = time.monotonic()
                elif time.monotonic() - heard > QUIET:
                    self._insist_on_a_greeting()
                    heard = time.monotonic()
                awaited = steps.send(ready)
        except StopIteration as end:
            result: T = end.value
            return result

    def _insist_on_a_greeting(self) -> None:
        if PGconn.ping(make_conninfo(self.info.dsn, connect_timeout=3).encode()) == Ping.NO_RESPONSE:
            self.pgconn.finish()
            raise psycopg.OperationalError("the server has stopped answering")
