"""Inserts many rows by the fastest road that each driver has."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Table


def insert(connection: Connection, table: Table, rows: Sequence[Sequence[Any]]) -> None:
    """Each row holds the table's first columns, in order, and all are equally long."""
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
