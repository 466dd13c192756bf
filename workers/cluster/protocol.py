"""What dispatchers and Celery workers agree on: the broker's settings, the queues' names and the message."""

from typing import Any, NamedTuple

from celery import Celery
from kombu.connection import Connection

from db.connection.database import Database
from db.connection.opening import revisions
from db.ledger.presence import database_id
from fleetline.kernel import SOLVER_VERSION
from workers.cluster.broker_url import broker_url

PROTOCOL = 1  # raise it when a task's row or message changes its meaning
NAMESPACE = "fleetline"
TASK = "fleetline.attempt"  # its one argument is a task's id in the ledger
URGENT, ORDINARY = 0, 9  # priorities
SOCKET_TIMEOUT = 3.0

_SETTINGS = {
    "accept_content": ["json"],
    "task_serializer": "json",
    "task_ignore_result": True,
    # The ledger retries a lost task. With late acknowledgement the broker would retry it too, without end.
    "task_acks_late": False,
    "task_publish_retry": False,
    # Use our own names, to stay separate from any other Celery application on the same Redis.
    "task_default_queue": NAMESPACE,
    "control_exchange": NAMESPACE,
    "event_exchange": f"{NAMESPACE}.events",
    "broker_connection_retry_on_startup": True,
    "broker_connection_max_retries": None,
    "broker_channel_error_retry": True,  # such as a Redis that is out of memory
    "broker_transport_options": {
        "socket_timeout": SOCKET_TIMEOUT,
        "socket_connect_timeout": SOCKET_TIMEOUT,
        "socket_keepalive": True,
        "health_check_interval": 5,
        # With emulation, an acknowledgement is a write to Redis. If that write fails, the message occupies a
        # prefetch slot for ever, and the worker answers pings but takes no more tasks.
        "ack_emulation": False,
        "priority_steps": [URGENT, ORDINARY],
    },
    "worker_prefetch_multiplier": 1,
    "worker_enable_prefetch_count_reduction": False,
    # This cancels nothing: it spares tasks that are acknowledged early, as all of ours are.
    "worker_cancel_long_running_tasks_on_connection_loss": True,
    "worker_lost_wait": 1.0,
    "worker_proc_alive_timeout": 60.0,
}


class QueueName(NamedTuple):
    """The name of a queue on the broker.

    It includes the version and the database, so that a worker gets tasks only from dispatchers that share
    both.
    """

    version: str
    database: str
    queue: str  # the ledger's: solve or exec

    @staticmethod
    def of(database: Database, queue: str) -> "QueueName":
        return QueueName(f"v{PROTOCOL}-{revisions()[-1]}-{SOLVER_VERSION}", database_id(database), queue)

    @staticmethod
    def parse(name: str) -> "QueueName | None":
        """Return the fields of a queue's name, or None if the queue is not Fleetline's."""
        namespace, *fields = name.split(".")
        return QueueName(*fields) if namespace == NAMESPACE and len(fields) == 3 else None

    def __str__(self) -> str:
        return ".".join((NAMESPACE, *self))


class _PromptConnection(Connection):
    def ensure_connection(self, *args: Any, **kwargs: Any) -> Any:
        """Connect, pausing at most 3 s between retries.

        Kombu's own pauses grow to 30 s, which would leave a worker idle for that long after an outage.
        """
        pauses = {"interval_start": 0.5, "interval_step": 0.5, "interval_max": 3}
        options = (pauses if len(args) <= 2 else {}) | kwargs
        return super().ensure_connection(*args, **options)  # type: ignore[no-untyped-call]


class App(Celery):  # type: ignore[misc]
    """A Celery app that uses only the given broker.

    It ignores CELERY_BROKER_URL and similar variables, which may be set for other programs.
    """

    def __init__(self, given: str, **options: Any) -> None:
        self.url = broker_url(given)
        super().__init__(NAMESPACE, broker=self.url, backend="disabled", fixups=[], **options)
        self.conf.update(_SETTINGS)

    def connection_for_write(self, url: str | None = None, **_: Any) -> Any:
        options = dict(self.conf.broker_transport_options)
        return _PromptConnection(self.url, transport_options=options)  # type: ignore[no-untyped-call]

    connection_for_read = connection_for_write
