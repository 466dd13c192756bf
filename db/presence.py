"""Who is alive. Each worker process holds a lock, which the system frees when the process dies."""

import fcntl
import os
from collections.abc import Collection
from contextlib import suppress
from functools import cache

from sqlalchemy import delete, insert, select, text

from db.database import Connection, Database, Lock, Unreachable, now, read_clock, storable
from db.schema import installation, ledger, workers

# Seconds. No lease covers a worker that freezes in the middle of its claim, with the task's row locked.
SILENCE_LIMIT = 10

_own: set[tuple[int, str, int]] = set()  # a process cannot see its own file locks


@cache
def _descriptor(path: str, inode: int, pid: int) -> int:
    # Never closed: closing any descriptor of a file drops all of the process's locks on it.
    return os.open(f"{path}-live", os.O_RDWR | os.O_CREAT, 0o666)


def _lock_file(path: str) -> int:
    return _descriptor(path, os.stat(path).st_ino, os.getpid())


def connection_name(worker_id: int) -> str:
    """How a worker's connections appear in `pg_stat_activity`."""
    return f"fleetline worker {worker_id}"


class Presence:
    """This process's row among the workers, and its lock."""

    def __init__(self, database: Database, name: str, role: str) -> None:
        self._database = database
        self._connection: Connection | None = None
        with database.write() as connection:
            row = insert(workers).values(
                name=storable(name), role=role, pid=os.getpid(), started_at=now(connection)
            )
            self.id: int = connection.execute(row.returning(workers.c.id)).scalar_one()
            self.since = read_clock(connection)  # it has held its lock without a break since then
            if path := database.location.path:
                fcntl.lockf(_lock_file(path), fcntl.LOCK_EX, 1, self.id)
                _own.add((os.getpid(), path, self.id))
        if not database.location.path:
            database.connection_name = connection_name(self.id)
            database.close()
            if role != "dispatcher":
                database.silence_limit = SILENCE_LIMIT
        self.confirm()

    def confirm(self) -> None:
        """Take the lock again if Postgres has dropped the connection that held it."""
        if self._database.location.path:
            return
        if self._connection is not None:
            with suppress(Unreachable), self._database.explained():
                self._connection.exec_driver_sql("SELECT 1")
                return
            self.close()
        with self._database.explained():
            connection = self._database.engine.connect().execution_options(isolation_level="AUTOCOMMIT")
            try:
                connection.exec_driver_sql(f"SELECT pg_advisory_lock_shared({int(Lock.WORKER)}, {self.id})")
                self.since = read_clock(connection)
            except BaseException:
                connection.invalidate()
                connection.close()
                raise
            self._connection = connection

    def close(self) -> None:
        if path := self._database.location.path:
            _own.discard((os.getpid(), path, self.id))
            fcntl.lockf(_lock_file(path), fcntl.LOCK_UN, 1, self.id)
        elif self._connection is not None:
            self._connection.invalidate()
            self._connection.close()
            self._connection = None


def living(connection: Connection, ids: Collection[int]) -> set[int]:
    """Those of the workers whose lock is held."""
    if connection.dialect.name != "sqlite":
        held = text(
            "SELECT objid FROM pg_locks WHERE locktype = 'advisory' AND classid = :kind"
            " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
        )
        return set(connection.scalars(held, {"kind": int(Lock.WORKER)})) & set(ids) if ids else set()
    path = str(connection.engine.url.database)
    return {number for number in ids if (os.getpid(), path, number) in _own or _is_locked(path, number)}


def _is_locked(path: str, number: int) -> bool:
    try:
        descriptor = _lock_file(path)
    except OSError:
        return False  # a read-only folder, in which no worker runs
    try:
        fcntl.lockf(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB, 1, number)
    except (BlockingIOError, PermissionError):
        return True
    fcntl.lockf(descriptor, fcntl.LOCK_UN, 1, number)
    return False


def living_names(connection: Connection, role: str) -> list[str]:
    """One for each living process of this role."""
    rows = connection.execute(select(workers.c.id, workers.c.name).where(workers.c.role == role)).all()
    alive = living(connection, [row.id for row in rows])
    return [row.name for row in rows if row.id in alive]


def slots(connection: Connection, role: str) -> int:
    return len(living_names(connection, role))


def forget_the_dead(connection: Connection) -> None:
    """Drop the rows of long-dead workers that no task names."""
    named = select(ledger.c.worker_id).where(ledger.c.worker_id.is_not(None))
    old = select(workers.c.id).where(
        workers.c.id.not_in(named), workers.c.started_at < now(connection) - 3600
    )
    idle = set(connection.scalars(old))
    connection.execute(delete(workers).where(workers.c.id.in_(idle - living(connection, idle))))


def _machine() -> str:
    """The same for all the containers of one machine."""
    with suppress(OSError), open("/proc/sys/kernel/random/boot_id") as file:
        return file.read(8)
    return "0"


def identity(database: Database) -> str:
    """Tells this database from every other, its own copies included.

    A SQLite file seen from another machine counts as another, since its locks do not reach that far.
    """
    with database.read() as connection:
        token = connection.execute(select(installation.c.token)).scalar_one()
        if path := database.location.path:
            return f"{token}-{os.stat(path).st_ino:x}-{_machine()}"
        oid = connection.scalar(text("SELECT oid FROM pg_database WHERE datname = current_database()"))
        return f"{token}-{oid:x}"
