"""Removes a run, and whatever no other run uses."""

from sqlalchemy import delete, exists, select

from db.connection.database import Connection
from db.connection.locks import Lock, lock
from db.grading import scoreboard
from db.schema import RESULT_TABLES, batches, files, fleet_chunks, inputs, runs
from db.spans import merged
from db.store.results import within


def delete_run(connection: Connection, run_id: int) -> int:
    """Delete a run and the data that no other run uses. Return the number of puzzles deleted."""
    lock(connection, Lock.CATALOGUE)
    lock(connection, Lock.RUN, run_id)
    connection.execute(delete(runs).where(runs.c.id == run_id))
    scoreboard.delete_unused(connection)
    # A run that is still loading has stored inputs that its files do not refer to yet, so they look unused.
    # Keep all inputs in that case; a later deletion removes this run's.
    if connection.scalar(select(exists().where(runs.c.fingerprint.is_(None)))):
        return 0
    unused = ~exists().where(files.c.input_id == inputs.c.id)
    gone = connection.execute(delete(inputs).where(unused).returning(inputs.c.first_id, inputs.c.cases))
    spans = merged(range(first_id, first_id + cases) for first_id, cases in gone.all())
    for span in spans:
        for table in (*RESULT_TABLES, fleet_chunks):
            connection.execute(delete(table).where(within(table.c.id, span)))
    # Small inputs share a batch. Delete a batch only if the last input that starts before its end does not
    # reach into it.
    holder = inputs.c.first_id < batches.c.first_id + batches.c.size, inputs.c.cases > 0
    last = (
        select(inputs.c.first_id + inputs.c.cases)
        .where(*holder)
        .order_by(inputs.c.first_id.desc())
        .limit(1)
        .scalar_subquery()
    )
    connection.execute(delete(batches).where(last.is_(None) | (last <= batches.c.first_id)))
    return sum(map(len, spans))
