"""Walks a folder without following links, and recognises the files that are never inputs."""

import os
import re
from collections.abc import Iterator

_CLUTTER = re.compile(
    r"/(__MACOSX|\.git|\.hg|\.svn|\.venv|__pycache__|\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)(?![^/])"
)
_OWN_ENDINGS = (".db", ".db-wal", ".db-shm", ".db-journal", ".db-lock", ".db-live", ".fleetline-tmp")


def clutter_in(name: str) -> str | None:
    """Return the path up to and including its first part that is clutter, such as `.git`, or None."""
    found = _CLUTTER.search(f"/{name}")
    return name[: found.end() - 1] if found else None


def is_internal_file(name: str) -> bool:
    """Return whether the name is that of a database's file or of one of Fleetline's temporary files."""
    return name.endswith(_OWN_ENDINGS)


def walk(root: str) -> Iterator[tuple[str, str, os.stat_result | OSError]]:
    """Yield the relative name, path and `lstat` result of everything below `root`, in no particular order.

    An error is yielded in place of the result. Clutter folders are not entered, and internal files are left
    out.
    """
    folders = [("", root)]
    while folders:
        prefix, folder = folders.pop()
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    name = prefix + entry.name
                    if entry.is_dir(follow_symlinks=False) and not clutter_in(entry.name):
                        folders.append((f"{name}/", entry.path))
                    if is_internal_file(name):
                        continue
                    try:
                        yield name, entry.path, entry.stat(follow_symlinks=False)
                    except FileNotFoundError:
                        continue
                    except OSError as error:
                        yield name, entry.path, error
        except OSError as error:
            yield prefix.rstrip("/"), folder, error
