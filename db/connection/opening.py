"""Opens a database and creates or migrates its schema. Refuses another program's, or a newer release's."""

import os
import sqlite3
import threading
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, inspect

from db.connection.database import Database, Denied
from db.connection.location import Location
from db.connection.locks import Lock, lock
from db.connection.sqlite import OLDEST, connect_sqlite, may_write
from db.schema import VERSION_TABLE
from fleetline.errors import ServiceError, UsageError

MIGRATIONS = Path(__file__).parents[1] / "migrations"

_migrating = threading.Lock()  # Alembic keeps its connection in a global


def revisions() -> list[str]:
    """Return the schema's revisions, the oldest first.

    They are read from the migrations' file names, since importing Alembic takes longer than a small run.
    """
    return sorted(name[:4] for name in os.listdir(MIGRATIONS / "versions") if name[:4].isdigit())


def open_database(given: str | os.PathLike[str], *, create: bool = False) -> Database:
    """Open the store at a path or URL, and bring its schema up to date. Use the result in a `with` block."""
    location = Location.parse(given)
    if location.path is not None:
        _check_sqlite_version()
        _check_file(location, location.path, create)
    database = Database(location)
    try:
        with database.read() as connection:
            revision = _revision(connection, location)
        if revision is None and not create:
            raise _nothing_stored(location)
        outdated = revision != revisions()[-1]
        if path := location.path:
            _check_length(database, path)
            if may_write(path):
                _use_wal(database)
            elif revision and outdated:
                with database, database.translating_errors():
                    return _migrated_copy(location, path)
        if revision is None:
            _migrate(database)
        elif outdated:
            _upgrade(database)
    except BaseException:
        database.close()
        raise
    return database


def _upgrade(database: Database) -> None:
    """Migrate an older release's store. If we may not, say why even a command that only reads must write."""
    try:
        _migrate(database)
    except Denied as error:
        raise Denied(
            f"{error}; it is from an older Fleetline, and its owner must open it once to upgrade it"
        ) from None


def _migrated_copy(location: Location, path: str) -> Database:
    """Open a read-only file of an older release, by migrating a temporary copy of it."""
    with ExitStack() as stack:
        copy = os.path.join(stack.enter_context(TemporaryDirectory(prefix="fleetline-")), "copy.db")
        with closing(connect_sqlite(path, read_only=True)) as source, closing(connect_sqlite(copy)) as target:
            source.backup(target)
        with Database(Location.parse(copy)) as writable:
            _migrate(writable)
        database = Database(location, copy)
        database.on_exit.push(stack.pop_all())
    return database


def schema_revision(connection: Connection) -> str:
    """Return the revision that the database is at now. A newer Fleetline may migrate it at any time."""
    return str(connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar())


def _nothing_stored(location: Location) -> UsageError:
    return UsageError(
        f"nothing is stored in {location}; start with `fleetline run SOURCE`, or name a database with --db"
    )


def _not_ours(location: Location) -> ServiceError:
    return ServiceError(f"{location} is not a Fleetline database, and was left alone; name another with --db")


def _check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST:
        needed, found = (".".join(map(str, version)) for version in (OLDEST, sqlite3.sqlite_version_info))
        raise ServiceError(
            f"a SQLite store needs SQLite {needed} or later, and this Python has {found};"
            " use a newer Python or system, or give --db a postgresql:// URL"
        )


def _check_file(location: Location, path: str, create: bool) -> None:
    if not os.path.exists(path):
        if not create:
            raise _nothing_stored(location)
        if not os.access(os.path.dirname(path), os.W_OK):
            cause = "its folder is missing or read-only; choose another place with --db"
            raise ServiceError(f"cannot create the database {location}: {cause}")
    elif not os.path.isfile(path) or not _is_sqlite(path):
        raise _not_ours(location)


def _is_sqlite(path: str) -> bool:
    """Return False if the file is certainly not a SQLite database."""
    # Do not read the header directly: closing any descriptor of the file would drop the locks that this
    # process's SQLite connections hold on it.
    try:
        with closing(connect_sqlite(path)) as connection:
            connection.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        # Any other trouble is reported later.
        return getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_NOTADB
    return os.path.getsize(path) != 1  # SQLite takes a file of one byte for an empty one


def _check_length(database: Database, path: str) -> None:
    """Refuse a file that was cut short within its last page. SQLite would read zeros for the rest."""
    log = Path(f"{path}-wal")
    with database.read() as connection:
        # A transaction that begins while the log is empty keeps all writers from extending the file.
        connection.exec_driver_sql("PRAGMA page_count").all()
        size, logged = os.path.getsize(path), log.exists() and log.stat().st_size
        if size % connection.exec_driver_sql("PRAGMA page_size").scalar_one() and not logged:
            raise database.damaged("the file is cut short")


def _revision(connection: Connection, location: Location) -> str | None:
    """Return the schema's revision, or None if it has none yet. Raise if the database is not ours to use."""
    tables = inspect(connection).get_table_names()
    if VERSION_TABLE not in tables:
        if tables and location.path:
            raise _not_ours(location)
        return None
    revision = schema_revision(connection)
    if revision not in revisions():
        raise ServiceError(
            f"{location} was written by a newer Fleetline, and was left alone; upgrade Fleetline"
        )
    return revision


def _use_wal(database: Database) -> None:
    """Switch a SQLite file to write-ahead logging, so that readers do not block the writer.

    A new file, or one restored from a dump, is not in that mode yet.
    """
    with database.translating_errors(), database.engine.connect() as connection:
        if connection.exec_driver_sql("PRAGMA journal_mode").scalar() != "wal":
            with database.sole_writer():
                connection.exec_driver_sql("PRAGMA page_size = 16384")  # this affects only a new file
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                connection.invalidate()  # its cache was sized for the old, smaller pages


def _migrate(database: Database) -> None:
    from alembic import command
    from alembic.config import Config

    with _migrating, database.write() as connection:
        lock(connection, Lock.SCHEMA)
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")
