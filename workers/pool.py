"""The local pool: child processes that take one run's tasks straight from the ledger."""

import multiprocessing
import os
import select
import signal
import socket
import sys
import time
from contextlib import suppress
from multiprocessing.process import BaseProcess

from db import ledger
from db.database import Database, Unreachable
from db.location import Location
from db.presence import Presence
from db.progress import Remaining
from fleetline.errors import ServiceError
from workers.attempt import attempt

_IDLE = b"\n"  # from a child to its parent; any other line is a fatal error
_GRACE = 3.0  # seconds for a child to give its task back


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    """With `isolated`, each child is a new interpreter. That is slower to start, but safe where the parent
    may have threads or SQLite connections of its own, as in a notebook.
    """

    def __init__(self, database: Database, run_id: int, size: int, *, isolated: bool) -> None:
        self._database, self._run_id, self._size, self._isolated = database, run_id, size, isolated
        self._children: list[BaseProcess] = []
        self._inbox, self._outbox = os.pipe()

    def feed(self, remaining: Remaining) -> None:
        self.wait(0)
        for child in self._children:
            if child.exitcode == 1:
                raise ServiceError("a worker could not start; its error is above")
        self._children = [child for child in self._children if child.is_alive()]
        while len(self._children) < min(self._size, remaining.tasks.total()):
            self._database.close()  # no connection may cross the fork
            child = multiprocessing.get_context("fork").Process(
                target=self._become_child, args=(os.getpid(),)
            )
            # A signal that came before the child has its own handlers would run the parent's.
            before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
            try:
                child.start()
                self._children.append(child)
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def wait(self, seconds: float) -> None:
        ready, _, _ = select.select(
            [self._inbox, *(child.sentinel for child in self._children)], [], [], seconds
        )
        if self._inbox in ready and (errors := os.read(self._inbox, 1 << 16).strip()):
            raise ServiceError(errors.decode(errors="replace").partition("\n")[0])

    def close(self) -> None:
        for child in self._children:
            child.terminate()
        deadline = time.monotonic() + _GRACE
        for child in self._children:
            child.join(max(0, deadline - time.monotonic()))
            child.kill()
            child.join()
        os.close(self._inbox)
        os.close(self._outbox)

    def _become_child(self, parent: int) -> None:
        given = self._database.location.path or self._database.location.given
        if self._isolated:
            os.set_inheritable(self._outbox, True)
            command = [
                sys.executable,
                "-P",
                "-m",
                __name__,
                str(self._run_id),
                str(parent),
                str(self._outbox),
            ]
            os.execve(sys.executable, command, os.environ | {"FLEETLINE_DB": given})
        _work(given, self._run_id, parent, self._outbox)


def _work(given: str, run_id: int, parent: int, outbox: int) -> None:
    """Take tasks until told to stop, or orphaned."""
    told: list[int] = []
    signal.signal(signal.SIGINT, lambda *_: None)  # the parent gets it too, and decides
    signal.signal(signal.SIGTERM, lambda number, _: told.append(number))
    signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT, signal.SIGTERM})

    def leaving() -> bool:
        return bool(told) or os.getppid() != parent

    presence, busy = None, True
    with Database(Location.parse(given)) as database:
        while not leaving():
            try:
                presence = presence or Presence(database, f"{socket.gethostname()}:{os.getpid()}", "pool")
                presence.confirm()
                with database.write() as connection:
                    task = ledger.claim_next(connection, presence.id, run_id)
                if task:
                    attempt(database, task, leaving)
                elif busy:
                    os.write(outbox, _IDLE)
                else:
                    time.sleep(0.03)
                busy = task is not None
            except Unreachable:
                time.sleep(0.5)
            except ServiceError as error:
                with suppress(OSError):
                    os.write(outbox, f"{error}\n".encode(errors="replace"))
                return


if __name__ == "__main__":
    _work(os.environ["FLEETLINE_DB"], *map(int, sys.argv[1:]))
