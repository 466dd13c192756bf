"""Signs of life beside a SQLite file: each process locks the byte at its own number.

The locks belong to a descriptor. The older kind belongs to a process, which cannot see its own, and loses
them all when any of its threads closes the file.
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
    return _FLOCK.pack(kind, os.SEEK_SET, number, 1, 0)


class LiveLock:
    def __init__(self, database: Database, number: int) -> None:
        self._descriptor = database.open_beside(_ENDING)
        _held.add(self)
        # Shared, since a deleted database's processes may still hold the same numbers.
        fcntl.fcntl(self._descriptor, fcntl.F_OFD_SETLK, _request(number, fcntl.F_RDLCK))

    def is_visible(self) -> bool:
        """False once someone has deleted the file."""
        return os.fstat(self._descriptor).st_nlink > 0

    def close(self) -> None:
        if self in _held:
            _held.remove(self)
            os.close(self._descriptor)


def locked(database_path: str, numbers: Iterable[int]) -> set[int]:
    try:
        descriptor = os.open(f"{database_path}-{_ENDING}", os.O_RDONLY)
    except (FileNotFoundError, PermissionError):
        return set()
    try:
        found = {n: _FLOCK.unpack(fcntl.fcntl(descriptor, fcntl.F_OFD_GETLK, _request(n))) for n in numbers}
    finally:
        os.close(descriptor)
    return {number for number, (kind, *_) in found.items() if kind != fcntl.F_UNLCK}


def _disown() -> None:
    """A child's copies of the descriptors would keep its dead parent alive."""
    for lock in list(_held):
        lock.close()


os.register_at_fork(after_in_child=_disown)
