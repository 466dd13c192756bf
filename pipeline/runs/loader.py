"""Reads a run's sources into the store. A file is stored whole or refused whole."""

import gc
import hashlib
import operator
import os
import struct
import tempfile
import weakref
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain

from db.connection.database import Database, storable
from db.store import inputs
from db.store.files import NewFile
from db.store.inputs import NewInput
from db.store.request import Request
from fleetline.errors import InputError
from fleetline.formats.reader import Reader, read_clean
from fleetline.kinds import Kind
from fleetline.model.rules import Rules
from pipeline.answers.ownership import OwnFiles
from pipeline.runs.dispatcher import Retry
from pipeline.sources import Input, Layout, Member, find_inputs, open_sources
from pipeline.sources.fingerprints import fingerprint
from pipeline.sources.members import digest_of
from pipeline.terminal.progress import Display
from pipeline.terminal.text import counted

# Inputs wait in memory, and are stored in one transaction when either of these limits is reached.
HELD_BYTES = 16 << 20  # of packed puzzles; past twice this, the current file goes to a temporary file
HELD_FILES = 20_000  # high, because each commit rewrites most of the index of digests
SHOWN = 10  # warnings, and skipped files, that are printed; the rest are only counted


def load(
    database: Database, sources: Sequence[str], rules: Rules, display: Display, retry: Retry = operator.call
) -> list[NewFile]:
    """Store the inputs that are new, and return every file of the run in order.

    The sources are read once, whatever happens to the database. Each use of it goes through `retry`.
    """
    with _infrequent_gc(), open_sources(sources) as tree:
        layout = find_inputs(tree, own_answers(database, sources, retry))
        _note_skipped(display, layout)
        loading = _Loading(database, rules, display, retry, sum(found.member.size for found in layout.inputs))
        # Free each member once its row is made, so that the two full lists are never in memory together.
        tree.members.clear()
        layout.inputs.reverse()
        while layout.inputs:
            loading.add(layout.inputs.pop())
        loading.store()
        _note_some(display, loading.warnings, loading.warned, "warning")
        return loading.files + [NewFile(error.file, None, str(error), None, None) for error in tree.refused]


def own_answers(
    database: Database, sources: Sequence[str], retry: Retry = operator.call
) -> Callable[[Member], bool]:
    """Return a function that recognises the answer files that Fleetline wrote, which are never keys."""

    @cache
    def own() -> OwnFiles:
        return retry(
            OwnFiles.under, database, os.path.commonpath([os.path.realpath(source) for source in sources])
        )

    def is_own(member: Member) -> bool:
        if member.path is None or not member.path.endswith(".ans") or not own().has_path(member.path):
            return False
        try:
            return own().has(member.path, digest_of(member.chunks()))
        except InputError:
            return False

    return is_own


def fingerprint_of(database: Database, request: Request) -> str | None:
    """Return the sources' fingerprint. It leaves out our own answers, since `--out` may lie in a source."""
    if not request.out:
        return fingerprint(request.sources)
    out = os.path.join(os.path.realpath(request.out), "")
    own = cache(lambda: OwnFiles.under(database, out))
    return fingerprint(request.sources, lambda path: path.startswith(out) and own().has_path(path))


@contextmanager
def _infrequent_gc() -> Iterator[None]:
    """Run the garbage collector less often.

    The list of members can be a million objects without a cycle, which it would otherwise scan again and
    again.
    """
    thresholds = gc.get_threshold()
    gc.set_threshold(1_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def _note_skipped(display: Display, layout: Layout) -> None:
    skipped = [f"skipped {name}: {why}" for name, why in layout.skipped[:SHOWN]]
    _note_some(display, skipped, len(layout.skipped), "skipped file")
    if layout.package_files:
        display.note(
            f"skipped {counted(layout.package_files, 'file')} that a problem package does not use as tests"
        )
    _note_some(display, layout.doubts[:SHOWN], len(layout.doubts), "unclear key")


def _note_some(display: Display, shown: list[str], total: int, noun: str) -> None:
    """Show the given notes, and then how many of the `total` were left out."""
    for note in shown:
        display.note(note)
    if total > len(shown):
        display.note(f"... and {counted(total - len(shown), f'more {noun}')}")


class _Loading:
    """Reads inputs and stores them in groups, so that thousands of small files share a transaction."""

    def __init__(self, database: Database, rules: Rules, display: Display, retry: Retry, total: int) -> None:
        self.files: list[NewFile] = []
        self.warnings: list[str] = []  # the first few
        self.warned = 0
        self._database, self._rules, self._display, self._retry = database, rules, display, retry
        self._waiting: list[tuple[Input, Kind | None, str | None]] = []  # each with its kind or its refusal
        self._new_inputs: dict[Kind, list[NewInput]] = defaultdict(list)
        self._held = self._read = 0
        self._total = total

    def add(self, found: Input) -> None:
        try:
            kind, new = self._read_input(found.member)
        except InputError as error:
            self._waiting.append((found, None, storable(str(error))))
        else:
            self._waiting.append((found, kind, None))
            self._new_inputs[kind].append(new)
        if self._held > HELD_BYTES or len(self._waiting) >= HELD_FILES:
            self.store()

    def store(self) -> None:
        """Store the waiting inputs in one transaction, and add their rows to `files`."""
        ids = self._retry(self._store_inputs)
        self.files += [
            NewFile(
                member.name, next(ids[kind]) if kind else None, refusal, key.name if key else None, answer
            )
            for (member, key, answer), kind, refusal in self._waiting
        ]
        self._waiting.clear()
        self._new_inputs.clear()
        self._held = 0
        self._report()

    def _store_inputs(self) -> dict[Kind, Iterator[int]]:
        """Store the new inputs, and return their ids for each kind. It is safe to repeat."""
        ids = {}
        with self._database.write() as connection:
            for kind, new_inputs in sorted(self._new_inputs.items(), key=lambda item: item[0].name):
                rules_id = inputs.rule_set(connection, self._rules, kind)
                ids[kind] = iter(inputs.store(connection, rules_id, new_inputs))
        return ids

    def _read_input(self, member: Member) -> tuple[Kind, NewInput]:
        """Parse one input. A small, faultless file takes a fast path that needs no `Reader`."""
        chunks = member.chunks()
        first, second = next(chunks, b""), next(chunks, b"")
        if second or not (clean := read_clean(first, self._rules)):
            return self._stream(member.name, chain((first, second), chunks))
        kind, scan = clean
        self._read += len(first)
        self._held += len(scan.packed)
        digest = hashlib.sha256(first).hexdigest()
        return kind, NewInput(
            digest, scan.size, scan.cols_first, scan.rows_first, ((scan.size, scan.packed),)
        )

    def _stream(self, name: str, chunks: Iterable[bytes]) -> tuple[Kind, NewInput]:
        """Parse and hash an input chunk by chunk, collecting its warnings."""
        digest = hashlib.sha256()

        def digested() -> Iterator[bytes]:
            for chunk in chunks:
                digest.update(chunk)
                self._read += len(chunk)
                if len(chunk) > 1 << 16:
                    self._report()
                yield chunk

        stream = digested()
        reader = Reader(stream, name, self._rules)
        batches = self._read_batches(reader)
        for _ in stream:  # the digest must also cover what the reader left unread
            pass
        self.warned += len(reader.warnings)
        self.warnings += [f"{name}:{warning}" for warning in reader.warnings[: SHOWN - len(self.warnings)]]
        assert reader.kind
        new = NewInput(digest.hexdigest(), reader.cases, reader.cols_first, reader.rows_first, batches)
        return reader.kind, new

    def _report(self) -> None:
        self._display.progress("Loading", self._read >> 10, max(self._total, self._read) >> 10, "KiB")

    def _read_batches(self, reader: Reader) -> Iterable[tuple[int, bytes]]:
        """Read a file to its end, and return its batches as (number of puzzles, packed bytes).

        Nothing may be stored until the whole file is known to be valid, so a large one waits in a temporary
        file.
        """
        batches, source = [], iter(reader)
        for batch in source:
            batches.append((batch.size, batch.packed))
            self._held += len(batch.packed)
            if self._held > 2 * HELD_BYTES:
                return _Spool(chain(batches, ((batch.size, batch.packed) for batch in source)))
        return batches


_FRAME = struct.Struct("II")  # heads each batch in the temporary file: its numbers of puzzles and bytes


class _Spool:
    """Batches in a temporary file. They can be read again, as a transaction that is repeated needs."""

    def __init__(self, batches: Iterable[tuple[int, bytes]]) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115 - it lives until its batches are stored
        weakref.finalize(self, self._file.close)
        for size, packed in batches:
            self._file.write(_FRAME.pack(size, len(packed)) + packed)

    def __iter__(self) -> Iterator[tuple[int, bytes]]:
        self._file.seek(0)
        while frame := self._file.read(_FRAME.size):
            size, length = _FRAME.unpack(frame)
            yield size, self._file.read(length)
