"""Unpacks a rar or 7z archive into the temporary file, through the process of `unpacker.py`.

A solid archive can only be read from its start. So all of it is unpacked in one pass, and its members can
then be read cheaply in any order.
"""

import os
import pickle
import signal
import stat
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import IO

from pipeline.sources.archives import unpacker
from pipeline.sources.archives.unpacker import Outcome
from pipeline.sources.limits import Allowance, PastLimit, SourceLimits
from pipeline.sources.links import soft_link
from pipeline.sources.members import Entry, Link, NoFile, Slice
from pipeline.sources.names import as_utf8, clean, speller_of_parts
from pipeline.sources.skips import Skip
from pipeline.sources.storage import CUT_SHORT, ENCRYPTED, SPLIT, Region, Storage, Unreadable, needs_memory

NO_LIBRARY = (
    "rar and 7z archives need the libarchive library; install it (`apt install libarchive13`, "
    "`dnf install libarchive`), or unpack the archive first"
)

_Header = tuple[bytes, int, bytes | None]  # an entry's name, file type and link target


def unpack(form: str, region: Region, allowance: Allowance, storage: Storage) -> Iterator[Entry]:
    """Yield an archive's entries from last to first. `form` is libarchive's name for its format."""
    allowance.count_process()
    room = copy(allowance)  # the caller counts the names only once all of them are held here
    found = []
    with _unpacker(form, region, allowance.limits) as pipe:
        while True:
            header: list[_Header] = []
            content = storage.spool(allowance.metered(_blocks(pipe, header)))
            if not header:
                break
            raw, kind, target = header[0]
            name, path = as_utf8(raw), as_utf8(target or b"")
            room.count(name + path)
            found.append((name, kind, path, Slice(name, content.size, content)))
    # These formats store names in Unicode, except for old rar archives.
    spell = speller_of_parts((name for name, *_ in found), "cp437")
    for name, kind, path, member in reversed(found):
        name, path = spell(name), spell(path)
        if kind == stat.S_IFDIR:
            yield name, None
        elif kind == stat.S_IFLNK:
            yield name, soft_link(name, path)
        elif path:
            yield name, Link(clean(path))
        else:
            # Some programs record no type, and 7-Zip records what it read from standard input as a pipe.
            is_file = member.size or kind in (0, stat.S_IFREG)
            yield name, member if is_file else NoFile(name, Skip.SPECIAL)


def _blocks(pipe: IO[bytes], header: list[_Header]) -> Iterator[bytes]:
    """Yield the content of the next entry, and then put its header in the list, if there is one."""
    try:
        while isinstance(message := pickle.load(pipe), bytes):
            yield message
    except (EOFError, pickle.UnpicklingError):
        return  # the exit status says why
    header.append(message)


@contextmanager
def _unpacker(form: str, region: Region, limits: SourceLimits) -> Iterator[IO[bytes]]:
    """Start the process and yield its output. Afterwards, raise unless it has read the whole archive."""
    command = [sys.executable, "-P", unpacker.__file__, form, str(limits.memory), str(limits.seconds)]
    with tempfile.TemporaryFile() as archive, tempfile.TemporaryFile() as words:
        archive.writelines(region.chunks(0, region.size))
        archive.seek(0)
        # libarchive gives names in the locale's encoding.
        env = os.environ | {"LC_ALL": "C.UTF-8"}
        with subprocess.Popen(
            command, stdin=archive, stdout=subprocess.PIPE, stderr=words, env=env
        ) as process:
            assert process.stdout
            try:
                yield process.stdout
                status = process.wait()
            finally:
                process.kill()
        words.seek(0)
        if status != Outcome.DONE:
            raise _explain(status, words.read().decode(errors="replace"), limits)


def _explain(status: int, words: str, limits: SourceLimits) -> Exception:
    match status:
        case Outcome.NO_LIBRARY:
            return Unreadable(NO_LIBRARY)
        case Outcome.ENCRYPTED:
            return Unreadable(ENCRYPTED)
        case Outcome.NO_MEMORY:
            return needs_memory(limits.memory)
        case Outcome.CUT_SHORT:
            return Unreadable(CUT_SHORT)
        case Outcome.SPLIT:
            return Unreadable(SPLIT)
    if status == -signal.SIGPROF:
        return PastLimit("takes too long to unpack; if you trust it, unpack it first")
    detail = words.strip().rpartition("\n")[2].rstrip(".") or "no cause given"
    return Unreadable(
        f"cannot be unpacked ({detail}); it is damaged, cut short or beyond libarchive; unpack it first"
    )
