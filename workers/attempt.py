"""Makes one attempt at a claimed task. Both the local pool and Celery workers use it."""

import threading
from collections.abc import Callable
from contextlib import suppress

from db.connection.database import Connection, Database, Unreachable, storable
from db.ledger import rescue, tasks
from db.ledger.tasks import LEASE, LeaseLost, StoredTask
from fleetline import interrupts
from fleetline.errors import DISK_FULL, ServiceError
from workers import jobs


class _Leaving(Exception):
    """Interrupts a task because its worker is shutting down."""


def attempt(
    database: Database,
    task: StoredTask,
    leaving: Callable[[], bool],
    claim_next: Callable[[Connection], StoredTask | None] | None = None,
) -> StoredTask | None:
    """Do the task and store its results, or give it back as soon as `leaving()` is true.

    Return the task that `claim_next` claimed in the transaction that stored them. That saves a wait, since
    SQLite has one writer at a time.

    Raises `ServiceError` if the database or the disk fails, which does not count as a crash of the task.
    """
    lost, over = threading.Event(), threading.Event()
    news: dict[str, int] = {}  # for the task's row, written with each renewal of the lease

    def watch() -> None:
        if lost.is_set():
            raise LeaseLost
        if leaving():
            raise _Leaving

    renewer = threading.Thread(target=_renew, args=(database, task, news, lost, over), daemon=True)
    renewer.start()
    try:
        with interrupts.watched_by(watch, lambda work: news.update(expected_work=work)):
            store = jobs.perform(database, task)
        with tasks.finishing(database, task) as connection:
            store(connection)
            return claim_next(connection) if claim_next and not leaving() else None
    except LeaseLost:
        pass
    except _Leaving:
        _give_back(database, task)
    except (Unreachable, KeyboardInterrupt, SystemExit):
        _give_back(database, task)
        raise
    except ServiceError as error:
        _give_back(database, task, setback=str(error))
        raise
    except Exception as error:
        if isinstance(error, OSError) and error.errno in DISK_FULL:
            cause = f"a worker cannot write: {error.strerror}"
            _give_back(database, task, setback=cause)
            raise ServiceError(cause) from None
        with database.write() as connection:
            rescue.crash(connection, task, jobs.JOBS[task.job], f"{type(error).__name__}: {error}"[:500])
    finally:
        over.set()
    return None


def _give_back(database: Database, task: StoredTask, setback: str | None = None) -> None:
    """Make the task pending again. Store any setback with it, for a dispatcher on another machine to see."""
    error = setback and storable(f"the workers cannot go on: {setback}")
    with suppress(ServiceError), database.write() as connection:  # if this fails too, the lease runs out
        tasks.release(connection, task, setback=bool(setback), error=error)


def _renew(
    database: Database, task: StoredTask, news: dict[str, int], lost: threading.Event, over: threading.Event
) -> None:
    """Keep renewing the task's lease until `over` is set. If the attempt loses the task, set `lost`."""
    database.sync_log()  # the task before this one has just been committed, and this thread has time to wait
    while not over.wait(LEASE / 10):
        with suppress(ServiceError), database.write() as connection:
            if not tasks.renew(connection, task, **news):
                lost.set()
                return
