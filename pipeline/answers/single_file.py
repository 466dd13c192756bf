"""Writes a command's output to standard output, or atomically to a file or two."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple, Self, TextIO

from db.connection.database import Database
from fleetline.errors import FleetlineError, ServiceError
from pipeline.answers.ownership import OwnFiles, Present, record_as_own


def _digest(path: str) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class _Draft(NamedTuple):
    path: str  # as the user gave it
    target: str
    temporary: str


@contextmanager
def output_to(database: Database, path: str | None, *, force: bool) -> Iterator[TextIO]:
    """Yield a text stream that writes to `path`, or to standard output if that is None or `-`."""
    with Outputs(database, force=force) as outputs, outputs.open(path) as stream:
        yield stream


class Outputs:
    """Files that belong together. They get temporary names, and their own when the `with` block ends.

    Like answer files, they replace only files that Fleetline wrote, unless `force` is set. If one may not be
    replaced, none is. With `tests` they are recorded as test data, so that a key among them counts as a key.
    """

    def __init__(self, database: Database, *, force: bool, tests: bool = False) -> None:
        self._database, self._force, self._mark = database, force, "test " * tests
        self._drafts: list[_Draft] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        try:
            if kind is None:
                self._publish()
        finally:
            for draft in self._drafts:
                with suppress(OSError):
                    os.unlink(draft.temporary)

    @contextmanager
    def open(self, path: str | None) -> Iterator[TextIO]:
        if path is None or path == "-":
            yield sys.stdout
            return
        written = path
        if os.path.isfile(path) or not os.path.exists(path):  # not a pipe or a device
            folder = os.path.dirname(target := os.path.realpath(path))
            os.makedirs(folder, exist_ok=True)
            written = os.path.join(folder, f".{os.getpid()}-{len(self._drafts)}.fleetline-tmp")
            self._drafts.append(_Draft(path, target, written))
        with _naming(path), open(written, "w", encoding="utf-8", newline="") as stream:
            yield stream

    def _publish(self) -> None:
        changed = {draft: digest for draft in self._drafts if (digest := self._new_digest(draft))}
        with suppress(ServiceError):  # a read-only database can still report
            record_as_own(self._database, {draft.target: digest for draft, digest in changed.items()})
        for draft in changed:
            with _naming(draft.path):
                os.replace(draft.temporary, draft.target)

    def _new_digest(self, draft: _Draft) -> str | None:
        """Return the digest to record, or None if the file is up to date. Raise if it may not be replaced."""
        with _naming(draft.path):
            digest = self._mark + _digest(draft.temporary)
            present = self._mark + _digest(draft.target) if os.path.exists(draft.target) else Present.NOTHING
        if present == digest:
            return None
        own = OwnFiles.at(self._database, [draft.target])
        if objection := own.objection(draft.target, present, force=self._force):
            raise FleetlineError(f"{draft.path}: {objection}")
        return digest


@contextmanager
def _naming(path: str) -> Iterator[None]:
    """Make an `OSError` name the user's path, not the temporary one."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None


def remove_if_own(database: Database, path: str) -> None:
    """Delete a file if Fleetline wrote it, and it has not been changed since."""
    target = os.path.realpath(path)
    if os.path.isfile(target) and OwnFiles.at(database, [target]).has(target, _digest(target)):
        os.unlink(target)
