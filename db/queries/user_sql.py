"""Runs a user's SQL. The database itself refuses to change anything; the text is never inspected."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from decimal import Decimal
from itertools import chain, count
from typing import Any

from db.connection.database import Connection, Database, storable
from db.connection.sqlite import StoreChanged, connect_sqlite
from fleetline.errors import FleetlineError

Rows = Iterator[tuple[Any, ...]]

# The errors with which SQLite refuses a statement. Any other is the store's.
_REFUSALS = (
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_AUTH,
    sqlite3.SQLITE_TOOBIG,
    sqlite3.SQLITE_MISMATCH,
)


@contextmanager
def select(database: Database, sql: str) -> Iterator[tuple[list[str], Rows]]:
    """Run a user's query, and give its column names and an iterator that streams its rows."""
    hint = "it takes one SELECT, and `fleetline query --help` lists the views"
    with _cursor(database) as cursor, _refusals(database.engine.dialect.loaded_dbapi, "the query", hint):
        cursor.execute(storable(sql))
        names = _distinct(column[0] for column in cursor.description or ())
        yield names, (tuple(map(_plain, row)) for row in cursor)


def matching(connection: Connection, run_id: int, condition: str) -> Iterator[tuple[str, int]]:
    """Yield the file and case of each row of the run in the view `results` that meets a user's condition.

    It reads in the caller's transaction, which cannot write afterwards.
    """
    ours = f"SELECT * FROM results WHERE run = (SELECT name FROM runs WHERE id = {run_id:d})"
    hint = "it takes a condition on the columns of `results`, such as \"verdict = 'yes' AND work > 1000\""
    with _cursor_in(connection) as cursor, _refusals(connection.dialect.loaded_dbapi, "--where", hint):
        cursor.execute(f"SELECT file, case_no FROM ({ours}) AS results WHERE {storable(condition)}")
        yield from cursor


@contextmanager
def _refusals(driver: Any, what: str, hint: str) -> Iterator[None]:
    """Turn the database's refusal of the user's SQL into a `FleetlineError`. Other errors are the store's."""
    try:
        yield
    except driver.Error as error:
        if not _is_the_querys_fault(error, driver):
            raise
        cause = str(error).partition("\n")[0]
        raise FleetlineError(f"{what} failed: {cause}; {hint}") from None


def _is_the_querys_fault(error: Exception, driver: Any) -> bool:
    if isinstance(error, sqlite3.Error):
        # An error without a code is the driver's own, such as its refusal of two statements.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        return code in _REFUSALS and not isinstance(error, StoreChanged)
    # Class XX is damage and the server's internal errors, and 25P03 ends a session whose reader is too slow.
    state = getattr(error, "sqlstate", None) or ""
    return not isinstance(error, driver.OperationalError) and not state.startswith(("XX", "25P03"))


@contextmanager
def _cursor(database: Database) -> Iterator[Any]:
    """Open a driver's cursor that cannot change the database."""
    if path := database.file:
        with database.translating_errors(), closing(connect_sqlite(path, read_only=True)) as connection:
            # A read-only connection could still create other files, by ATTACH or VACUUM INTO.
            connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
            connection.execute("PRAGMA query_only = ON")
            yield connection.cursor()
        return
    with database.read() as reading, _cursor_in(reading) as cursor:
        yield cursor


@contextmanager
def _cursor_in(connection: Connection) -> Iterator[Any]:
    """Open a driver's cursor in a transaction. A text that begins with SELECT can change nothing by it."""
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "sqlite":  # its driver takes a single statement, and a SELECT cannot write
        with closing(driver.cursor()) as cursor:
            yield cursor
        return
    connection.exec_driver_sql("SET TRANSACTION READ ONLY")
    # A named cursor streams, and takes a single statement, so the text cannot end the transaction.
    with driver.cursor("query") as cursor:
        cursor.itersize = 2000
        yield cursor


def _distinct(names: Iterable[str]) -> list[str]:
    """Return the column names, with a number added to each repeated one.

    Rows become dictionaries, which would otherwise lose all but one of the columns with the same name.
    """
    taken: list[str] = []
    for name in names:
        taken.append(next(n for n in chain([name], (f"{name}_{k}" for k in count(2))) if n not in taken))
    return taken


def _plain(value: Any) -> Any:
    """Convert a `Decimal` to an int or a float, and return any other value unchanged.

    Postgres gives sums and large counts as decimals, where SQLite gives integers and floats.
    """
    if isinstance(value, Decimal):
        return int(value) if value.as_tuple().exponent == 0 else float(value)
    return value
