"""The Celery worker's main process: it picks the queues, forks the pool, and tells the pool when to stop."""

import logging
import mmap
import os
import socket
import sys
import warnings
from typing import Any

from celery import signals
from celery.exceptions import SecurityWarning, WorkerShutdown
from celery.worker.consumer import Consumer

from db.connection.location import Location
from db.connection.opening import open_database
from db.connection.passwords import hide, passwords_in, without_passwords
from db.ledger.presence import living_names
from fleetline.errors import FleetlineError, ServiceError
from workers.cluster.child import Child
from workers.cluster.link import Link
from workers.cluster.protocol import TASK, App, QueueName
from workers.cluster.publisher import check_broker
from workers.cluster.rights import missing_right
from workers.cores import cores

log = logging.getLogger(__name__)


class _Consumer(Consumer):  # type: ignore[misc]
    """Celery's consumer, except that it stops the worker if the broker's user lacks a right.

    Celery takes that for an outage, and would reconnect for ever.
    """

    def on_connection_error_before_connected(self, exc: Exception) -> None:
        self._stop_if_refused(exc)
        super().on_connection_error_before_connected(exc)

    def on_connection_error_after_connected(self, exc: Exception) -> None:
        self._stop_if_refused(exc)
        super().on_connection_error_after_connected(exc)

    def _stop_if_refused(self, error: Exception) -> None:
        if refusal := missing_right(error, self.app.url):
            log.error("%s", refusal)
            raise WorkerShutdown(ServiceError.status)


class Node:
    """A Celery app with its one task. Nothing is contacted until a worker starts."""

    def __init__(self, db: str, broker: str, *, allow_exec: bool) -> None:
        self.app = App(broker)
        self.app.conf.worker_consumer = _Consumer
        self.stopped_by: str | None = None  # a signal's name
        self._db, self._name = db, ""
        self._queues = ("solve", "exec") if allow_exec else ("solve",)
        self._names: list[str] = []
        self._leaving = mmap.mmap(-1, 1)  # a flag in memory shared with the children: 1 tells them to stop
        self._child: Child | None = None

        @self.app.task(name=TASK, shared=False)  # type: ignore[untyped-decorator]
        def answer(task_id: object) -> None:
            if type(task_id) is int and 0 < task_id < 2**63:
                self._own_child().handle_message(task_id)

        signals.celeryd_init.connect(self._on_start, weak=False)
        signals.worker_process_init.connect(self._own_child, weak=False)
        signals.worker_shutting_down.connect(self._on_signal, weak=False)

    def subscribe(self) -> None:
        """Subscribe to the database's queues, first creating the database if it does not exist yet."""
        if not self._names:
            with open_database(self._db, create=True) as database:
                self._names = [str(QueueName.of(database, queue)) for queue in self._queues]
                self._db = database.location.path or self._db
            self.app.select_queues(self._names)

    def _on_start(self, sender: str, **_: Any) -> None:
        self._name = sender
        try:
            self.subscribe()
        except FleetlineError as error:  # Celery would log it and go on
            print(error, file=sys.stderr)
            sys.exit(error.status)

    def _own_child(self, **_: Any) -> Child:
        """Return this pool process's `Child`, creating it on the first call."""
        if self._child is None:
            self._child = Child(self._db, self._name, self._queues, lambda: bool(self._leaving[0]))
        return self._child

    def _on_signal(self, sig: str, **_: Any) -> None:
        self.stopped_by = sig
        self._leaving[0] = 1


class _Lines(logging.Formatter):
    """Formats each log record as one line without passwords.

    A traceback is added only for an error that stops the worker.
    """

    def __init__(self, passwords: list[str]) -> None:
        super().__init__()
        self._passwords = passwords

    def format(self, record: logging.LogRecord) -> str:
        text = record.getMessage().strip().partition("\n")[0]
        if record.exc_info and (record.name, record.levelno) == ("celery.worker", logging.CRITICAL):
            text += "\n" + self.formatException(record.exc_info)
        return f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {hide(text, self._passwords)}"


def serve(db: str, broker: str, processes: int | None, *, allow_exec: bool) -> None:
    """Run a Celery worker until SIGTERM, or until Ctrl-C, which raises `KeyboardInterrupt`."""
    check_broker(broker)
    node = Node(db, broker, allow_exec=allow_exec)
    node.subscribe()
    name, size = f"fleetline-{os.getpid()}@{socket.gethostname()}", processes or cores()

    location, handler = Location.parse(db), logging.StreamHandler()
    handler.setFormatter(_Lines([*location.passwords, *passwords_in(broker)]))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("multiprocessing").addHandler(handler)  # the pool's, which does not propagate
    log.setLevel(logging.INFO)
    signals.setup_logging.connect(lambda **_: None, weak=False)  # or Celery sets up its own
    warnings.simplefilter("ignore", SecurityWarning)  # it advises an option that only `celery` has

    def announce(**_: Any) -> None:
        places = f"{without_passwords(broker)} for {location}"
        log.info("%s is ready, with --jobs %d, on %s", name, size, places)

    signals.worker_ready.connect(announce, weak=False)
    # Mingling only spreads revokes, which Fleetline does not use, and costs a second at each connection.
    # Gossip is unused too, and after an outage it would blame the clocks for its late messages.
    worker = node.app.Worker(
        hostname=name,
        concurrency=size,
        quiet=True,
        without_mingle=True,
        without_gossip=True,
        redirect_stdouts=False,
    )
    worker.start()
    if node.stopped_by == "SIGINT":
        raise KeyboardInterrupt
    if worker.exitcode == ServiceError.status:  # `_Consumer` has said why
        sys.exit(worker.exitcode)
    if worker.exitcode and not node.stopped_by:
        raise ServiceError("the worker stopped; the cause is above")


def check_health(db: str, broker: str) -> str:
    """Return the name of a worker on this host that answers on the broker and is alive in the database.

    Raise `ServiceError` if there is none.
    """
    check_broker(broker)
    with open_database(db) as database, database.read() as connection:
        present = set(living_names(connection, "celery"))
    here = sorted(name for name in present if name.endswith(f"@{socket.gethostname()}"))
    if here and (heard := Link(broker).ask_listeners(here, seconds=5).result()):
        return min(heard)
    raise ServiceError("no worker of this host both answers on the broker and reaches the database")
