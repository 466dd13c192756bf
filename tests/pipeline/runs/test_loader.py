"""The loader stores a file whole or not at all, whichever way it is read."""

from pathlib import Path

import pytest
from sqlalchemy import select

from db.connection.opening import open_database
from db.schema import batches
from fleetline.formats.reader import Reader
from fleetline.model.rules import DEFAULT_RULES
from pipeline.runs import loader
from pipeline.terminal.progress import Display
from tests.support.archives import JIGSAW, SHIPS, make_folder


def test_a_file_too_large_to_hold_is_stored_whole_or_refused_whole(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(loader, "HELD_BYTES", 1000)
    large = b"2 1\nx.\n1 2\no\n.\n" * 200_000
    folder = make_folder(tmp_path / "data", {"1.in": large + b"1 1\n?\n", "2.in": large, "3.in": SHIPS})
    with open_database(str(tmp_path / "x.db"), create=True) as database:
        files = loader.load(database, [folder], DEFAULT_RULES, Display())
        with database.read() as connection:
            stored = b"".join(connection.scalars(select(batches.c.packed).order_by(batches.c.first_id)))
    refusal = "1.in:1000002: unknown character '?' in '?'; a row holds only x, o and ."
    assert [(file.name, file.refusal) for file in files] == [
        ("1.in", refusal),
        ("2.in", None),
        ("3.in", None),
    ]
    assert stored == b"".join(batch.packed for batch in Reader([large, SHIPS], "both"))


def test_equal_files_are_stored_once_across_groups_and_loads(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(loader, "HELD_FILES", 3)
    texts = [SHIPS, JIGSAW, SHIPS, b"", JIGSAW, SHIPS + b"\n"]
    folder = make_folder(tmp_path / "data", {f"{at}.in": text for at, text in enumerate(texts)})
    with open_database(str(tmp_path / "x.db"), create=True) as database:
        files = loader.load(database, [folder], DEFAULT_RULES, Display())
        assert loader.load(database, [folder], DEFAULT_RULES, Display()) == files
    ids = [file.input_id for file in files]
    assert [ids.index(each) for each in ids] == [0, 1, 0, 3, 1, 5]
    assert ids[3] is None
