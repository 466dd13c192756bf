"""Makes any file name safe to print, store and write under a folder, and puts names in order."""

import os
import re
from collections.abc import Callable, Container, Iterable

from fleetline.formats.decoding import detect

_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_RAW_BYTE = re.compile("[\udc80-\udcff]")
_DRIVE = re.compile(r"\A[A-Za-z]:/")
_DIGITS = re.compile(r"[0-9]+")
_SAMPLE = 128  # bytes to which a few short names are repeated; the detector does not judge less

Speller = Callable[[str], str]


def as_utf8(raw: bytes) -> str:
    """Return a name as `os` and `tarfile` give it: with a surrogate for each byte that is not UTF-8."""
    return raw.decode(errors="surrogateescape")


def has_raw_bytes(name: str) -> bool:
    return not name.isascii() and bool(_RAW_BYTE.search(name))


def speller_for(names: Iterable[str], western: str) -> Speller:
    """Return a function that turns these names, as `as_utf8` gives them, into text, all by one encoding.

    Archives rarely say how their names are encoded. Chinese Windows writes GBK, and `western` is what other
    systems write into this kind of archive.
    """
    parts = {part: None for name in names if not name.isascii() for part in name.split("/")}
    if not any(map(has_raw_bytes, parts)):
        return str
    sample = "".join(f"{part}\n" for part in sorted(parts) if not part.isascii())
    raw = sample.encode(errors="surrogateescape")
    encoding = detect(raw * (1 + _SAMPLE // len(raw)), ("gb18030", western), weigh=True)
    return lambda name: name.encode(errors="surrogateescape").decode(encoding, "replace")


def speller_of_parts(paths: Iterable[str], western: str = "latin_1") -> Speller:
    """Like `speller_for`, but leave alone every file or folder name that is text already.

    On a disk, unlike in an archive, different programs have written the names of one path.
    """
    spell = speller_for((part for path in paths for part in path.split("/") if has_raw_bytes(part)), western)
    return lambda path: "/".join(spell(part) if has_raw_bytes(part) else part for part in path.split("/"))


def from_system(name: str) -> str:
    """Return a name from `os` as `as_utf8` gives it, whatever the locale."""
    return name if name.isascii() else as_utf8(os.fsencode(name))


def for_system(name: str) -> str:
    """Return the name under which `os` writes this one in UTF-8, whatever the locale."""
    return name if name.isascii() else os.fsdecode(name.encode())


def shown_path(path: str) -> str:
    """Return a path from the command line as text."""
    path = from_system(path)
    return speller_of_parts([path])(path)


def clean(name: str) -> str:
    """Turn any name into a relative path that has no control characters and cannot leave its folder."""
    path = f"/{name}/"
    if name.isprintable() and not ("./" in path or "//" in path or "\\" in path or ":" in path):
        return name
    path = _DRIVE.sub("", _UNPRINTABLE.sub("_", name).replace("\\", "/"))
    return "/".join(part for part in path.split("/") if part not in ("", ".", "..")) or "_"


def split_ending(name: str) -> tuple[str, str]:
    """Split `a/b.in` into `a/b` and `.in`, at a third of the cost of `os.path.splitext`."""
    dot = name.rfind(".")
    return (name[:dot], name[dot:]) if dot > name.rfind("/") else (name, "")


class Numbering:
    """Renames repeats: `1.in` becomes `1~2.in`, which keeps its ending and pairs with `1~2.ans`."""

    def __init__(self) -> None:
        self._last: dict[str, int] = {}

    def free(self, name: str, taken: Container[str]) -> str:
        """Return the name with its next number that is not taken."""
        stem, ending = split_ending(name)
        number = self._last.get(name, 1) + 1
        while f"{stem}~{number}{ending}" in taken:
            number += 1
        self._last[name] = number
        return f"{stem}~{number}{ending}"


def natural(name: str) -> str:
    """Return a sort key that puts `2.in` before `10.in`, ignores case and keeps a folder's files together."""
    return _DIGITS.sub(_by_value, name.lower().replace("/", "\0"))


def _by_value(number: re.Match[str]) -> str:
    """Prefix a number with its length, so that text order is numeric order."""
    digits = number[0].lstrip("0")
    return f"0{chr(len(digits))}{digits}"
