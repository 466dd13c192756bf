"""Detects a frozen Postgres server. TCP keepalives cannot, since the server's kernel still answers them."""

import time
from collections.abc import Generator
from typing import Any, TypeVar

import psycopg
from psycopg.conninfo import make_conninfo
from psycopg.pq import PGconn, Ping

T = TypeVar("T")

QUIET = 3.0  # seconds without a reply, before the server is pinged


class WatchfulConnection(psycopg.Connection[Any]):
    """A connection that pings the server after `QUIET` seconds of silence, and fails if there is no reply.

    A query may take any time, as long as the server answers the pings.
    """

    def wait(self, gen: Generator[Any, Any, T], *args: Any, **kwargs: Any) -> T:
        return super().wait(self._watched(gen), *args, **kwargs)

    def _watched(self, steps: Generator[Any, Any, T]) -> Generator[Any, Any, T]:
        """Wrap psycopg's generator for one operation, and ping the server whenever it has waited too long."""
        heard = time.monotonic()
        try:
            awaited = next(steps)
            while True:
                if ready := (yield awaited):
                    heard = time.monotonic()
                elif time.monotonic() - heard > QUIET:
                    self._ping_or_fail()
                    heard = time.monotonic()
                awaited = steps.send(ready)
        except StopIteration as end:
            result: T = end.value
            return result

    def _ping_or_fail(self) -> None:
        if PGconn.ping(make_conninfo(self.info.dsn, connect_timeout=3).encode()) == Ping.NO_RESPONSE:
            self.pgconn.finish()
            raise psycopg.OperationalError("the server has stopped answering")
