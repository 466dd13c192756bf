"""Extends the table `case_numbers`, through which the views find a file's cases.

A number is committed together with the first verdict that needs it. So the workers share this job, and the
views never lack a row.
"""

from sqlalchemy import case, func, select

from db.connection import bulk
from db.connection.database import Connection
from db.connection.locks import Lock, lock
from db.schema import case_numbers, inputs

_REVIEW_AT = 8  # the factor by which the table grows before Postgres's statistics of it are renewed


def cover(connection: Connection, span: range) -> None:
    """Make the table reach the case number of every puzzle in the span."""
    needed = _highest_case(connection, span)
    if needed <= _highest_known(connection):
        return
    lock(connection, Lock.NUMBERS)
    known = _highest_known(connection)  # another worker may have added some meanwhile
    if needed > known:
        bulk.count_on(connection, case_numbers, range(known + 1, needed + 1))
        if any(known < _REVIEW_AT**power <= needed for power in range(needed.bit_length())):
            bulk.analyse(connection, case_numbers)


def _highest_known(connection: Connection) -> int:
    return connection.scalar(select(func.max(case_numbers.c.case_no))) or 0


def _highest_case(connection: Connection, span: range) -> int:
    first_id, cases = inputs.c.first_id, inputs.c.cases
    earliest = select(func.max(first_id)).where(first_id <= span.start).correlate(None).scalar_subquery()
    reached = case((first_id + cases < span.stop, cases), else_=span.stop - first_id)
    ours = first_id >= func.coalesce(earliest, 0), first_id < span.stop
    return connection.scalar(select(func.max(reached)).where(*ours)) or 0
