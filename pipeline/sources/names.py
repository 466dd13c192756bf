"""Makes any file name safe to print, store and write under a folder, and puts names in order."""

import os
import re
from collections.abc import Container

_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_DRIVE = re.compile(r"\A[A-Za-z]:/")
_DIGITS = re.compile(r"[0-9]+")


def decode(raw: bytes, fallback: str = "latin-1") -> str:
    """Decode a file's name as UTF-8, or else as GBK, or else with `fallback`.

    Archives rarely say how their names are encoded, and Chinese Windows writes GBK.
    """
    for encoding in ("utf-8", "gbk"):
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError:
            continue
    return raw.decode(fallback)


def from_system(name: str) -> str:
    """Decode a name from `os` or `tarfile`, where lone surrogates stand for the bytes that are not UTF-8."""
    return name if name.isascii() else decode(os.fsencode(name))


def for_system(name: str) -> str:
    """Return a name that `os` accepts. If the locale's encoding cannot spell it, its UTF-8 bytes are used."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return os.fsdecode(name.encode())
    return name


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
