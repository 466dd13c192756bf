"""Contents that nothing uses are freed, and nothing else is."""

import os
import signal

import pytest

import pipeline
from db import deletion
from db.connection.opening import open_database
from pipeline.runs import steps
from tests.contract.driving import held_loading, invoke
from tests.support import corpus
from tests.support.overlaps import interpose


def stored(db):
    """Return the numbers of inputs, of puzzles in batches, and of verdicts."""
    counts = ("count(*) FROM inputs", "sum(size) FROM batches", "count(*) FROM verdicts")
    return tuple(next(pipeline.query(f"SELECT (SELECT {what}) AS n", db=db))["n"] for what in counts)


def solve(folder, name, boards, db, /, **options):
    path = corpus.write(folder, {f"{name}.in": corpus.text("endgame", boards)}) / f"{name}.in"
    summary = pipeline.run(path, db=db, jobs=1, **options)
    assert summary.ok and summary.puzzles == boards
    return summary


def free(db):
    with open_database(db) as database, database.write() as connection:
        return deletion.free_unused_inputs(connection)


def test_a_changed_file_frees_its_old_contents_unless_another_run_has_them(tmp_path, db_url):
    solve(tmp_path, "a", 30, db_url, census=True, max_work="1M")
    solve(tmp_path, "a", 31, db_url)
    assert stored(db_url) == (1, 31, 31)
    for table in ("counts", "pattern_counts", "kept_fleets", "fleet_chunks"):
        assert not list(pipeline.query(f"SELECT * FROM {table}", db=db_url))
    solve(tmp_path, "b", 31, db_url)
    solve(tmp_path, "a", 32, db_url)
    assert stored(db_url) == (2, 63, 63)
    assert len(list(pipeline.results("b", db=db_url))) == 31


def test_a_store_does_not_grow_with_each_edit(tmp_path):
    sizes = []
    for boards in range(12_000, 12_003):
        solve(tmp_path, "a", boards, tmp_path / "a.db")
        sizes.append(os.path.getsize(tmp_path / "a.db"))
    assert sizes[2] < 1.1 * sizes[1] and sizes[1] < 1.4 * sizes[0]


def test_moved_sources_keep_their_results(tmp_path, db_url):
    solve(tmp_path / "here", "a", 30, db_url)
    solve(tmp_path / "there", "a", 30, db_url, name="a")
    assert list(pipeline.query("SELECT sum(size) AS solved FROM tasks", db=db_url)) == [{"solved": 30}]


def test_only_a_living_loader_holds_up_a_deletion(tmp_path):
    db = tmp_path / "fleetline.db"
    for name, boards in (("a", 10), ("b", 11), ("c", 12)):
        solve(tmp_path, name, boards, db)
    with held_loading(tmp_path) as loader:
        while not list(pipeline.query("SELECT * FROM workers WHERE loading", db=db)):
            assert loader.poll() is None
        invoke("delete", "a", cwd=tmp_path)
        assert stored(db)[0] == 3
        loader.send_signal(signal.SIGINT)
        assert loader.wait() == 130
    assert "21 puzzles" in invoke("delete", "b", cwd=tmp_path).stdout
    assert stored(db) == (1, 12, 12)


def test_inputs_that_are_stored_but_not_listed_yet_stay(tmp_path, db_url, monkeypatch):
    freed = []
    interpose(monkeypatch, steps, "_list_files", lambda: freed.append(free(db_url)))
    solve(tmp_path, "a", 30, db_url)
    assert (freed, stored(db_url)) == ([0], (1, 30, 30))


def test_contents_stay_while_an_open_task_would_read_them(tmp_path, db_url, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    interpose(monkeypatch, steps, "_free_replaced", interrupt)
    with pytest.raises(KeyboardInterrupt):
        solve(tmp_path, "a", 30, db_url)
    freed = []
    interpose(monkeypatch, steps, "_plan", lambda: freed.append(free(db_url)))
    solve(tmp_path, "a", 31, db_url)
    assert (freed, stored(db_url)) == ([0], (1, 31, 31))
