"""Postgres advisory locks. Only `db` takes them, inside the functions whose work they protect."""

from enum import IntEnum

from sqlalchemy import Connection


class Lock(IntEnum):
    """What a lock protects. To avoid deadlocks, a transaction takes them in the order of this list."""

    SCHEMA = 0x466C0000
    CATALOGUE = 0x466C0001  # what runs share: their names, inputs, stored files and submissions
    RUN = 0x466C0002  # one run's row, files and tasks
    BATCH = 0x466C0003  # the results of one batch of puzzles
    NUMBERS = 0x466C0005  # the table `case_numbers`
    WORKER = 0x466C0004  # held for as long as a process lives; see `db/ledger/presence.py`


def lock(connection: Connection, kind: Lock, number: int = 0, *, shared: bool = False) -> None:
    """Hold a lock until the transaction ends. SQLite needs none, since it has one writer at a time."""
    if connection.dialect.name != "sqlite":
        name = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
        connection.exec_driver_sql(f"SELECT {name}({int(kind)}, {number % 2**31})")
