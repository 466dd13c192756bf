"""The process that reads one rar or 7z archive with libarchive: `unpacker.py FORMAT MEMORY SECONDS`.

libarchive takes as much memory and time as an archive asks for, and a damaged one may crash it. So it runs
apart from Fleetline, under limits. This file imports nothing of Fleetline, so that it starts quickly.

Standard input is the archive. Standard output gets pickles: for each entry its content in
blocks of bytes, then `(name, file type, link target)`. The exit status is an `Outcome`, and standard error
has the library's own words for a failure.
"""

import errno
import logging
import os
import pickle
import resource
import signal
import stat
import sys
import time
from ctypes import c_int, c_void_p
from enum import IntEnum
from typing import Any

_BLOCK = 1 << 16
_ENTRY_COST = 1 << 10  # bytes that an entry counts for, when time is granted for what was unpacked
_RAR_3 = 29  # the version of compression since which a rar has an end mark


class Outcome(IntEnum):
    DONE = 0
    NO_LIBRARY = 10
    ENCRYPTED = 11
    NO_MEMORY = 12
    CUT_SHORT = 13
    SPLIT = 14
    FAILED = 15


class _Failure(Exception):
    def __init__(self, outcome: Outcome, words: object = "") -> None:
        self.outcome, self.words = outcome, str(words or "")[:200]


class _RaiseWarnings(logging.Handler):
    """Turns libarchive's warnings into failures. A wrong checksum in a 7z is only a warning."""

    def emit(self, record: logging.LogRecord) -> None:
        raise _Failure(Outcome.FAILED, record.msg)


class _Timer:
    """Has the system kill this process once its CPU time is out of proportion to its progress."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.grant(0)

    def grant(self, size: int = _ENTRY_COST) -> None:
        """Allow one more second for each MiB."""
        self._seconds += size / 2**20
        signal.setitimer(signal.ITIMER_PROF, max(self._seconds - time.process_time(), 1e-6))


def main(form: str, memory: int, seconds: float) -> Outcome:
    try:
        import libarchive  # noqa: F401
    except (ImportError, OSError, AttributeError):  # the last is how ctypes says that it found no library
        return Outcome.NO_LIBRARY
    _lower(resource.RLIMIT_AS, memory)
    _lower(resource.RLIMIT_CORE, 0)
    timer = _Timer(seconds)
    try:
        if form != "7zip":
            _check_rar(timer)
        _send_archive(form, timer)
    except MemoryError:
        return Outcome.NO_MEMORY
    except _Failure as failure:
        sys.stderr.write(failure.words)
        return failure.outcome
    return Outcome.DONE


def _check_rar(timer: _Timer) -> None:
    """Find with `rarfile` the faults that libarchive would pass over in silence.

    libarchive takes the end of the bytes for the end of the archive, and skips the checksums of files that
    are stored uncompressed, as small ones often are.
    """
    import rarfile

    rarfile.rar3_decompress = lambda *_: b""  # it would run another program to unpack the archive's comment
    flags = {}

    def note(header: Any) -> None:
        flags[header.type] = header.flags
        timer.grant()

    try:
        archive = rarfile.RarFile(sys.stdin.buffer, info_callback=note, part_only=True)
        if archive.needs_password():
            raise _Failure(Outcome.ENCRYPTED)
        if flags.get(rarfile.RAR_BLOCK_MAIN, 0) & rarfile.RAR_MAIN_VOLUME:
            raise _Failure(Outcome.SPLIT)
        if archive.strerror():
            raise _Failure(Outcome.FAILED, archive.strerror())
        files = [info for info in archive.infolist() if info.is_file() and not info.file_redir]
        stored = [info for info in files if info.compress_type == rarfile.RAR_M0]
        is_old = any(info.compress_type != rarfile.RAR_M0 and info.extract_version < _RAR_3 for info in files)
        if rarfile.RAR_BLOCK_ENDARC not in flags and not is_old:
            raise _Failure(Outcome.CUT_SHORT)
        for info in stored:
            with archive.open(info) as stream:
                while block := stream.read(_BLOCK):
                    timer.grant(len(block))
    except rarfile.Error as error:
        raise _Failure(Outcome.FAILED, error) from None


def _send_archive(form: str, timer: _Timer) -> None:
    """Send the entries in the archive's order, in one pass."""
    import libarchive

    logging.getLogger("libarchive").addHandler(_RaiseWarnings(logging.WARNING))
    has_encrypted = libarchive.ffi.ffi("read_has_encrypted_entries", [c_void_p], c_int)
    os.lseek(0, 0, os.SEEK_SET)
    try:
        # Only this format and no filter, since some filters run other programs.
        with libarchive.fd_reader(0, form, "none") as archive:
            try:
                for entry in archive:
                    _send_entry(entry, timer)
            finally:
                if has_encrypted(archive._pointer) > 0:
                    raise _Failure(Outcome.ENCRYPTED)
    except libarchive.ArchiveError as error:
        raise _Failure(
            Outcome.NO_MEMORY if error.errno == errno.ENOMEM else Outcome.FAILED, error.msg
        ) from None


def _send_entry(entry: Any, timer: _Timer) -> None:
    from libarchive import ffi

    out = sys.stdout.buffer
    target = ffi.entry_symlink(entry._entry_p) or ffi.entry_hardlink(entry._entry_p)
    if not (entry.isdir or target):
        size = 0
        for block in entry.get_blocks(min(entry.size or 1, _BLOCK)):
            pickle.dump(block, out)
            size += len(block)
            timer.grant(len(block))
        if size != entry.size:
            raise _Failure(Outcome.FAILED, "a file does not have the size that it claims")
    pickle.dump((ffi.entry_pathname(entry._entry_p) or b"", stat.S_IFMT(entry.filetype), target), out)
    timer.grant()


def _lower(limit: int, most: int) -> None:
    soft, hard = resource.getrlimit(limit)
    resource.setrlimit(limit, (most if soft == resource.RLIM_INFINITY else min(soft, most), hard))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], int(sys.argv[2]), float(sys.argv[3])))
