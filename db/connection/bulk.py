"""Inserts and looks up many rows at once, in the fastest way that each driver has."""

import json
from collections.abc import Sequence
from typing import Any, TypeVar

from sqlalchemy import ARRAY, ColumnElement, Connection, Table, any_, func, literal, select

T = TypeVar("T", str, int)


def among(connection: Connection, column: ColumnElement[T], values: Sequence[T]) -> ColumnElement[bool]:
    """Return a condition like `column IN values` that passes all the values as one parameter.

    A query with thousands of parameters takes longer to compile than to run.
    """
    if connection.dialect.name == "sqlite":
        return column.in_(select(func.json_each(json.dumps(sorted(values))).table_valued("value").c.value))
    return column == any_(literal(list(values), ARRAY(column.type)))


def insert(connection: Connection, table: Table, rows: Sequence[Sequence[Any]]) -> None:
    """Insert many rows into a table.

    Each row holds values for the table's first columns, in order. All rows must be equally long.
    """
    if not rows:
        return
    names = ", ".join(f'"{column.name}"' for column in list(table.columns)[: len(rows[0])])
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "sqlite":
        driver.executemany(
            f"INSERT INTO {table.name} ({names}) VALUES ({', '.join('?' * len(rows[0]))})", rows
        )
        return
    with driver.cursor() as cursor, cursor.copy(f"COPY {table.name} ({names}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)


def analyse(connection: Connection, table: Table) -> None:
    """Give Postgres's planner a changed table's statistics now, not in a minute. Do nothing on SQLite."""
    if connection.dialect.name != "sqlite":
        connection.exec_driver_sql(f"ANALYZE (SKIP_LOCKED) {table.name}")
