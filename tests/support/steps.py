"""Counts the steps that a database takes for a query, which do not vary as times do."""

import sqlite3
from contextlib import closing

from tests.contract.stores import connect


def steps(db, sql, parameters=(), *, compiling=1_000_000, table=None):
    """Return the query's numbers of rows and of steps. It uses a plain connection, as pandas does.

    On Postgres, a step is a row that is handled, and `table` counts only those of that table.
    """
    with closing(connect(db)) as connection:
        if isinstance(connection, sqlite3.Connection):
            connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
            taken = 0

            def step():
                nonlocal taken
                taken += 10

            connection.set_progress_handler(step, 10)
            return len(connection.execute(sql, parameters).fetchall()), taken
        if not compiling:
            connection.execute("SET jit = off")  # it is not counted, and changes no plan
        explaining = f"EXPLAIN (ANALYZE, TIMING OFF, FORMAT JSON) {sql.replace('?', '%s')}"
        (found,) = connection.execute(explaining, parameters or None).fetchone()[0]
        # Compiling a query takes as long as a million steps, and Postgres does it for one that looks costly.
        return found["Plan"]["Actual Rows"], _rows_handled(found["Plan"], table) + compiling * (
            "JIT" in found
        )


def _rows_handled(node, table):
    rows = sum(
        count for name, count in node.items() if name == "Actual Rows" or name.startswith("Rows Removed")
    )
    own = (1 + rows) * node["Actual Loops"] if table in (None, node.get("Relation Name")) else 0
    return own + sum(_rows_handled(child, table) for child in node.get("Plans", []))
