"""Looks up one case by key, so that it costs the same in a corpus of any size."""

from sqlalchemy import and_, func, select

from db.connection.database import Connection, storable
from db.grading.scoreboard import WrongCase
from db.queries.pages import EVERYTHING, Counted
from db.schema import entries, files, findings, inputs, submissions, verdicts
from db.store.files import File
from fleetline.model.row import Row


def names_ending(connection: Connection, run_id: int, ending: str, limit: int) -> list[str]:
    """Return the first `limit` of the run's file names that end with a slash and then `ending`."""
    text = "/" + storable(ending)
    tail = func.substr(files.c.name, func.length(files.c.name) - len(text) + 1)
    query = select(files.c.name).where(files.c.run_id == run_id, tail == text)
    return list(connection.scalars(query.order_by(files.c.position).limit(limit)))


def stored(connection: Connection, puzzle_id: int) -> tuple[Row, Counted] | None:
    """Return a puzzle's verdict row and its census, or None if it has no verdict yet."""
    row = connection.execute(EVERYTHING.where(verdicts.c.id == puzzle_id)).first()
    size = len(Row._fields)
    return None if row is None else (Row._make(row[:size]), Counted._make(row[size:]))


def has_rows_first(connection: Connection, file: File) -> bool:
    """Return whether more of the file's headers are `rows cols` than `cols rows`."""
    query = select(inputs.c.rows_first > inputs.c.cols_first).where(inputs.c.id == file.input_id)
    return bool(connection.scalar(query))


def findings_on(connection: Connection, run_id: int, file: File, case: int) -> list[WrongCase]:
    """Return the finding of each submission that got this case wrong."""
    entry = and_(
        entries.c.submission_id == submissions.c.id,
        entries.c.file == file.name,
        entries.c.input_id == file.input_id,
    )
    finding = and_(findings.c.identity == entries.c.identity, findings.c.case_no == case)
    query = select(submissions.c.name, findings.c.verdict, findings.c.message).select_from(
        submissions.outerjoin(entries, entry).outerjoin(findings, finding)
    )
    rows = connection.execute(query.where(submissions.c.run_id == run_id))
    return sorted(WrongCase(name, file.name, case, grade, text) for name, grade, text in rows if grade)
