"""Reads stored grades: the scoreboard, each file's grade and the wrong cases."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from sqlalchemy import and_, delete, exists, func, select

from db.connection.database import Connection
from db.grading.judgements import lock_judgements
from db.schema import blobs, entries, files, findings, judgements, submissions
from fleetline.checking.findings import Finding, Grade

_PAGE = 5000

# Outer joins throughout, which also hold SQLite to this order, where every step is a look-up by key.
_ENTRIES = submissions.join(files, files.c.run_id == submissions.c.run_id).outerjoin(
    entries,
    and_(
        entries.c.submission_id == submissions.c.id,
        entries.c.file == files.c.name,
        entries.c.input_id == func.coalesce(files.c.input_id, 0),
    ),
)
_GRADED = _ENTRIES.outerjoin(judgements, judgements.c.identity == entries.c.identity)
_VERDICT = func.coalesce(entries.c.verdict, judgements.c.verdict)


class Score(NamedTuple):
    """One submission over all of a run's files."""

    id: int
    submission: str
    kind: str  # keys, outputs or program
    files: int
    verdicts: dict[str, int]  # files by verdict, AC first; those not graded yet are left out
    wrong_cases: int
    cpu_seconds: float | None  # of a program's slowest file
    peak_bytes: int | None

    @property
    def accepted(self) -> int:
        return self.verdicts.get(Grade.AC, 0)

    @property
    def ungraded(self) -> int:
        return self.files - sum(self.verdicts.values())

    @property
    def counts(self) -> dict[str, int]:
        """`verdicts`, with the files that have none yet."""
        return self.verdicts | ({"ungraded": self.ungraded} if self.ungraded else {})


class FileGrade(NamedTuple):
    """One submission on one file."""

    file: str
    verdict: str | None  # None until it is graded
    message: str | None
    wrong_cases: int | None
    cpu_seconds: float | None
    peak_bytes: int | None
    identity: str | None


class WrongCase(NamedTuple):
    submission: str
    file: str
    case: int
    verdict: str
    message: str


def scoreboard(connection: Connection, run_id: int, only: Collection[int] | None = None) -> list[Score]:
    """The run's submissions, or `only` those with these ids; the best first."""
    ours = [submissions.c.run_id == run_id, *([] if only is None else [submissions.c.id.in_(only)])]
    groups = submissions.c.id, submissions.c.name, submissions.c.kind, _VERDICT
    figures = (
        func.sum(judgements.c.wrong),
        func.max(judgements.c.cpu_seconds),
        func.max(judgements.c.peak_bytes),
    )
    query = select(*groups, func.count(), *figures).select_from(_GRADED).where(*ours).group_by(*groups)
    by_submission: dict[
        tuple[int, str, str], list[tuple[str | None, int, int | None, float | None, int | None]]
    ] = {}
    for number, name, kind, verdict, count, wrong, cpu, peak in connection.execute(query):
        by_submission.setdefault((number, name, kind), []).append((verdict, count, wrong, cpu, peak))
    scores = []
    for (number, name, kind), rows in by_submission.items():
        verdicts, counts, wrongs, cpus, peaks = zip(*rows, strict=True)
        counted = dict(zip(verdicts, counts, strict=True))
        scores.append(
            Score(
                number,
                name,
                kind,
                files=sum(counts),
                verdicts={verdict.value: counted[verdict] for verdict in Grade if verdict in counted},
                wrong_cases=int(sum(filter(None, wrongs))),
                cpu_seconds=max((cpu for cpu in cpus if cpu is not None), default=None),
                peak_bytes=max(filter(None, peaks), default=None),
            )
        )
    return sorted(
        scores, key=lambda score: (-score.accepted, score.wrong_cases, score.submission, score.kind)
    )


def grades_of(connection: Connection, submission_id: int, *, noted_only: bool = False) -> Iterator[FileGrade]:
    """In the files' natural order. `noted_only` leaves out those accepted without a warning."""
    query = select(
        files.c.position,
        files.c.name,
        _VERDICT,
        func.coalesce(entries.c.message, judgements.c.message),
        judgements.c.wrong,
        judgements.c.cpu_seconds,
        judgements.c.peak_bytes,
        entries.c.identity,
    ).select_from(_GRADED)
    query = query.where(submissions.c.id == submission_id).order_by(files.c.position).limit(_PAGE)
    if noted_only:
        query = query.where(judgements.c.message.is_distinct_from(""))
    position = -1
    while rows := connection.execute(query.where(files.c.position > position)).all():
        position = rows[-1][0]
        yield from (FileGrade._make(row[1:]) for row in rows)


def unjudged(connection: Connection, submission_ids: Collection[int]) -> list[tuple[int, str]]:
    """The submission and the identity of each file that is entered and waits for its judgement."""
    query = select(submissions.c.id, entries.c.identity).select_from(_GRADED)
    rows = connection.execute(query.where(submissions.c.id.in_(submission_ids), _VERDICT.is_(None)))
    return [(number, identity) for number, identity in rows if identity]


def findings_of(connection: Connection, grade: FileGrade, limit: int | None = None) -> Iterator[Finding]:
    """A file's wrong cases in order, or the first `limit` of them."""
    stored, last = grade.wrong_cases or 0, 0
    for left in range(stored if limit is None else min(stored, limit), 0, -_PAGE):
        query = select(findings.c.case_no, findings.c.verdict, findings.c.message).order_by(
            findings.c.case_no
        )
        query = query.where(findings.c.identity == grade.identity, findings.c.case_no > last)
        for last, verdict, message in connection.execute(query.limit(min(left, _PAGE))).all():
            yield Finding(last, Grade(verdict), message)


def better_orders(connection: Connection, submission_id: int) -> dict[str, int]:
    """For each header order, the number of files on which a program would do better with it."""
    order = judgements.c.better_order
    query = select(order, func.count()).select_from(_GRADED).where(submissions.c.id == submission_id)
    return {name: count for name, count in connection.execute(query.group_by(order).order_by(order)) if name}


def wrong_cases(connection: Connection, run_id: int, limit: int) -> list[WrongCase]:
    """At most `limit` of them, shared out among the submissions, each one's in file and case order."""
    scores = sorted((s for s in scoreboard(connection, run_id) if s.wrong_cases), key=lambda s: s.wrong_cases)
    found: list[WrongCase] = []
    for n, score in enumerate(scores):
        end = len(found) + -(-(limit - len(found)) // (len(scores) - n))
        for grade in grades_of(connection, score.id, noted_only=True):
            if len(found) >= end:
                break
            for case, verdict, message in findings_of(connection, grade, end - len(found)):
                assert case
                found.append(WrongCase(score.submission, grade.file, case, verdict.value, message))
    return found


def delete_unused(connection: Connection) -> None:
    """Remove the judgements and the files' bytes that no submission refers to."""
    lock_judgements(connection)
    for column, user in (
        (judgements.c.identity, entries.c.identity),
        (findings.c.identity, entries.c.identity),
        (blobs.c.digest, entries.c.blob),
    ):
        # Each database reads `entries` only once for its own form, and for each row with the other's.
        unused = (
            column.not_in(select(user).where(user.is_not(None)))
            if connection.dialect.name == "sqlite"
            else ~exists().where(user == column)
        )
        connection.execute(delete(column.table).where(unused))
