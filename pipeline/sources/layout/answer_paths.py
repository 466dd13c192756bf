"""Gives every input an answer file of its own."""

import hashlib
import unicodedata
from collections.abc import Container, Sequence

from pipeline.sources.names import split_ending

_MAX_PART = 200  # bytes in one part of a path; of the usual 255, the rest is for numbers and drafts' names


def answer_paths(names: Sequence[str], late: Container[str] = ()) -> list[str]:
    """Return the path of the answer file for each input's name.

    No two paths are the same file, and none is a folder of another, even on a disk that ignores case. The
    names in `late` get their paths after all the others have theirs.
    """
    paths = [_fit(_stem(name)) + ".ans" for name in names]
    taken: set[str] = set()
    for folder in {path.rpartition("/")[0] for path in paths if ".ans/" in _fold(path)}:
        parts = folder.split("/")
        taken.update(_fold("/".join(parts[: at + 1])) for at, part in enumerate(parts) if "." in part)
    numbers: dict[str, int] = {}
    for is_late in (False, True):
        group = [at for at, name in enumerate(names) if (name in late) == is_late]
        clashes = []
        # `.in` files choose first, so that `X.in` keeps `X.ans` when an input `X.txt` is added beside it.
        for at in sorted(group, key=lambda at: not names[at].endswith(".in")):
            if (folded := _fold(paths[at])) in taken:
                clashes.append(at)
            taken.add(folded)
        for at in clashes:
            stem = _fit(names[at])
            path = f"{stem}.ans"
            while _fold(path) in taken:
                number = numbers[_fold(stem)] = numbers.get(_fold(stem), 1) + 1
                path = f"{stem}~{number}.ans"
            taken.add(_fold(path))
            paths[at] = path
    return paths


def _stem(name: str) -> str:
    stem, ending = split_ending(name)
    # The number in `a.in1` or `test.01` is what tells the file from its neighbours.
    return name if ending[-1:].isdigit() else stem


def _fit(path: str) -> str:
    """Shorten each part of the path that is too long for a file system, keeping it distinct with a hash."""
    if len(path) * 4 <= _MAX_PART:  # a character takes at most 4 bytes in UTF-8
        return path
    return "/".join(map(_fit_part, path.split("/")))


def _fit_part(part: str) -> str:
    raw = part.encode()
    if len(raw) <= _MAX_PART:
        return part
    return f"{raw[: _MAX_PART - 9].decode(errors='ignore')}~{hashlib.sha256(raw).hexdigest()[:8]}"


def _fold(path: str) -> str:
    """Normalise a path's case and Unicode form, so that paths that a disk may take for one file are equal."""
    folded = path.lower() if path.isascii() else unicodedata.normalize("NFD", path).casefold()
    return path if folded == path else folded  # sharing the one string saves memory
