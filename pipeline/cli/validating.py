"""Validates the inputs in files, folders and archives, for the `validate` command."""

import os
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from fleetline.errors import InputError
from fleetline.formats.reader import Reader, chunks_of
from pipeline.cli.single_file import opened

Validator = Callable[[Iterable[bytes], str], Reader]


class Validated(NamedTuple):
    """One file, with its reader if it is valid, and otherwise with its fault."""

    name: str
    outcome: Reader | InputError

    def record(self) -> dict[str, Any]:
        """Return its entry in `validate --json`."""
        if isinstance(self.outcome, InputError):
            found = {"kind": None, "cases": None, "error": self.outcome.cause, "line": self.outcome.line}
            return {"file": self.name, "valid": False, **found, "warnings": []}
        assert self.outcome.kind
        counts = {"kind": self.outcome.kind.name, "cases": self.outcome.cases, "error": None, "line": None}
        return {"file": self.name, "valid": True, **counts, "warnings": self.warnings}

    @property
    def warnings(self) -> list[str]:
        its = [] if isinstance(self.outcome, InputError) else self.outcome.warnings
        return [f"{self.name}:{warning}" for warning in its]


def validate_source(path: str, validator: Validator, note: Callable[[str], None]) -> Iterator[Validated]:
    """Validate a file or `-`, or the inputs that `run` would find in a folder or an archive.

    `note` is told of the files that are skipped.
    """
    if path != "-" and _holds_files(path):
        yield from _validate_members(path, validator, note)
        return
    with opened(path) as file:
        yield _validate("stdin" if path == "-" else path, lambda: chunks_of(file), validator)


def _holds_files(path: str) -> bool:
    from pipeline.sources.tree import is_archive_file

    return os.path.isdir(path) or is_archive_file(path)


def _validate_members(path: str, validator: Validator, note: Callable[[str], None]) -> Iterator[Validated]:
    from pipeline.sources import find_inputs, open_sources

    def placed(name: str) -> str:
        return path if name == os.path.basename(path) and os.path.isfile(path) else os.path.join(path, name)

    with open_sources([path]) as tree:
        layout = find_inputs(tree)
        faults = [InputError(placed(error.file), error.line, error.cause) for error in tree.refused]
        for name, why in layout.skipped:
            if why.may_hide_inputs:
                faults.append(InputError(placed(name), None, why))
            else:
                note(f"skipped {placed(name)}: {why}")
        if not layout.inputs and not faults:
            faults.append(InputError(path, None, "it holds no input"))
        for member in (each.member for each in layout.inputs):
            yield _validate(path if member in tree.named else placed(member.name), member.chunks, validator)
        yield from (Validated(fault.file, fault) for fault in faults)


def _validate(name: str, read: Callable[[], Iterable[bytes]], validator: Validator) -> Validated:
    try:
        return Validated(name, validator(read(), name))
    except InputError as error:
        return Validated(name, InputError(name, error.line, error.cause))
