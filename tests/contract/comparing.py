"""Compares a release's description with today's. Additions pass; a removal or a change is a break.

- An object may gain keys.
- A list may grow at its end. The lists named in `UNORDERED` may grow anywhere.
- `"required": true` may go. It may not come, neither to an old option or parameter nor with a new one.
- Every other value must stay the same.
"""

from collections.abc import Iterator

UNORDERED = {"bases", "choices", "envvars", "flags", "members", "task_names"}


def breaks(released, today) -> list[str]:
    """Return one line for each thing in `released` that `today` does not keep."""
    return [f"{' > '.join(path)}: {what}" for path, what in _compare(released, today, ())]


def _compare(released, today, path) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(released, dict) and isinstance(today, dict):
        yield from _compare_objects(released, today, path)
    elif isinstance(released, list) and isinstance(today, list):
        if path and path[-1] in UNORDERED:
            yield from ((path, f"{item!r} is gone") for item in released if item not in today)
        elif today[: len(released)] != released:
            yield path, f"began with {released}, and is now {today}"
    elif released != today:
        yield path, f"was {released!r}, and is now {today!r}"


def _compare_objects(released, today, path):
    for key, value in released.items():
        if key in today:
            yield from _compare(value, today[key], (*path, key))
        elif (key, value) != ("required", True):
            yield (*path, key), "is gone"
    if _is_required(today) and not _is_required(released):
        yield path, "is now required"
    for key, value in today.items():
        if key not in released and _is_required(value):
            yield (*path, key), "is new and required"


def _is_required(description) -> bool:
    return isinstance(description, dict) and description.get("required") is True
