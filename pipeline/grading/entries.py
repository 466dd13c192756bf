"""Enters each submission's answer to each file, and makes tasks of those that have no judgement yet."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from db.connection.database import Connection, Database, Lock, lock, storable
from db.grading import blobs, judgements
from db.grading import entries as submissions
from db.grading.entries import Entry
from db.ledger import tasks
from db.store.runs import File, Run
from fleetline.checking.findings import Grade
from fleetline.errors import InputError
from fleetline.formats.headers import HeaderOrder
from pipeline.sources import Member
from workers.jobs.grade import tasks_for
from workers.judge.terms import Item, Terms, identity_of

_GROUP = 2000  # files to a transaction
_KEPT = 1 << 13  # a file up to this size is read only once


class Submission(NamedTuple):
    id: int
    kind: str  # keys, outputs or program
    terms: Terms
    members: Mapping[str, Member]  # by the input's name: its key, its output, or for a program itself


class Registrar:
    def __init__(self, database: Database, run: Run, files: list[File], fresh: set[int]) -> None:
        """`fresh` has the submissions whose stored judgements are not to be reused."""
        self._database, self._run, self._files, self._fresh = database, run, files, fresh
        self._planned: set[str] = set()
        with database.read() as connection:
            self._orders = submissions.header_orders(connection, run.id)

    def enter(self, submission: Submission) -> None:
        digests = {
            kind: submission.terms.digest(kind) for kind in {file.kind for file in self._files if file.digest}
        }
        files = iter(self._files)
        while group := list(islice(files, _GROUP)):
            contents: dict[str, Iterable[bytes]] = {}
            entries = [self._entry(submission, file, digests.get(file.kind, ""), contents) for file in group]
            with self._database.write() as connection:
                submissions.enter(connection, self._run.id, submission.id, entries)
                blobs.store(connection, contents)
                self._plan(connection, submission, zip(group, entries, strict=True))

    def _entry(
        self, submission: Submission, file: File, terms: str, contents: dict[str, Iterable[bytes]]
    ) -> Entry:
        def settled(verdict: Grade, message: str) -> Entry:
            return Entry(file.name, file.input_id or 0, verdict=verdict.value, message=storable(message))

        if file.input_id is None or file.digest is None:
            return settled(Grade.UNCHECKED, f"the input was refused: {file.refusal}")
        member, trial = submission.members.get(file.name), submission.terms.trial
        if trial:
            blob = None if trial.order and file.kind.syntax.has_header_order else file.digest
            if blob:
                contents.setdefault(blob, _unchanged(file.name, member, blob))
            return Entry(file.name, file.input_id, identity_of(terms, file.digest), blob)
        if member is None:
            return settled(
                Grade.MISSING, f"this input has no {'key' if submission.kind == 'keys' else 'output'}"
            )
        try:
            kept = list(member.chunks()) if member.size <= _KEPT else None
            blob = _digest(member.chunks() if kept is None else kept)
        except InputError as error:
            return settled(Grade.UNCHECKED, str(error))
        contents.setdefault(blob, _unchanged(member.name, member, blob) if kept is None else kept)
        return Entry(file.name, file.input_id, identity_of(terms, file.digest, blob), blob)

    def _plan(
        self, connection: Connection, submission: Submission, entered: Iterable[tuple[File, Entry]]
    ) -> None:
        terms, fresh = submission.terms, submission.id in self._fresh
        wanted = {
            entry.identity: Item(
                entry.identity,
                entry.blob,
                file.kind.name,
                file.first_id,
                file.cases,
                self._other_orders(file, terms),
            )
            for file, entry in entered
            if entry.identity and entry.identity not in self._planned
        }
        lock(connection, Lock.RUN, self._run.id)
        stored = judgements.judged(connection, wanted)
        reused = {identity for identity, final in stored.items() if final and not fresh}
        judgements.forget(connection, stored.keys() - reused)
        items = [item for identity, item in wanted.items() if identity not in reused]
        self._planned.update(item.identity for item in items)
        pace = 1 if terms.trial else len(items)  # nothing is known yet of a program's speed
        tasks.add(connection, self._run.id, list(tasks_for(terms, items, pace)))

    def _other_orders(self, file: File, terms: Terms) -> list[HeaderOrder]:
        if not terms.trial or file.input_id not in self._orders:
            return []
        order = terms.trial.order
        cols_first, rows_first = (
            (order == "cols-rows", order == "rows-cols") if order else self._orders[file.input_id]
        )
        changing: dict[HeaderOrder, bool] = {"rows-cols": cols_first, "cols-rows": rows_first}
        return [other for other, changes in changing.items() if changes]


def _digest(chunks: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for chunk in chunks:
        digest.update(chunk)
    return digest.hexdigest()


def _unchanged(name: str, member: Member | None, expected: str) -> Iterator[bytes]:
    """A file's bytes, read again. They are stored under their digest, so a change must stop that."""
    digest = hashlib.sha256()
    for chunk in member.chunks() if member else ():
        digest.update(chunk)
        yield chunk
    if digest.hexdigest() != expected:
        raise InputError(name, None, "the file changed while it was being read; repeat the command")
