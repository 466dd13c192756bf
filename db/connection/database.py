"""An open database, which provides transactions and turns the driver's errors into readable ones."""

import fcntl
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Self

from sqlalchemy import ColumnElement, Connection, Double, exc, func, literal_column, select

from db.connection.location import Location
from db.connection.passwords import hide
from db.connection.postgres import postgres_engine
from db.connection.sqlite import StoreChanged, may_write, sqlite_engine
from fleetline.errors import ServiceError

__all__ = ["Changed", "Connection", "Database", "Denied", "Unreachable", "now", "read_clock", "storable"]

# The SQLSTATEs of errors that are worth a retry: a lost connection, a transaction that was idle for too long,
# a deadlock, too many connections, and a server that is stopping or starting.
_TRANSIENT = ("08", "25P03", "40", "53300", "57P")
_DISK_FULL = "53100"
_DENIED = ("42501", "25006")  # a missing privilege, and a read-only transaction
_CORRUPT = ("XX001", "XX002")  # in a table, and in an index


class Unreachable(ServiceError):
    """A server or a worker does not answer, but may answer later.

    `trouble` names the problem, and stays the same from one retry to the next. `detail` may vary.
    """

    def __init__(self, trouble: str, detail: str) -> None:
        super().__init__(trouble, detail)
        self.trouble = trouble

    def __str__(self) -> str:
        return ": ".join(self.args)


class Denied(ServiceError):
    """The database works, but this user may not do what was asked."""


class Changed(ServiceError):
    """The store was written while a user who can hold no snapshot of it was reading. A retry may succeed."""


class Database:
    """An open database, from `open_database`. Each process needs its own: no connection may cross a fork."""

    def __init__(self, location: Location, copy: str | None = None) -> None:
        """Set up the engine, without connecting yet.

        With `copy`, read that SQLite file in place of the location's own, and refuse every write.
        """
        self.location = location
        self.file = copy or location.path
        self.connection_name = "fleetline"
        if location.path:
            self.engine = sqlite_engine(location.path, copy or location.path)
        else:
            self.engine = postgres_engine(location.parameters, lambda: self.connection_name)
        # Seconds after which Postgres ends an idle write transaction, and so frees its locks.
        self.silence_limit: int | None = None
        self.on_exit = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        with self.on_exit, closing(self):
            # SQLite has no checksums, so a damaged file may give nonsense that fails anywhere in our code.
            if isinstance(error, LookupError | TypeError | ValueError | AttributeError | ArithmeticError):
                self._check_for_damage()

    def _check_for_damage(self) -> None:
        """Read all of a SQLite file, and raise `ServiceError` if it is malformed. Do nothing on Postgres."""
        if self.file:
            with self.read() as connection:
                found = str(connection.exec_driver_sql("PRAGMA quick_check(1)").scalar())
            if found != "ok":
                raise self.damaged(found.splitlines()[-1])

    def damaged(self, cause: str) -> ServiceError:
        advice = "it is damaged, so restore a backup, or run the sources again with another --db"
        return ServiceError(f"the database {self.location} failed: {cause}; {advice}")

    def close(self) -> None:
        """Close the pooled connections. The next transaction opens new ones.

        The last connection to a SQLite file writes a checkpoint as it closes. That needs no `sole_writer`,
        since SQLite holds its own exclusive lock meanwhile.
        """
        self.engine.dispose()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Open a transaction for reading, which sees one consistent snapshot of the database."""
        with self.translating_errors(), self.engine.connect() as connection:
            if self.location.path:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """Open a transaction that commits on leaving the block."""
        if self.file and (self.file != self.location.path or not may_write(self.file)):
            raise self._unwritable("it or its folder is read-only")
        with self.translating_errors(), self.sole_writer(), self.engine.begin() as connection:
            if self.location.path:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif limit := self.silence_limit:
                connection.exec_driver_sql(f"SET LOCAL idle_in_transaction_session_timeout = '{limit}s'")
            yield connection

    @contextmanager
    def sole_writer(self) -> Iterator[None]:
        """Hold a file lock that keeps out all other writers of a SQLite file. Do nothing on Postgres.

        SQLite before 3.51.3 can corrupt a file if one connection writes while another checkpoints.
        """
        if not self.location.path:
            yield
            return
        descriptor = self.open_beside("lock")
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)

    def sync_log(self) -> None:
        """Put a SQLite file's latest commits on the disk. Do nothing on Postgres.

        The next checkpoint would have to wait for that otherwise, and it keeps all writers out meanwhile.
        """
        if self.location.path:
            # SQLite has no locks on this file, so closing it drops none. The checkpoint reports any error.
            with suppress(OSError), open(f"{self.location.path}-wal", "rb") as log:
                os.fdatasync(log)

    def open_beside(self, ending: str) -> int:
        """Open or create the lock file `PATH-ending` next to the SQLite file, and return its descriptor.

        Locking needs only the right to read, so one user's lock file serves every other user too.
        """
        path = f"{self.location.path}-{ending}"
        try:
            # In a shared folder, Linux may refuse O_CREAT for another user's file that exists already.
            with suppress(FileNotFoundError):
                return os.open(path, os.O_RDONLY)
            descriptor = os.open(path, os.O_RDONLY | os.O_CREAT, 0o644)
            with suppress(OSError):
                os.fchmod(descriptor, 0o644)  # whatever the umask is
            return descriptor
        except OSError as error:
            raise self._unwritable(error.strerror) from None

    def _unwritable(self, cause: str | None) -> ServiceError:
        return ServiceError(
            f"cannot write the database {self.location}: {cause}; choose another place with --db"
        )

    @contextmanager
    def translating_errors(self) -> Iterator[None]:
        """Turn the driver's errors into a `ServiceError` of one line, without any password.

        A Postgres error that is worth a retry becomes `Unreachable`.
        """
        driver = self.engine.dialect.loaded_dbapi
        try:
            yield
        except (exc.DBAPIError, driver.Error) as error:
            cause = getattr(error, "orig", error)
            words = hide(str(cause).strip().partition("\n")[0], self.location.passwords)
            state = getattr(cause, "sqlstate", None)
            lost = state is None and isinstance(cause, driver.OperationalError | driver.InterfaceError)
            if not self.location.path and (lost or str(state).startswith(_TRANSIENT)):
                words = words.rpartition("failed: ")[2]
                raise Unreachable(f"cannot reach the database {self.location}", words) from None
            advice = ""
            code = getattr(cause, "sqlite_errorcode", 0) & 0xFF  # without the extended code's bits
            if code == sqlite3.SQLITE_INTERRUPT:  # the driver swallowed what Ctrl-C raised
                raise KeyboardInterrupt from None
            if code == sqlite3.SQLITE_READONLY:
                advice = "; check that you may write it, and any -wal and -shm files beside it"
            if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR) or state == _DISK_FULL:
                advice = "; free some space and repeat the command"
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or state in _CORRUPT:
                raise self.damaged(words) from None
            if isinstance(cause, StoreChanged):
                advice = (
                    "repeat the command, or get the right to write it and its folder, which prevents this"
                )
                raise Changed(f"the database {self.location} failed: {words}; {advice}") from None
            kind = Denied if code == sqlite3.SQLITE_READONLY or state in _DENIED else ServiceError
            raise kind(f"the database {self.location} failed: {words}{advice}") from None


def now(connection: Connection) -> ColumnElement[float]:
    """Return a SQL expression for the database's time, in seconds since 1970.

    Using this one clock means that the machines' clocks need not agree.
    """
    if connection.dialect.name == "sqlite":
        # 2440587.5 is the Julian day on which 1970 began.
        return literal_column("((julianday('now') - 2440587.5) * 86400.0)", Double)
    return func.date_part("epoch", func.clock_timestamp(), type_=Double)


def read_clock(connection: Connection) -> float:
    return connection.execute(select(now(connection))).scalar_one()


def storable(text: str) -> str:
    """Return the text with backslash escapes for the characters that cannot be stored.

    Postgres refuses NUL. Both databases refuse lone surrogates, which a file's name can hold.
    """
    return text.encode(errors="backslashreplace").decode().replace("\0", "\\x00")
