"""The local pool: child processes that take one run's tasks straight from the ledger."""

import os
import select
import socket
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from multiprocessing.context import ForkProcess

from db.connection.database import Database, Unreachable
from db.connection.location import Location
from db.ledger import tasks
from db.ledger.presence import Presence
from db.ledger.progress import Remaining
from fleetline.errors import ServiceError
from workers.attempt import attempt
from workers.children import holding_signals, listen_to_parent
from workers.judge.launch import keeping_supervisors

_GRACE = 3.0  # seconds for a child to give its task back


class Pool:
    """The executor that runs tasks in up to `size` child processes.

    Children are forked, unless `isolated` is set: then each is a new interpreter. That is slower to start,
    but safe where the parent may have threads or SQLite connections of its own, as in a notebook.
    """

    def __init__(self, database: Database, run_id: int, size: int, *, isolated: bool) -> None:
        self._database, self._run_id, self._size, self._isolated = database, run_id, size, isolated
        # The children, keyed by the pipe that each writes to. End of file on that pipe shows that the child
        # has died, even if the parent ignores SIGCHLD.
        self._children: dict[int, _Fork | subprocess.Popen[bytes]] = {}

    def feed(self, remaining: Remaining) -> None:
        self.wait(0)
        while len(self._children) < min(self._size, remaining.tasks.total()):
            self._start_child()

    def wait(self, seconds: float) -> None:
        # A child speaks up when it is idle, so once all are at work there is little to look at.
        if errors := self._listen(seconds * (3 if len(self._children) == self._size else 1)):
            raise ServiceError(errors[0])

    def close(self) -> None:
        for child in self._children.values():
            child.terminate()
        deadline = time.monotonic() + _GRACE
        while self._children and (left := deadline - time.monotonic()) > 0:
            self._listen(left)
        for inbox, child in list(self._children.items()):
            child.kill()
            self._reap(inbox)

    def _listen(self, seconds: float) -> list[str]:
        """Wait up to `seconds` for a child to write or exit, and return any fatal errors."""
        inboxes, errors = select.poll(), []
        for inbox in self._children:
            inboxes.register(inbox)
        for inbox, _ in inboxes.poll(1000 * seconds):
            if said := os.read(inbox, 1 << 16):
                errors += said.decode(errors="replace").strip().splitlines()
            elif self._reap(inbox) == 1:
                errors.append("a worker could not start; its error is above")
        return errors

    def _reap(self, inbox: int) -> int | None:
        """Remove a child from the pool, wait for it to exit, and return its exit status."""
        child = self._children.pop(inbox)
        os.close(inbox)
        return child.wait()

    def _start_child(self) -> None:
        self._database.close()  # no connection may cross the fork
        inbox, outbox = os.pipe()
        given = self._database.location.path or self._database.location.given
        numbers = self._run_id, os.getpid(), outbox
        with holding_signals():
            try:
                self._children[inbox] = _spawn(given, *numbers) if self._isolated else _Fork(given, *numbers)
            finally:
                os.close(outbox)


class _Fork(ForkProcess):
    """A forked child, with the same `wait` method as `subprocess.Popen`."""

    def __init__(self, given: str, run_id: int, parent: int, outbox: int) -> None:
        super().__init__(target=_work, args=(given, run_id, parent, outbox))
        self.start()

    def wait(self) -> int | None:
        self.join()
        return self.exitcode


def _spawn(given: str, run_id: int, parent: int, outbox: int) -> subprocess.Popen[bytes]:
    """Start a child in a new interpreter, which imports Fleetline from where this process did.

    The database's URL may hold a password, so it is passed in the environment, not on the command line.
    """
    code = (
        f"import os, sys; sys.path[:] = sys.argv[1:]; from {__name__} import _work;"
        f" _work(os.environ['FLEETLINE_DB'], {run_id}, {parent}, {outbox})"
    )
    command = [sys.executable, "-c", code, *map(str, sys.path)]
    return subprocess.Popen(command, env=os.environ | {"FLEETLINE_DB": given}, pass_fds=[outbox])


def _work(given: str, run_id: int, parent: int, outbox: int) -> None:
    """Claim and do the run's tasks in a child process, until SIGTERM comes or the parent dies."""
    leaving = listen_to_parent(parent)
    presence, busy = None, True
    with Database(Location.parse(given)) as database, keeping_supervisors():
        while not leaving():
            try:
                presence = presence or Presence(database, f"{socket.gethostname()}:{os.getpid()}", "pool")
                presence.confirm()
                claim_next = partial(tasks.claim_next, worker_id=presence.id, run_id=run_id)
                with database.write() as connection:
                    task = claim_next(connection)
                if not task and busy:
                    _notify_parent(outbox, "")
                elif not task:
                    time.sleep(0.03)
                busy = task is not None
                while task:
                    task = attempt(database, task, leaving, claim_next)
                    presence.confirm()
            except Unreachable:
                time.sleep(0.5)
            except ServiceError as error:
                _notify_parent(outbox, str(error))
                return


def _notify_parent(outbox: int, error: str) -> None:
    """Send the parent a fatal error, or an empty line to say that this child has run out of tasks."""
    with suppress(BrokenPipeError):  # the parent was killed
        os.write(outbox, f"{error}\n".encode(errors="replace"))
