"""Reads amounts with units, such as 200k, 1.5s or 512M, for the command line and the Python API."""

import re
from collections.abc import Mapping
from math import nan
from string import ascii_lowercase
from typing import overload

from fleetline.errors import UsageError
from fleetline.kernel import UNLIMITED

Amount = float | str  # 5000, 1e9, "200k" or "30G"

_COUNTS = {"": 1, "k": 1e3, "m": 1e6, "g": 1e9, "t": 1e12}
_SECONDS = {"": 1, "s": 1, "ms": 1e-3}
_BYTES = {"": 2**20} | {
    letter + ending: size
    for letter, size in (("k", 2**10), ("m", 2**20), ("g", 2**30))
    for ending in ("", "b", "ib")
}
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{2,3})*,\d{3}(?![\d,])")  # 1,000,000, or India's 10,00,000
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}(?:\.\d{3}|,\d{3}\s*[A-Za-z]+)")  # 10.000 or 1,500G


def _parse(text: str, units: Mapping[str, float]) -> float:
    """Return the number in `text` multiplied by its unit.

    Invalid text gives NaN, which then fails the caller's range check.
    """
    text = text.lower()
    number = text.rstrip(ascii_lowercase)
    try:
        return float(number) * units[text[len(number) :]]
    except (ValueError, KeyError):
        return nan


@overload
def amount(name: str, value: Amount, least: int = ...) -> int: ...
@overload
def amount(name: str, value: Amount | None, least: int = ..., *, unlimited: str | None) -> int | None: ...
def amount(name: str, value: Amount | None, least: int = 1, *, unlimited: str | None = None) -> int | None:
    """Parse a whole number such as 5000 or 200k, which must be at least `least`.

    A bad value raises a `UsageError` that names the option `name`. If `unlimited` is given, that word and
    None both mean no limit, and give None.
    """
    if unlimited and (value is None or str(value).lower() == unlimited):
        return None
    number = _parse(_ungrouped(value.strip()) if isinstance(value, str) else str(value), _COUNTS)
    if not least <= number <= UNLIMITED:
        word = f", or {unlimited}" if unlimited else ""
        raise UsageError(
            f"{name}: expected a number from {least}, such as 5000, 200k or 1.5G{word}; found {value!r}"
        )
    return round(number)


def _ungrouped(text: str) -> str:
    """Remove the commas between thousands.

    In many countries `1,5G` is 1.5G and `10.000` is ten thousand. Such text stays or becomes invalid, rather
    than be read as 15G or as 10.
    """
    if _EITHER_WAY.fullmatch(text):
        return ""
    grouped = _THOUSANDS.match(text)
    return grouped[0].replace(",", "") + text[grouped.end() :] if grouped else text


def width_and_height(name: str, value: str) -> tuple[int, int]:
    """Parse a board's size, such as 10x8."""
    if not (sides := re.fullmatch(r"(\d{1,3})[xX×](\d{1,3})", str(value).strip())):
        raise UsageError(f"{name}: expected a width and a height, such as 10x8; found {value!r}")
    return int(sides[1]), int(sides[2])


def work_limit(max_work: Amount | None) -> int | None:
    """Read the `max_work` argument of the Python API. None means no limit."""
    return amount("max_work", max_work, unlimited="none")


def split_threshold(split_above: Amount | None) -> int | None:
    """Read the `split_above` argument of the Python API. None means the automatic threshold."""
    return amount("split_above", split_above, unlimited="auto")


def seconds(name: str, value: Amount) -> float:
    """Read a time, and return it in seconds, which is also the default unit."""
    return _positive(name, value, _SECONDS, "2, 1.5s or 500ms")


def size(name: str, value: Amount) -> int:
    """Read a size, and return it in bytes. The default unit is MiB."""
    return int(_positive(name, value, _BYTES, "256, 512M or 2G"))


def _positive(name: str, value: Amount, units: Mapping[str, float], examples: str) -> float:
    number = _parse(str(value), units)
    if not 0 < number <= UNLIMITED:
        raise UsageError(f"{name}: expected a positive amount such as {examples}; found {value!r}")
    return number
