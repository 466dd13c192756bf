"""Creates and configures the connections to Postgres."""

from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Engine, create_engine, event

_CLIENT_SETTINGS = {
    "connect_timeout": 3,
    "client_encoding": "utf8",
    # Notice a server that vanishes without closing its connections.
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 5,
    "tcp_user_timeout": 20_000,
}
_SERVER_SETTINGS = {
    "jit": "off",  # the planner overestimates joins on a range of ids, and would JIT-compile each one
    # Free the locks of a machine that vanishes, in half a minute instead of two hours.
    "tcp_keepalives_idle": "15",
    "tcp_keepalives_interval": "3",
    "tcp_keepalives_count": "5",
}
# They are set after connecting, since PgBouncer refuses them at the start. A setting whose source is the
# client came from the user's own `options`, and stays.
_APPLY_SETTINGS = (
    "SELECT set_config(name, wanted, false) FROM unnest(%s::text[], %s::text[]) AS ours (name, wanted)"
    " JOIN pg_settings USING (name) WHERE source <> 'client'"
)


def postgres_engine(parameters: Mapping[str, str], name: Callable[[], str]) -> Engine:
    """Create the engine for libpq's connection `parameters`.

    `name` gives each new connection its name in `pg_stat_activity`.
    """
    engine = create_engine(
        "postgresql+psycopg://",
        connect_args={**_CLIENT_SETTINGS, **parameters},
        pool_pre_ping=True,
        # A writer takes a lock and then reads what the last holder wrote. At a stricter level, which may be
        # the server's default, it would read a snapshot from before it got the lock.
        isolation_level="READ COMMITTED",
    )
    event.listen(engine, "do_connect", lambda *given: _connect(name(), options=given[-1]))
    return engine


def _connect(name: str, options: dict[str, Any]) -> Any:
    from db.connection.watchdog import WatchfulConnection

    options["application_name"] = name
    connection = WatchfulConnection.connect(**options)
    try:
        with connection.transaction():
            connection.execute(_APPLY_SETTINGS, [list(_SERVER_SETTINGS), list(_SERVER_SETTINGS.values())])
    except BaseException:
        connection.close()
        raise
    return connection
