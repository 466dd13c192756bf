"""Moves a run from an older version of the solver to the current one, without reading its sources.

Results are keyed by the solver's version, because a new version may correct them, or number the placements
that a split board's parts refer to in another way. So the run's puzzles are stored again under the new
version, to be solved anew. Other runs keep the old results until they are continued themselves.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache

from sqlalchemy import bindparam, select, update

from db import schema
from db.connection.database import Connection
from db.connection.locks import Lock, lock
from db.grading.submissions import still_open
from db.ledger import planning
from db.store import files, inputs, results, runs
from db.store.files import NewFile
from db.store.inputs import NewInput
from db.store.runs import Run
from fleetline.kernel import SOLVER_VERSION
from fleetline.kinds import KINDS


def renew(connection: Connection, run_id: int) -> Run:
    """Return the run, after moving its files and their grades to the current solver if they need it."""
    lock(connection, Lock.CATALOGUE)
    run = runs.locked(connection, run_id)
    if not (new_ids := _copy_outdated_inputs(connection, run)):
        return run
    planning.cancel(connection, run_id)
    _move_entries(connection, run_id, new_ids)
    _reopen_entries(connection, run_id)
    listed = [
        NewFile(
            file.name, new_ids.get(file.input_id, file.input_id), file.refusal, file.key_name, file.answer
        )
        for file in files.files_of(connection, run_id)
    ]
    return runs.set_files_digest(connection, run_id, files.replace_files(connection, run_id, listed))


def _copy_outdated_inputs(connection: Connection, run: Run) -> dict[int | None, int]:
    """Store the run's outdated inputs again, and return the new id for each old one."""
    stored, rule_sets = schema.inputs, schema.rule_sets
    ours = stored.c.id.in_(select(schema.files.c.input_id).where(schema.files.c.run_id == run.id))
    outdated = select(rule_sets.c.id, rule_sets.c.kind).where(rule_sets.c.solver < SOLVER_VERSION)
    new_ids: dict[int | None, int] = {}
    for rules_id, kind in connection.execute(outdated).all():
        query = select(stored).where(ours, stored.c.rules_id == rules_id).order_by(stored.c.first_id)
        if rows := connection.execute(query).all():
            read = _reader(connection)
            copies = [
                NewInput(row.digest, row.cases, row.cols_first, row.rows_first, read(row.first_id, row.cases))
                for row in rows
            ]
            ids = inputs.store(connection, inputs.rule_set(connection, run.rules, KINDS[kind]), copies)
            new_ids.update(zip([row.id for row in rows], ids, strict=True))
    return new_ids


def _reader(connection: Connection) -> Callable[[int, int], Iterator[tuple[int, bytes]]]:
    """Return a function that yields an input's stored puzzles as `NewInput.batches` wants them."""
    starts = inputs.batch_starts(connection)

    @lru_cache(1)  # thousands of small files share a batch
    def batch(start: int) -> list[bytes]:
        return results.whole_batch(connection, start)[1].each()

    def read(at: int, cases: int) -> Iterator[tuple[int, bytes]]:
        stop = at + cases
        while at < stop:
            start = starts[bisect_right(starts, at) - 1]
            taken = batch(start)[at - start : stop - start]
            yield len(taken), b"".join(taken)
            at += len(taken)

    return read


def _move_entries(connection: Connection, run_id: int, new_ids: dict[int | None, int]) -> None:
    """Point the run's entries at the new copies of their inputs."""
    entries, submissions = schema.entries, schema.submissions
    ours = entries.c.submission_id.in_(select(submissions.c.id).where(submissions.c.run_id == run_id))
    moves = [
        {"name": file.name, "old": file.input_id, "new": new_ids[file.input_id]}
        for file in files.files_of(connection, run_id)
        if file.input_id in new_ids
    ]
    moved = update(entries).where(
        ours, entries.c.file == bindparam("name"), entries.c.input_id == bindparam("old")
    )
    connection.execute(moved.values(input_id=bindparam("new")), moves)


def _reopen_entries(connection: Connection, run_id: int) -> None:
    """Give the entries of unfinished gradings new identities, so that the old judgements do not count."""
    entries = schema.entries
    unfinished = entries.c.submission_id.in_([each.id for each in still_open(connection, run_id)])
    connection.execute(
        update(entries).where(unfinished).values(identity=entries.c.identity + f"@{SOLVER_VERSION}")
    )


def original_identity(identity: str) -> str:
    """Return the identity that an entry had before any renewal."""
    return identity.partition("@")[0]
