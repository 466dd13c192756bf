"""Creates and configures the connections to SQLite and Postgres."""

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
    "jit=off",  # the planner overestimates joins on a range of ids, and would JIT-compile each one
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
    # The user's options come last, so they override ours.
    options = given.get("options", os.environ.get("PGOPTIONS", ""))
    arguments["options"] = "".join(f"-c {setting} " for setting in _SERVER_SETTINGS) + str(options)
    try:
        engine = create_engine(location.url, connect_args=arguments, pool_pre_ping=True)
    except ArgumentError:
        raise _unreadable(location, "each host takes one port, which is a number") from None
    event.listen(engine, "do_connect", lambda *given: _connect_postgres(name(), options=given[-1]))
    return engine


def _check_parameters(location: Location) -> None:
    """Raise `UsageError` unless the URL's parameters are valid ones for libpq.

    Any other parameter would reach the driver, where `autocommit` would turn off our transactions.
    """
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
    """Open a SQLite connection with our settings. It begins no transaction by itself."""
    options = "mode=ro" if read_only else "mode=rwc"
    # Even a reader of a WAL database creates files next to it. If the folder is read-only and has no WAL
    # file, nobody is writing, so the database can be opened as immutable.
    if not os.access(os.path.dirname(path), os.W_OK) and not os.path.exists(f"{path}-wal"):
        options = "mode=ro&immutable=1"
    uri = f"file:{quote(os.fsencode(path))}?{options}"
    connection = sqlite3.connect(uri, uri=True, timeout=60, isolation_level=None, check_same_thread=False)
    # Python handles signals only while it runs Python code, so this empty callback lets Ctrl-C interrupt a
    # long query. See `Database.translating_errors`.
    connection.set_progress_handler(lambda: 0, 1_000_000)
    connection.executescript(
        # With NORMAL, a power cut may undo the last few commits, each as a whole. Their tasks run again.
        "PRAGMA synchronous = NORMAL;"
        "PRAGMA foreign_keys = ON;"
        "PRAGMA cache_size = -32000;"
        "PRAGMA wal_autocheckpoint = 1000;"
        "PRAGMA journal_size_limit = 67108864;"
    )
    return connection
