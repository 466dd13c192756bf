"""Commands that meet on one run. Each gives the answers that it was asked for, or says that it cannot."""

import signal
from contextlib import contextmanager

import pytest

import fleetline as library
import pipeline
from db.store.runs import Overtaken
from pipeline.answers import writer
from pipeline.runs import loader
from pipeline.sources import fingerprint
from tests.support import corpus
from tests.support.cli import fleetline, start, wait_until
from tests.support.cluster import Cluster
from tests.support.overlaps import interpose

A, B = corpus.text("endgame", 3), corpus.text("endgame", 5)
CLASSIC = library.load_rules("classic")


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(corpus.write(tmp_path, {"a.in": A, "b.in": B}))


def test_an_overtaken_loader_stores_nothing_in_the_run(db_url, monkeypatch):
    interpose(monkeypatch, loader, "load", lambda: pipeline.run("a.in", name="x", rules=CLASSIC, db=db_url))
    with pytest.raises(Overtaken):
        pipeline.run("a.in", name="x", db=db_url)
    truth = [library.solve(board, rules=CLASSIC).work for board in library.parse(A)]
    assert [result["work"] for result in pipeline.results("x", db=db_url)] == truth


@pytest.mark.parametrize("other", [["b.in"], ["a.in", "--fleet=classic"], ["a.in", "--max-work=1M"]], ids=str)
def test_a_command_that_is_overtaken_while_it_solves_writes_no_answers(other, tmp_path):
    with Cluster(tmp_path, str(tmp_path / "fleetline.db"), "") as cluster:
        cluster.hold(every=1)
        first = cluster.run("a.in", "--name=x", "--out=first", local=True)
        cluster.held(1)
        second = cluster.run(*other, "--name=x", "--out=second", local=True)
        cluster.held(2)
        cluster.let_go()
        assert "another command has given the run x other" in first.finish(1)
        second.finish()
    assert not (tmp_path / "first").exists() and len(list(tmp_path.glob("second/*.ans"))) == 1


def test_commands_that_differ_only_in_their_folder_or_census_both_finish(tmp_path, monkeypatch):
    interpose(monkeypatch, loader, "load", lambda: pipeline.run("a.in", out="second", census=True))
    assert pipeline.run("a.in", out="first").ok
    assert {path.read_text() for path in tmp_path.glob("*/a.ans")} == {corpus.answers(A)}
    assert pipeline.stats()["state"] == "finished" and pipeline.resume().counted == 3


def test_no_answer_is_written_from_a_run_that_was_reloaded_during_the_wait_for_the_folder(
    tmp_path, monkeypatch
):
    def reload():
        (tmp_path / "a.in").write_text(B)
        with Cluster(tmp_path, str(tmp_path / "fleetline.db"), "") as cluster:
            cluster.hold(every=1)
            cluster.run("a.in", "--out=out", local=True)
            cluster.held(1)

    interpose(monkeypatch, writer, "lock_folder", reload)
    with pytest.raises(Overtaken):
        pipeline.run("a.in", out="out")
    assert not (tmp_path / "out/a.ans").exists()
    assert "`fleetline resume a` finishes it" in fleetline("report", cwd=tmp_path, status=1).stderr


def test_an_answer_that_another_run_replaces_at_once_is_written_again(tmp_path, monkeypatch):
    @contextmanager
    def followed(path, real=writer.lock_folder):
        with real(path) as folder:
            yield folder
        monkeypatch.setattr(writer, "lock_folder", real)
        pipeline.run(corpus.write(tmp_path, {"other/a.in": B}) / "other", out="out")

    monkeypatch.setattr(writer, "lock_folder", followed)
    wait_until(lambda: fingerprint(["a.in"]), "the source's time stamp to settle")
    for expected in (B, A):
        pipeline.run("a.in", out="out")
        assert (tmp_path / "out/a.ans").read_text() == corpus.answers(expected)


def test_a_stream_is_not_read_again_and_the_old_files_do_not_show_under_new_rules(tmp_path):
    pipeline.run("a.in", name="x")
    with start("run", "/dev/stdin", "--name=x", "--fleet=classic", cwd=tmp_path, stdin=-1) as process:
        wait_until(lambda: pipeline.stats()["state"] == "loading", "the loading")
        process.send_signal(signal.SIGINT)
        assert process.stderr.read().endswith("to go on: fleetline resume x\n")
    assert list(pipeline.results()) == []
    assert "repeat the original command" in fleetline("resume", cwd=tmp_path, status=2, input=B).stderr


def test_an_interrupted_fresh_run_goes_on_and_a_later_one_redoes_everything(tmp_path):
    def interrupt(job, *options):
        with Cluster(tmp_path / job, str(tmp_path / "fleetline.db"), "") as cluster:
            cluster.hold(job=job, every=2)
            cluster.run(tmp_path / "a.in", tmp_path / "b.in", "--fresh", *options, local=True)
            cluster.held(1)
            wait_until(lambda: done(job) > before[job] and done("verdict") >= 8, "the other tasks")

    def done(job):
        (row,) = pipeline.query(f"SELECT sum(size) AS n FROM ledger WHERE job = '{job}' AND state = 'done'")
        return row["n"] or 0

    before = {"verdict": 0, "count": 0}
    interrupt("count", "--census")
    assert pipeline.run("a.in", "b.in", census=True, fresh=True).ok
    assert (done("verdict"), done("count")) == (8, 8)

    before["verdict"] = 8
    interrupt("verdict")
    pipeline.run("a.in", "b.in", max_work="2G")
    so_far = done("verdict")
    pipeline.run("a.in", "b.in", fresh=True)
    assert done("verdict") == so_far + 8
