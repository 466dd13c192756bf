"""What a file's ending says about its format, so that no file gets contents that its name belies."""

import os
from collections.abc import Collection, Mapping

from fleetline.errors import UsageError
from pipeline.terminal.text import say

# Endings that name a format. Any other, such as .txt, .out or .v2, says nothing about a file's contents.
_FORMATS = """
    .arrow .avro .csv .feather .h5 .hdf5 .json .jsonl .ndjson .npy .npz .orc .parquet .pickle .pkl .pq .toml
    .tsv .xml .yaml .yml .db .duckdb .sql .sqlite .sqlite3 .numbers .ods .xls .xlsb .xlsm .xlsx
    .doc .docx .htm .html .ipynb .markdown .md .odt .pdf .pptx .rtf .tex .gif .jpeg .jpg .png .svg .webp
    .7z .bz2 .gz .rar .tar .tgz .xz .zip .zst
"""
_NAMING_A_FORMAT = frozenset(_FORMATS.split())

ROWS = {
    ".csv": "csv",
    ".json": "json",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".parquet": "parquet",
    ".pq": "parquet",
}


def _ending(path: str | None) -> str:
    """Return the ending of a file's name in lower case. A folder has none."""
    return "" if not path or os.path.isdir(path) else os.path.splitext(path)[1].lower()


def refuse_other_format(path: str, option: str, writes: str, endings: Collection[str] = ()) -> None:
    """Raise `UsageError` if the path's ending names a format, and is not among `endings`."""
    if (ending := _ending(path)) in _NAMING_A_FORMAT and ending not in endings:
        raise UsageError(f"{path}: {option} does not write {ending} files; it writes {writes}")


def warn_of_other_format(path: str | None, form: str, endings: Collection[str]) -> None:
    """Warn if the user asked for a format by name, and the path's ending names another."""
    if (ending := _ending(path)) in _NAMING_A_FORMAT and ending not in endings:
        say(f"{path} is written as {form}, although its name ends in {ending}")


def format_for(path: str | None, given: str | None, by_ending: Mapping[str, str], default: str) -> str:
    """Return the format for `--out`: the given one, or else that of its ending, or else the default."""
    if given:
        warn_of_other_format(path, given, [ending for ending, form in by_ending.items() if form == given])
        return given
    if path:
        usual = {form: ending for ending, form in reversed(list(by_ending.items()))}
        refuse_other_format(path, "--out", f"{', '.join(sorted(usual.values()))} and plain text", by_ending)
    return by_ending.get(_ending(path), default)
