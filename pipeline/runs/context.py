"""Where and how a command does its work. Unlike a request, none of this is stored with the run."""

from dataclasses import dataclass

from db.connection.database import Database
from pipeline.terminal.progress import Display

PATIENCE = 300.0


@dataclass(frozen=True)
class Execution:
    """Where tasks run: on Celery if there is a broker, or else on the local pool."""

    processes: int | None = None  # of the pool; None for one on each core
    broker: str | None = None
    patience: float = PATIENCE  # seconds to wait for a server or a worker
    isolated: bool = False  # see `workers.pool.Pool`


@dataclass(frozen=True)
class Context:
    """What every step of a command needs."""

    database: Database
    execution: Execution
    display: Display

    def check_broker(self) -> None:
        """Fail now, before anything is stored, if there is a broker and it does not answer."""
        if self.execution.broker:
            from workers.cluster.publisher import check_broker

            check_broker(self.execution.broker)
