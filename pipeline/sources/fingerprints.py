"""Detects from file metadata alone that the sources have not changed, so that they need not be read again."""

import hashlib
import os
import stat
import time
from collections.abc import Callable, Sequence

from pipeline.sources.folders import walk

# Raise this when unchanged sources would give other inputs or keys, so that stored runs read them again.
_LAYOUT_VERSION = 2

_SECOND = 10**9
# A file can change again within one tick of its file system's clock and keep its timestamps.
_FINE_TICK, _COARSE_TICK = _SECOND // 50, 2 * _SECOND


def fingerprint(paths: Sequence[str], ignore: Callable[[str], bool] = lambda path: False) -> str | None:
    """Return a digest of the files' names, sizes, inodes and timestamps.

    Return None if that could miss a change: for a pipe, a file that cannot be examined, or one changed a
    moment ago. `ignore` gets the absolute path of each file in a folder, and returns whether to leave it out.
    """
    now = time.time_ns()
    digest = hashlib.sha256(b"%d\0" % _LAYOUT_VERSION)
    for given in paths:
        root = os.path.realpath(given)
        try:
            status = os.stat(root)
        except OSError:
            return None
        if given == "-" or not (stat.S_ISDIR(status.st_mode) or stat.S_ISREG(status.st_mode)):
            return None
        total = 0  # a sum, because a folder lists its files in any order
        for name, path, found in walk(root) if stat.S_ISDIR(status.st_mode) else [("", "", status)]:
            if isinstance(found, OSError):
                return None
            if stat.S_ISDIR(found.st_mode) or (path and ignore(path)):
                continue
            if _is_recent(found.st_ctime_ns, now) or _is_recent(found.st_mtime_ns, now):
                return None
            facts = f"{name}\0{found.st_size} {found.st_ino} {found.st_mtime_ns} {found.st_ctime_ns}"
            total += int.from_bytes(hashlib.sha256(os.fsencode(facts)).digest())
        digest.update(os.fsencode(f"{os.path.abspath(given)}\0{root}\0{total}\0"))
    return digest.hexdigest()


def _is_recent(stamp: int, now: int) -> bool:
    """Return whether a timestamp is within one clock tick of now. Whole seconds suggest a coarse clock."""
    tick = _FINE_TICK if stamp % _SECOND else _COARSE_TICK
    return now - tick < stamp < time.time_ns() + tick
