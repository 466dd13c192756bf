"""The presence locks for SQLite: each process locks the byte at its own id in the file `PATH-live`.

These are open file description (OFD) locks, which belong to a descriptor. A classic POSIX lock would not do.
It belongs to a process, which cannot see its own locks, and loses them all when any of its threads closes the
file.
"""

import fcntl
import os
import struct
from collections.abc import Iterable

from db.connection.database import Database

_ENDING = "live"
_FLOCK = struct.Struct("hhqqi0q")  # type, whence, start, length, pid

_held: set["LiveLock"] = set()


def _request(number: int, kind: int = fcntl.F_WRLCK) -> bytes:
    """Return the `struct flock` for one byte at the offset `number`."""
    return _FLOCK.pack(kind, os.SEEK_SET, number, 1, 0)


class LiveLock:
    """The lock that shows the process with this id to be alive, until it closes the lock or dies."""

    def __init__(self, database: Database, number: int) -> None:
        self._descriptor = database.open_beside(_ENDING)
        _held.add(self)
        # A shared lock, since the processes of a deleted database at this path may still hold the same ids.
        fcntl.fcntl(self._descriptor, fcntl.F_OFD_SETLK, _request(number, fcntl.F_RDLCK))

    def is_visible(self) -> bool:
        """Return whether other processes can see the lock. They cannot once its file is deleted."""
        return os.fstat(self._descriptor).st_nlink > 0

    def close(self) -> None:
        if self in _held:
            _held.remove(self)
            os.close(self._descriptor)


def locked(database_path: str, numbers: Iterable[int]) -> set[int]:
    """Return those of these ids whose lock is held."""
    try:
        descriptor = os.open(f"{database_path}-{_ENDING}", os.O_RDONLY)
    except (FileNotFoundError, PermissionError):
        return set()
    try:
        found = {n: _FLOCK.unpack(fcntl.fcntl(descriptor, fcntl.F_OFD_GETLK, _request(n))) for n in numbers}
    finally:
        os.close(descriptor)
    return {number for number, (kind, *_) in found.items() if kind != fcntl.F_UNLCK}


def _close_inherited() -> None:
    """Close a forked child's copies of the descriptors, which would make a dead parent look alive."""
    for lock in list(_held):
        lock.close()


os.register_at_fork(after_in_child=_close_inherited)
