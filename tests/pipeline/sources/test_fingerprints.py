"""A fingerprint changes with the sources, and with nothing else."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pytest

from pipeline.sources import fingerprint
from tests.support.archives import SHIPS, make_folder


def settled(path: Path) -> str:
    while (digest := fingerprint([str(path)], ignore=lambda file: file == str(path / "1.ans"))) is None:
        time.sleep(0.005)
    return digest


def rewrite_keeping_size_and_time(path: Path) -> None:
    before = path.stat()
    path.write_bytes(SHIPS.upper())
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize(
    "change",
    [
        rewrite_keeping_size_and_time,
        Path.unlink,
        lambda path: path.rename(path.with_name("2.in")),
        lambda path: path.with_name("3.in").touch(),
    ],
    ids=["rewritten", "removed", "renamed", "added"],
)
def test_any_change_is_noticed(tmp_path: Path, change: Callable[[Path], object]) -> None:
    make_folder(tmp_path, {"a/1.in": SHIPS})
    before = settled(tmp_path)
    change(tmp_path / "a/1.in")
    assert settled(tmp_path) != before


def test_the_database_and_ignored_files_do_not_count(tmp_path: Path) -> None:
    make_folder(tmp_path, {"1.in": SHIPS})
    before = settled(tmp_path)
    make_folder(tmp_path, dict.fromkeys(["1.ans", "x.db", "x.db-wal", "out/.1.ans.fleetline-tmp"], b""))
    assert settled(tmp_path) == before


def test_a_file_that_has_just_changed_has_none(tmp_path: Path) -> None:
    make_folder(tmp_path, {"1.in": SHIPS})
    settled(tmp_path)
    whole_second = round(time.time())  # as a coarse file system would stamp it
    os.utime(tmp_path / "1.in", (whole_second, whole_second))
    assert fingerprint([str(tmp_path)]) is None


def test_pipes_and_missing_files_have_none(tmp_path: Path) -> None:
    os.mkfifo(tmp_path / "pipe")
    assert [fingerprint([path]) for path in ("-", f"{tmp_path}/pipe", f"{tmp_path}/nothing")] == [None] * 3


def test_the_package_loads_without_the_archive_libraries() -> None:
    code = "import sys; old = set(sys.modules); import pipeline.sources; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "pipeline.sources" in loaded
    assert not {"zipfile", "tarfile"} & set(loaded)
