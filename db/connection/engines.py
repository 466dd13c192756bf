"""How connections to SQLite and Postgres are set up."""

import os
import sqlite3
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from sqlalchemy import Engine, create_engine, event
from sqlalchemy.exc import ArgumentError

from db.connection.location import Location
from fleetline.errors import UsageError

_CLIENT_SETTINGS = {
    "connect_timeout": 3,
    "client_encoding": "utf8",
    # Notice a server that vanishes without closing its connections.
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 5,
    "tcp_user_timeout": 20_000,
}
_SERVER_SETTINGS = (
    "jit=off",  # the planner takes joins on a range of ids for huge ones, and would compile each
    # Free the locks of a machine that vanishes, in half a minute instead of two hours.
    "tcp_keepalives_idle=15",
    "tcp_keepalives_interval=3",
    "tcp_keepalives_count=5",
)


def make_engine(location: Location, file: str | None, name: Callable[[], str]) -> Engine:
    """Create the engine for a SQLite `file`, or else for Postgres.

    `name` gives each new Postgres connection its name in `pg_stat_activity`.
    """
    if file:
        return create_engine(location.url, creator=lambda: connect_sqlite(file))
    _check_parameters(location)
    given = location.url.query
    arguments = {name: value for name, value in _CLIENT_SETTINGS.items() if name not in given}
    # The user's come last, and so win.
    options = given.get("options", os.environ.get("PGOPTIONS", ""))
    arguments["options"] = "".join(f"-c {setting} " for setting in _SERVER_SETTINGS) + str(options)
    try:
        engine = create_engine(location.url, connect_args=arguments, pool_pre_ping=True)
    except ArgumentError:
        raise _unreadable(location, "each host takes one port, which is a number") from None
    event.listen(engine, "do_connect", lambda *given: _connect_postgres(name(), options=given[-1]))
    return engine


def _check_parameters(location: Location) -> None:
    """Any but libpq's would reach the driver, where `autocommit` would undo every transaction's promise."""
    from psycopg.pq import Conninfo

    known = {option.keyword.decode() for option in Conninfo.get_defaults()}
    for name, value in location.url.query.items():
        if name not in known:
            raise _unreadable(location, f"libpq has no parameter {name!r}")
        if name != "host" and not isinstance(value, str):
            raise _unreadable(location, f"{name} is given twice")
    if "%00" in location.given:  # libpq would drop the rest, and connect to its default server
        raise _unreadable(location, "it cannot hold %00")


def _unreadable(location: Location, cause: str) -> UsageError:
    return UsageError(f"cannot read the database URL {location}; {cause}")


def _connect_postgres(name: str, options: dict[str, Any]) -> Any:
    from db.connection.watchdog import WatchfulConnection

    options["application_name"] = name
    return WatchfulConnection.connect(**options)


def connect_sqlite(path: str, *, read_only: bool = False) -> sqlite3.Connection:
    """A connection that begins no transaction by itself."""
    options = "mode=ro" if read_only else "mode=rwc"
    # A reader of a WAL database creates files beside it. Where it cannot, nobody is writing either.
    if not os.access(os.path.dirname(path), os.W_OK) and not os.path.exists(f"{path}-wal"):
        options = "mode=ro&immutable=1"
    uri = f"file:{quote(os.fsencode(path))}?{options}"
    connection = sqlite3.connect(uri, uri=True, timeout=60, isolation_level=None, check_same_thread=False)
    # Python's signal handlers run only between its own steps. See `Database.explained`.
    connection.set_progress_handler(lambda: 0, 1_000_000)
    connection.executescript(
        # A power cut may then undo the last commits, whole; their tasks run again.
        "PRAGMA synchronous = NORMAL;"
        "PRAGMA foreign_keys = ON;"
        "PRAGMA cache_size = -32000;"
        "PRAGMA wal_autocheckpoint = 1000;"
        "PRAGMA journal_size_limit = 67108864;"
    )
    return connection
