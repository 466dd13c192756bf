"""Reads a limit, as the command line and the Python API both take it."""

from typing import overload

from fleetline.errors import UsageError
from fleetline.kernel import UNLIMITED

Amount = float | str  # 5000, 1e9, "200k" or "30G"

_SCALES = {"k": 1e3, "m": 1e6, "g": 1e9, "t": 1e12}


@overload
def amount(name: str, value: Amount, least: int = ...) -> int: ...
@overload
def amount(name: str, value: Amount | None, least: int = ..., *, unlimited: str | None) -> int | None: ...
def amount(name: str, value: Amount | None, least: int = 1, *, unlimited: str | None = None) -> int | None:
    """A whole number. If there is a word for no limit, that word and None give None."""
    text = str(value).lower().replace(",", "")
    if unlimited and (value is None or text == unlimited):
        return None
    try:
        number = float(text[:-1]) * _SCALES[text[-1]] if text[-1:] in _SCALES else float(text)
    except ValueError:
        number = -1
    if not least <= number <= UNLIMITED:
        word = f", or {unlimited}" if unlimited else ""
        raise UsageError(
            f"{name}: expected a number from {least}, such as 5000, 200k or 30G{word}; found {value!r}"
        )
    return round(number)


def work_cap(max_work: Amount | None) -> int | None:
    return amount("max_work", max_work, unlimited="none")
