"""Walks a folder without following links, and recognises the files that are never inputs."""

import os
import re
import stat
from collections.abc import Iterator

from pipeline.sources.members import DiskFile, Link, Member, NoFile
from pipeline.sources.names import clean, from_system, has_raw_bytes, speller_of_parts
from pipeline.sources.skips import Skip

_CLUTTER = re.compile(
    r"/(__MACOSX|\.git|\.hg|\.svn|\.venv|__pycache__|\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)(?![^/])"
)
_SIDE_FILES = ("wal", "shm", "journal", "lock", "live")  # of a SQLite store, named as in `fleetline.db-wal`
_SMALLEST_PAGE = 512  # bytes; a SQLite file's size is a multiple of it


def clutter_in(name: str) -> str | None:
    """Return the path up to and including its first part that is clutter, such as `.git`, or None."""
    found = _CLUTTER.search(f"/{name}")
    return name[: found.end() - 1] if found else None


def _is_internal(path: str, size: int) -> bool:
    """Return whether a file belongs to a SQLite store, or is one of Fleetline's temporary files.

    The file is not opened to find out, because closing it would release this process's locks on the store. A
    store is known by its size, and by the ending `.db` or the side file that it has while it is in use.
    """
    store, _, side = path.rpartition("-")
    if side not in _SIDE_FILES:
        if size % _SMALLEST_PAGE:
            return path.endswith(".fleetline-tmp")
        store = path
    return store.endswith((".db", ".fleetline-tmp")) or os.path.exists(f"{store}-shm")


def list_folder(root: str) -> Iterator[tuple[str, Member | Link | OSError | None]]:
    """Yield the name of everything below `root`, with what it is, or None for a folder.

    The names that are not UTF-8 come last, because their encoding is told from all of them.
    """
    root = os.path.join(root, "")
    waiting = []
    for raw, path, status in walk(root):
        name = from_system(raw)
        found = status if isinstance(status, OSError) else _examine(root, raw, path, status)
        if isinstance(found, Link) or has_raw_bytes(name):
            waiting.append((name, found))
        else:
            yield name, found
    spell = speller_of_parts(name for name, _ in waiting)
    for name, found in waiting:
        if isinstance(found, Link) and found.target:
            found = Link(clean(spell(found.target)))
        yield spell(name), found


def _examine(root: str, below: str, path: str, status: os.stat_result) -> Member | Link | None:
    if stat.S_ISREG(status.st_mode):
        return DiskFile(below, status.st_size, root, below)
    if stat.S_ISDIR(status.st_mode):
        return None
    if stat.S_ISLNK(status.st_mode):
        target = os.path.realpath(path)
        return Link(from_system(target.removeprefix(root)) if target.startswith(root) else None)
    return NoFile(below, Skip.SPECIAL)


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
                    try:
                        status = entry.stat(follow_symlinks=False)
                    except FileNotFoundError:
                        continue
                    except OSError as error:
                        yield name, entry.path, error
                        continue
                    if not _is_internal(entry.path, status.st_size):
                        yield name, entry.path, status
        except OSError as error:
            yield prefix.rstrip("/"), folder, error
