"""Decides which files Fleetline may replace: only its own, unless `--force` is given.

A file is Fleetline's own if the store says that Fleetline wrote exactly these bytes at this path.
"""

from collections.abc import Iterable, Mapping
from enum import Enum, auto

from db.connection.database import Database, storable
from db.store import written_files


class Present(Enum):
    """What is at a path that holds no readable regular file."""

    NOTHING = auto()
    FOLDER = auto()
    OTHER = auto()  # a link, a device, a pipe, or something that we may not read


class OwnFiles:
    """The digests of the files that Fleetline has written, by absolute path."""

    def __init__(self, written: Iterable[tuple[str, str]]) -> None:
        self._digests: dict[str, tuple[str, ...]] = {}
        for path, digest in written:
            self._digests[path] = (*self._digests.get(path, ()), digest)

    @staticmethod
    def at(database: Database, paths: Iterable[str]) -> "OwnFiles":
        """Load the records of these paths."""
        with database.read() as connection:
            return OwnFiles(written_files.at(connection, [storable(path) for path in paths]))

    @staticmethod
    def under(database: Database, folder: str) -> "OwnFiles":
        """Load the records of all paths below this folder."""
        with database.read() as connection:
            return OwnFiles(written_files.under(connection, storable(folder)))

    def has_path(self, path: str) -> bool:
        """Return whether Fleetline has written to this path, whatever is there now."""
        return storable(path) in self._digests

    def has(self, path: str, present: str | Present) -> bool:
        """Return whether the file at this path is Fleetline's own. `present` is its digest."""
        return present in self._digests.get(storable(path), ())

    def objection(self, path: str, present: str | Present, *, force: bool) -> str | None:
        """Say why what lies at a path may not be replaced, or return None if it may."""
        if present is Present.FOLDER:
            return "not written, because a folder is in its place"
        if present is Present.NOTHING or force or self.has(path, present):
            return None
        return "not replaced, because Fleetline did not write it; --force replaces it"


def record_as_own(database: Database, digests: Mapping[str, str]) -> None:
    """Record that Fleetline wrote these files, given as digests by absolute path.

    Call it before moving them into place. Otherwise a process killed in between would leave files that look
    like the user's.
    """
    if digests:
        with database.write() as connection:
            written_files.record(connection, [(storable(path), digest) for path, digest in digests.items()])
