"""Tracks which workers and dispatchers are alive.

Each such process holds a lock, which the system frees when the process dies.
"""

import os
from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import delete, insert, select, text, update

from db.connection.database import Connection, Database, Unreachable, now, read_clock, storable
from db.connection.locks import Lock
from db.ledger.presence_lock import LiveLock, locked
from db.schema import installation, ledger, workers

# Seconds for which a worker's write transaction may be idle before Postgres ends it. A worker that freezes in
# the middle of a claim has the task's row locked, but no lease yet that could run out.
SILENCE_LIMIT = 10


def connection_name(worker_id: int) -> str:
    """Return the name that a worker's connections have in `pg_stat_activity`."""
    return f"fleetline worker {worker_id}"


class Presence:
    """Registers this process in the table `workers`, and holds the lock that shows it to be alive."""

    def __init__(self, database: Database, name: str, role: str) -> None:
        self._database = database
        self._connection: Connection | None = None
        self._file_lock: LiveLock | None = None
        with database.write() as connection:
            row = insert(workers).values(
                name=storable(name), role=role, pid=os.getpid(), started_at=now(connection)
            )
            self.id: int = connection.execute(row.returning(workers.c.id)).scalar_one()
            self.since = read_clock(connection)  # it has held its lock without a break since then
            if database.location.path:
                self._file_lock = LiveLock(database, self.id)
        if not database.location.path:
            database.connection_name = connection_name(self.id)
            # Reconnect, so that every connection has the new name.
            database.close()
            if role != "dispatcher":
                database.silence_limit = SILENCE_LIMIT
        self.confirm()

    def confirm(self) -> None:
        """Take the lock again if its file was deleted, or Postgres dropped the connection that held it."""
        if self._file_lock:
            if not self._file_lock.is_visible():
                self._file_lock.close()
                self._file_lock = LiveLock(self._database, self.id)
                with self._database.read() as connection:
                    self.since = read_clock(connection)
            return
        if self._connection is not None:
            with suppress(Unreachable), self._database.translating_errors():
                self._connection.exec_driver_sql("SELECT 1")
                return
            self.close()
        with self._database.translating_errors():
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
        if self._file_lock:
            self._file_lock.close()
        elif self._connection is not None:
            self._connection.invalidate()
            self._connection.close()
            self._connection = None


def living(connection: Connection, ids: Collection[int]) -> set[int]:
    """Return those of these worker ids whose process is alive, that is, whose lock is held."""
    if connection.dialect.name != "sqlite":
        held = text(
            "SELECT objid FROM pg_locks WHERE locktype = 'advisory' AND classid = :kind"
            " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
        )
        return set(connection.scalars(held, {"kind": int(Lock.WORKER)})) & set(ids) if ids else set()
    return locked(str(connection.engine.url.database), ids)


def living_names(connection: Connection, role: str) -> list[str]:
    """Return the name of each living process of this role. A name appears once for each of its processes."""
    rows = connection.execute(select(workers.c.id, workers.c.name).where(workers.c.role == role)).all()
    alive = living(connection, [row.id for row in rows])
    return [row.name for row in rows if row.id in alive]


def count_living(connection: Connection, role: str) -> int:
    """Return the number of living processes of this role."""
    return len(living_names(connection, role))


def set_loading(connection: Connection, worker_id: int, loading: bool) -> None:
    """Record whether a process is storing inputs that no run refers to yet."""
    connection.execute(update(workers).where(workers.c.id == worker_id).values(loading=loading))


def is_anyone_loading(connection: Connection) -> bool:
    return bool(living(connection, connection.scalars(select(workers.c.id).where(workers.c.loading)).all()))


def delete_dead_workers(connection: Connection) -> None:
    """Delete the rows of dead workers that started over an hour ago, and that no task refers to."""
    named = select(ledger.c.worker_id).where(ledger.c.worker_id.is_not(None))
    old = select(workers.c.id).where(
        workers.c.id.not_in(named), workers.c.started_at < now(connection) - 3600
    )
    idle = set(connection.scalars(old))
    connection.execute(delete(workers).where(workers.c.id.in_(idle - living(connection, idle))))


def _machine() -> str:
    """Return an id for this boot of the machine. All its containers get the same one."""
    with suppress(OSError), open("/proc/sys/kernel/random/boot_id") as file:
        return file.read(8)
    return "0"


def database_id(database: Database) -> str:
    """Return a string that distinguishes this database from every other, including its own copies.

    A SQLite file has a different identity on another machine, since its locks do not work across machines.
    """
    with database.read() as connection:
        token = connection.execute(select(installation.c.token)).scalar_one()
        if path := database.location.path:
            return f"{token}-{os.stat(path).st_ino:x}-{_machine()}"
        oid = connection.scalar(text("SELECT oid FROM pg_database WHERE datname = current_database()"))
        return f"{token}-{oid:x}"
