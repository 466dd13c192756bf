"""Writes answer files. Each is written atomically, and a user's own file is replaced only with `--force`."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, groupby, islice
from operator import attrgetter

from db.connection.database import Connection, Database, storable
from db.queries import pages
from db.queries.pages import Page
from db.store import runs
from db.store.files import File, files_of
from db.store.runs import Overtaken, Run
from pipeline.answers.folder import AnswerFolder, Obstacle, lock_folder
from pipeline.answers.ownership import OwnFiles, Present, record_as_own
from pipeline.sources.names import for_system
from pipeline.terminal.progress import Display

GROUP = 1000  # files whose hashes are recorded in one transaction

_SHADOWS = "and other tools and databases will take it for the key; prefer another --out folder"


@dataclass
class Written:
    """The result of writing a run's answer files."""

    files: int = 0  # answer files that are up to date, including those that needed no change
    conflicts: list[str] = field(default_factory=list)  # why an answer was not written
    stamp: str = ""  # see `stamp`; taken while the folder was still locked


def write_answers(
    database: Database, run: Run, folder: str, display: Display, *, force: bool, total: int
) -> Written:
    """Write one answer file for each input of a run whose puzzles are all solved."""
    written, done, warned = Written(), 0, False

    def texts(file_pages: Iterable[Page]) -> Iterator[bytes]:
        nonlocal done
        for page in file_pages:
            if not page.is_whole:  # the run was begun anew while we waited for the lock
                raise Overtaken(run)
            done += len(page.rows)
            display.progress("Writing", done, total, "answers")
            yield page.file.kind.compiled(run.rules).judge_text(page.rows, page.first_case)

    with lock_folder(folder) as held, database.read() as connection:
        present = runs.confirm(connection, run)  # the run may have changed while we waited for the lock
        all_pages = pages.in_brief(connection, present)
        group: dict[str, str | None] = {}
        try:
            for file, file_pages in groupby(all_pages, key=attrgetter("file")):
                if file.answer is None:
                    continue
                group[file.answer] = None
                if not warned and (warned := _shadows_key(file, held.root)):
                    display.note(f"{file.answer} lies beside the key {file.key_name}, {_SHADOWS}")
                try:
                    if not file.refusal:
                        group[file.answer] = _draft(held, file.answer, texts(file_pages))
                except Obstacle as obstacle:
                    path = storable(os.path.join(held.root, file.answer))
                    written.conflicts.append(f"{path}: not written, because {storable(str(obstacle))}")
                if len(group) == GROUP:
                    _publish(database, held, group, written, force)
                    group = {}
            _publish(database, held, group, written, force)
        except BaseException:
            for path in group:
                held.discard_draft(path)
            raise
        written.stamp = stamp(connection, run.id, folder)
    return written


def stamp(connection: Connection, run_id: int, folder: str) -> str:
    """Return a hash of the answer files' metadata, which changes when any of the run's answer files does."""
    digest = hashlib.sha256()
    for file in files_of(connection, run_id):
        if file.answer is None:
            continue
        with suppress(OSError):
            state = os.lstat(f"{folder}/{for_system(file.answer)}")
            digest.update(b"%d %d %d," % (state.st_ino, state.st_size, state.st_ctime_ns))
    return digest.hexdigest()


def _shadows_key(file: File, root: str) -> bool:
    """Return whether the answer would lie beside the input's key, where other tools could confuse them."""
    key = file.key_name
    return bool(key and key != file.answer and os.path.lexists(f"{root}/{for_system(key)}"))


def _draft(folder: AnswerFolder, path: str, texts: Iterator[bytes]) -> str:
    """Write an answer's draft and return its digest.

    Write nothing if it is one page long and already on disk.
    """
    head = list(islice(texts, 2))
    if len(head) == 1 and (digest := hashlib.sha256(head[0]).hexdigest()) == folder.digest_at(path):
        return digest
    return folder.draft(path, chain(head, texts))


def _publish(
    database: Database, folder: AnswerFolder, group: dict[str, str | None], written: Written, force: bool
) -> None:
    """Move a group of drafts into place where that is allowed, and add the results to `written`.

    `group` maps each answer's path to its digest, or to None if it has no draft, as for a refused input. In
    that case an earlier answer of Fleetline's is removed.
    """
    absolute = {path: os.path.join(folder.root, path) for path in group}
    own, replacing = OwnFiles.at(database, absolute.values()), {}
    for path, digest in group.items():
        try:
            present = folder.digest_at(path)
        except Obstacle:
            present = Present.FOLDER
        if digest is None:
            if own.has(absolute[path], present):  # it answers an earlier version of the input
                folder.remove(path)
        elif present == digest:
            folder.discard_draft(path)
            written.files += 1
        elif objection := own.objection(absolute[path], present, force=force):
            folder.discard_draft(path)
            written.conflicts.append(f"{storable(absolute[path])}: {objection}")
        else:
            replacing[path] = digest
    record_as_own(database, {absolute[path]: digest for path, digest in replacing.items()})
    for path in replacing:
        folder.publish(path)
    written.files += len(replacing)
