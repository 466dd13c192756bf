"""Describes nested values by the path and the type of every field."""

import dataclasses
from collections import defaultdict

_NAMES = {type(None): "null", bool: "boolean", int: "integer", float: "number", str: "string", list: "array"}
# Their keys are data, such as the states that some tasks happen to be in, and not names of fields.
_TALLIES = {".tasks", ".grades"}


def shape(values) -> dict[str, str]:
    """Map each path in the values, such as `.files[].verdict`, to the types found there."""
    found = defaultdict(set)
    for value in values:
        _collect(value, "", found)
    assert found, "the scenario gave nothing to describe"
    # JSON has one kind of number, so a field with fractions may hold a whole number too.
    return {
        path or ".": " or ".join(sorted(types - {"integer"} if "number" in types else types))
        for path, types in sorted(found.items())
    }


def _collect(value, path: str, found) -> None:
    name, inner = _NAMES.get(type(value), type(value).__name__), []
    if isinstance(value, dict):
        name = "object"
        inner = [(f"{path}.{'*' if path in _TALLIES else key}", each) for key, each in value.items()]
    elif dataclasses.is_dataclass(value):
        inner = [(f"{path}.{field.name}", getattr(value, field.name)) for field in dataclasses.fields(value)]
    elif hasattr(value, "_asdict"):
        inner = [(f"{path}.{key}", each) for key, each in value._asdict().items()]
    elif isinstance(value, list | tuple | frozenset):
        inner = [(f"{path}[]", each) for each in value]
    found[path].add(name)
    for place, each in inner:
        _collect(each, place, found)
