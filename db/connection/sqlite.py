"""Creates and configures the connections to a SQLite file."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self, TypeVar
from urllib.parse import quote

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event
from sqlalchemy.pool import ConnectionPoolEntry

T = TypeVar("T")

OLDEST = (3, 35)  # the first with RETURNING


class StoreChanged(sqlite3.OperationalError):
    """Someone wrote to a file while an `_Unlocked` connection was reading it."""


def sqlite_engine(path: str, file: str) -> Engine:
    """Create the engine for the store at `path`. It opens `file`, which is that path or a copy."""
    # An `_Unlocked` connection never sees a later state of the file, so it serves only one transaction.
    pool = None if may_write(file) else NullPool
    url = URL.create("sqlite", database=path)
    engine = create_engine(url, creator=lambda: connect_sqlite(file), poolclass=pool)
    event.listen(engine, "checkin", _detach)
    return engine


def attach(connection: Connection, content: bytes) -> str | None:
    """Make a database's bytes readable for the rest of the transaction, and return its name in SQL.

    Return None if there are no bytes, or this SQLite cannot do it, as most cannot before 3.36.
    """
    driver: Any = connection.connection.driver_connection
    if not content or not hasattr(driver, "deserialize"):
        return None
    names = connection.info.setdefault("attached", [])
    names.append(name := f"attached_{len(names)}")
    driver.execute(f"ATTACH ':memory:' AS {name}")
    driver.deserialize(content, name=name)
    return name


def _detach(driver: sqlite3.Connection | None, entry: ConnectionPoolEntry) -> None:
    """Undo `attach`, which SQLite allows only after the transaction."""
    try:
        while driver and (names := entry.info.get("attached")):
            driver.execute(f"DETACH {names.pop()}")
    except sqlite3.Error:  # an error has left a statement unfinished
        entry.invalidate()


def connect_sqlite(path: str, *, read_only: bool = False) -> sqlite3.Connection:
    """Open a SQLite connection with our settings. It begins no transaction by itself."""
    uri = f"file:{quote(os.fsencode(path))}?mode="
    options: dict[str, Any] = {
        "uri": True,
        "timeout": 60,
        "isolation_level": None,
        "check_same_thread": False,
    }
    connection: sqlite3.Connection
    stamp = _stamp(path)  # before the look for a writer, so that one who comes later is noticed
    if may_write(path):
        connection = sqlite3.connect(uri + ("ro" if read_only else "rwc"), **options)
    elif joined := _join_a_writer(path, lambda: sqlite3.connect(uri + "ro", **options)):
        connection = joined
    else:
        connection = unlocked = _Unlocked(uri + "ro&immutable=1", **options)
        unlocked.path, unlocked.stamp = path, stamp
    # Python handles signals only while it runs Python code, so this empty callback lets Ctrl-C interrupt a
    # long query. See `Database.translating_errors`.
    connection.set_progress_handler(lambda: 0, 1_000_000)
    connection.executescript(
        # With NORMAL, a power cut may undo the last few commits, each as a whole. Their tasks run again.
        "PRAGMA synchronous = NORMAL;"
        "PRAGMA foreign_keys = ON;"
        "PRAGMA cell_size_check = ON;"  # notice more kinds of damage, rather than return wrong rows
        "PRAGMA cache_size = -32000;"
        "PRAGMA wal_autocheckpoint = 1000;"
        "PRAGMA journal_size_limit = 67108864;"
    )
    return connection


def may_write(path: str) -> bool:
    """Return whether this user may write the file, and create SQLite's other files beside it."""
    return os.access(os.path.dirname(path), os.W_OK) and (
        os.access(path, os.W_OK) or not os.path.exists(path)
    )


def _join_a_writer(path: str, connect: Callable[[], sqlite3.Connection]) -> sqlite3.Connection | None:
    """Open a file that we may not write by the log that a writer has begun. Return None if there is no log.

    We must not begin one: its files would be ours, and would keep the store's owner from writing.
    """
    if not any(os.path.exists(f"{path}-{ending}") for ending in ("wal", "journal")):
        return None
    connection = connect()
    connection.execute("PRAGMA schema_version")  # opens the log, which then stays until we close
    if not _is_stray(f"{path}-wal", path):
        return connection
    # The writer left just before we came, so SQLite has begun a log after all.
    connection.close()
    for ending in ("shm", "wal"):
        with suppress(OSError):
            os.unlink(f"{path}-{ending}")
    return None


def _is_stray(log: str, path: str) -> bool:
    """Return whether this is an empty log of ours beside another user's store."""
    with suppress(OSError):
        state = os.stat(log)
        return state.st_size == 0 and state.st_uid == os.geteuid() != os.stat(path).st_uid
    return False


def _stamp(path: str) -> tuple[int, ...] | None:
    """Return a value that changes whenever the file is written or replaced."""
    try:
        state = os.stat(path)
    except OSError:
        return None
    return state.st_ino, state.st_size, state.st_mtime_ns, state.st_ctime_ns


class _Unlocked(sqlite3.Connection):
    """A connection that reads without locks, and raises `StoreChanged` once the file has been written.

    A reader's locks are in a file beside the database, which only a user who may write the store may
    create. SQLite's way around that is `immutable=1`, which returns wrong rows if the file changes after all.
    """

    path: str
    stamp: tuple[int, ...] | None

    def checked(self, read: Callable[..., T], *arguments: Any, **options: Any) -> T:
        """Call `read`, and pass on its result or its error only if the file is still unchanged."""
        try:
            return read(*arguments, **options)
        finally:
            if _stamp(self.path) != self.stamp:
                raise StoreChanged("it was written while this command read it")

    def cursor(self, *_: Any, **__: Any) -> Any:
        return super().cursor(_CheckedCursor)

    def execute(self, *arguments: Any) -> Any:
        return self.cursor().execute(*arguments)

    def executescript(self, script: str) -> sqlite3.Cursor:
        return self.checked(super().executescript, script)

    def backup(self, target: sqlite3.Connection, **options: Any) -> None:
        self.checked(super().backup, target, **options)


class _CheckedCursor(sqlite3.Cursor):
    connection: _Unlocked

    def execute(self, *arguments: Any) -> Self:
        return self.connection.checked(super().execute, *arguments)

    def fetchone(self) -> Any:
        return self.connection.checked(super().fetchone)

    def fetchmany(self, *arguments: Any, **options: Any) -> list[Any]:
        return self.connection.checked(super().fetchmany, *arguments, **options)

    def fetchall(self) -> list[Any]:
        return self.connection.checked(super().fetchall)

    def __next__(self) -> Any:
        return self.connection.checked(super().__next__)
