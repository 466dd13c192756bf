"""`pipeline` as a long-lived script or notebook uses it."""

import gc
import multiprocessing
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import fleetline as library
import pipeline
from tests.support import corpus
from tests.support.cli import ROOT, environment


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return corpus.write(tmp_path, {"a.in": corpus.text("endgame", 3)}) / "a.in"


def test_a_database_may_be_deleted_and_begun_again_and_no_descriptor_stays_open(source, tmp_path):
    source.write_text(corpus.blank(7, 7))  # long enough for the dispatcher to see its worker at it
    for _ in range(2):
        assert pipeline.run(source, census=True, max_patterns=1, jobs=1).ok
        assert list(pipeline.query("SELECT max(attempt) AS most FROM ledger")) == [{"most": 1}]
        gc.collect()
        assert not [file for file in psutil.Process().open_files() if str(tmp_path) in file.path]
        for path in tmp_path.glob("fleetline.db*"):
            path.unlink()


@pytest.mark.usefixtures("from_scratch")
def test_threads_may_begin_databases_at_once(source):
    with ThreadPoolExecutor() as threads:
        summaries = threads.map(lambda name: pipeline.run(source, db=name, jobs=1), ["a.db", "b.db"])
        assert [summary.puzzles for summary in summaries] == [3, 3]


def test_a_run_may_start_in_a_process_of_the_callers_own_pool(source):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(pipeline.run, [source]).ok


def test_workers_find_fleetline_where_the_caller_did(source, tmp_path):
    """Without `site`, only the path that the script sets leads to it."""
    from fleetline.kernel import native

    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\nexec {sys.executable} -S "$@"\n')
    python.chmod(0o755)
    tree = tmp_path / "tree" / "fleetline"
    tree.mkdir(parents=True)
    for path in (*(ROOT / "fleetline").iterdir(), *ROOT.joinpath(native.__file__).parent.glob("*.so")):
        (tree / path.name).symlink_to(path)
    paths = [str(tree.parent), str(ROOT), *sys.path]
    script = f"import sys; sys.path[:0] = {paths}; sys.executable = {str(python)!r}; import pipeline\n"
    subprocess.run([python, "-c", script + "assert pipeline.run('a.in').ok"], env=environment(), check=True)


@pytest.mark.parametrize(
    "wrong",
    [{"jobs": -1}, {"keep": -1}, {"max_work": "much"}, {"max_work": 10**30}, {"max_patterns": None}],
    ids=str,
)
def test_a_wrong_number_is_refused_before_anything_is_stored(wrong, source, tmp_path):
    with pytest.raises(library.UsageError, match=f"^{next(iter(wrong))}: expected a number from"):
        pipeline.run(source, census=True, **wrong)
    assert list(tmp_path.iterdir()) == [source]


def test_limits_are_written_as_on_the_command_line(source):
    limits = {"max_work": 1e6, "max_patterns": "1k", "split_above": 2e9}
    assert pipeline.run(source, census=True, keep="all", rules=library.load_rules("classic"), **limits).ok
    board = library.Board([".."] * 15)
    assert library.take_census(board, **limits).count == 24
    assert library.solve(board, rules=library.load_rules("classic"), max_work=1e6).verdict == "no"
    assert len(list(library.generate("jigsaw", 1e1))) == 10


def test_the_broker_and_the_home_folder_are_those_of_the_command(source, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("FLEETLINE_BROKER", "nonsense")
    with pytest.raises(library.UsageError, match="cannot read the broker URL"):
        pipeline.run(source)
    summary = pipeline.run("~/a.in", out="~/answers", broker="")
    assert (tmp_path / "answers/a.ans").exists()
    assert pipeline.stats(file=source.relative_to(tmp_path))["puzzles"] == 3
    with pytest.raises(TypeError, match=r"Summary\.run"):
        list(pipeline.results(summary))


def test_ctrl_c_stops_a_query_that_has_no_end(db_url, source):
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n"
    pipeline.run(source, db=db_url)
    script = "import pipeline, signal, sys; query = pipeline.query\n"
    script += "signal.signal(signal.SIGALRM, signal.default_int_handler); signal.alarm(1)\n"
    script += "list(query(sys.argv[1], db=sys.argv[2]))"
    done = subprocess.run([sys.executable, "-c", script, endless, db_url], capture_output=True, timeout=60)
    assert done.returncode == -signal.SIGINT, done.stderr
