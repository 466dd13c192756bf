"""Inserts and looks up many rows at once, in the fastest way that each driver has."""

import json
from collections.abc import Sequence
from itertools import chain, islice
from typing import Any, TypeVar

from sqlalchemy import ARRAY, Column, ColumnElement, Connection, Table, any_, func, literal, select

from db.connection.sqlite import attach
from fleetline.kernel import Rows

T = TypeVar("T", str, int)

_ROWS_AT_ONCE = 64  # in one INSERT for SQLite, which spends more on starting a statement than on a row


def among(connection: Connection, column: ColumnElement[T], values: Sequence[T]) -> ColumnElement[bool]:
    """Return a condition like `column IN values` that passes all the values as one parameter.

    A query with thousands of parameters takes longer to compile than to run.
    """
    if connection.dialect.name == "sqlite":
        return column.in_(select(func.json_each(json.dumps(sorted(values))).table_valued("value").c.value))
    return column == any_(literal(list(values), ARRAY(column.type)))


def insert(connection: Connection, table: Table, rows: Sequence[Sequence[Any]] | Rows) -> None:
    """Insert many rows into a table.

    Each row holds values for the table's first columns, in order. All rows must be equally long.
    """
    if not rows:
        return
    names = [f'"{column.name}"' for column in list(table.columns)[: len(rows[0])]]
    target = f"{table.name} ({', '.join(names)})"
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "sqlite":
        # OR FAIL saves the journal for undoing one statement. An error undoes the whole transaction.
        statement = f"INSERT OR FAIL INTO {target}"
        if isinstance(rows, Rows) and (attached := attach(connection, rows.for_sqlite())):
            driver.execute(f"{statement} SELECT * FROM {attached}.rows")
            return
        one_row, left = f"({', '.join('?' * len(names))})", iter(rows)
        while some := list(islice(left, _ROWS_AT_ONCE)):
            driver.execute(f"{statement} VALUES {','.join([one_row] * len(some))}", list(chain(*some)))
    elif isinstance(rows, Rows):
        with driver.cursor() as cursor, cursor.copy(f"COPY {target} FROM STDIN (FORMAT binary)") as copy:
            copy.write(rows.for_postgres())
    else:
        with driver.cursor() as cursor, cursor.copy(f"COPY {target} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)


def large_value(connection: Connection, column: Column[bytes], key: int) -> bytes:
    """Return a column's bytes from the row with this key. Postgres sends them as they are, not in hex."""
    [key_column] = column.table.primary_key
    query = f"SELECT {column.name} FROM {column.table.name} WHERE {key_column.name} = {key:d}"
    driver: Any = connection.connection.driver_connection
    options = {} if connection.dialect.name == "sqlite" else {"binary": True}
    [(value,)] = driver.execute(query, **options)
    return bytes(value)


def count_on(connection: Connection, table: Table, numbers: range) -> None:
    """Insert numbers into a table whose only column is its key. They must follow the highest that it has."""
    if connection.dialect.name == "sqlite":  # it is quickest at choosing the next key by itself
        rows = f"SELECT NULL FROM numbers a, numbers b, numbers c, numbers d LIMIT {len(numbers)}"
    else:  # COPY is a little quicker, but a client that freezes in the middle of one keeps its locks
        rows = f"SELECT generate_series({numbers.start}, {numbers.stop - 1})"
    connection.exec_driver_sql(f"INSERT INTO {table.name} {rows}")


def analyse(connection: Connection, table: Table) -> None:
    """Give Postgres's planner a changed table's statistics now, not in a minute. Do nothing on SQLite."""
    if connection.dialect.name != "sqlite":
        connection.exec_driver_sql(f"ANALYZE (SKIP_LOCKED) {table.name}")
