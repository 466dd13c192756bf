"""Runs that know less than everything, and rules that are not the judges'."""

import math
import re
from dataclasses import replace

import pytest
from sqlalchemy import delete

from db.connection.opening import open_database
from db.ledger import tasks
from db.schema import verdicts
from db.store import runs
from db.store.files import files_of
from db.store.request import Request
from fleetline import Board, Jigsaw, load_rules
from tests.support.reports import ask, ask_json, corpus, run, work_out
from workers.jobs.verdict import VERDICT


def page(db):
    return ask(db, "report", "--format", "html")


def test_exact_totals_past_64_bits_stay_exact(tmp_path, db_url):
    (tmp_path / "dots.toml").write_text("".join(f'[[ship]]\nname = "s{n}"\nshape = "#"\n' for n in range(9)))
    boards = [Board(["." * 16] * 16), Board(["." * 16] * 15)]
    run(tmp_path, db_url, {"open.in": boards}, "--fleet", "dots.toml", "--census", "--max-patterns", 10)
    counts = math.perm(256, 9), math.perm(240, 9)
    summary = ask_json(db_url, "stats")["fleets"]["summary"]
    assert (summary["total"], summary["max"]) == (sum(counts), counts[0])
    assert f"hits {counts[0] * 9 // 256:,} of the {counts[0]:,} fleets (4%)" in ask(
        db_url, "show", "open.in", 1
    )
    assert f"sum {sum(counts):,}" in page(db_url)


def test_estimates_and_capped_counts_are_never_summed_or_shown_as_exact(tmp_path):
    db_url = tmp_path / "s.db"
    sure = work_out("", 2, corpus()["secret/more.in"][0])
    boards = [Board(["." * 12] * 12), sure.puzzle]
    run(tmp_path, db_url, {"a.in": boards}, "--census", "--max-work", "1M", "--max-patterns", 200)
    found = ask_json(db_url, "stats")
    assert (found["fleets"]["summary"]["puzzles"], found["fleets"]["summary"]["total"]) == (1, sure.count)
    assert found["patterns"]["summary"]["total"] == sure.patterns
    assert [its["puzzles"] for its in found["fleets"]["estimated"] + found["patterns"]["at_least"]] == [1, 1]
    record = ask_json(db_url, "show", "a.in", 1)
    assert (record["fleet_count"]["certainty"], "heat" in record) == ("estimated", False)
    for text in (ask(db_url, "show", "a.in", 1), page(db_url)):
        assert re.search(r"at least 20\d patterns.{1,8} about [\d.e]+\w? fleets", text)
        assert "Estimated heat map" in text
    assert "1 has only an estimate" in ask(db_url, "stats")


def test_other_fleets_and_boards_are_counted_drawn_and_split(tmp_path):
    (tmp_path / "fleet.toml").write_text('touch = "none"\n[[ship]]\nname = "<b>"\nshape = "##"\ncopies = 2\n')
    (tmp_path / "ring.board").write_text("###\n#.#\n###\n")
    rules, db = (
        load_rules(str(tmp_path / "fleet.toml"), str(tmp_path / "ring.board"), turn=True),
        tmp_path / "s.db",
    )
    board, jigsaw = Board(["....."] * 4), Jigsaw([["11"]] * 4)
    files = {"a.in": [board], "b.in": [jigsaw]}
    options = "--fleet", "fleet.toml", "--board", "ring.board", "--turn", "--split-above", 1
    run(tmp_path, db, files, *options)
    found = ask_json(db, "stats")
    assert (found["solutions"]["summary"], found["several"]["cases"][0]["exact"]) == (None, False)
    drawn = ask(db, "show", "b.in", 1)
    assert "one of at least 2 solutions" in drawn
    assert re.search(r"\n\d \d \d \n\d   \d \n\d \d \d \n", drawn)
    assert "Ships: A <b>, B <b>." in ask(db, "show", "a.in", 1)

    run(tmp_path, db, files, *options, "--census")
    found = ask_json(db, "stats")
    assert found["fleets"]["summary"]["total"] == work_out("", 1, board, rules).count
    assert found["solutions"]["summary"]["total"] == work_out("", 1, jigsaw, rules).count
    assert found["throughput"]["splits"] > 0
    text = page(db)
    assert re.search(r'id="split".*a\.in, case 1.*split into \d+ parts.*Heat map', text, re.DOTALL)
    assert "Fleet: 2 x &lt;b&gt;; they never touch" in text


def test_undecided_and_failed_puzzles_have_no_counts(tmp_path):
    db, options = tmp_path / "s.db", ("--board", "auto", "--turn", "--max-work", 1)
    jigsaws = [Jigsaw([["111"]] * 12), Jigsaw([["111"]]), Jigsaw([["11", "11"]] * 9)]
    run(tmp_path, db, {"a.in": jigsaws}, *options, status=1)
    with open_database(db) as database, database.write() as connection:
        third = next(files_of(connection, runs.find(connection, None).id)).first_id + 2
        connection.execute(delete(verdicts).where(verdicts.c.id == third))
        task = next(tasks.of_job(connection, runs.find(connection, None).id, "verdict", ["done"]))
        VERDICT.give_up(connection, replace(task, span=range(third, third + 1)))
    found = ask_json(db, "stats", "--by", "size")
    assert found["verdicts"] == {"unsolvable": 1, "undecided": 1, "failed": 1}
    assert (found["solutions"]["summary"]["puzzles"], found["work"]["summary"]["puzzles"]) == (1, 2)
    drawn = [ask(db, "show", "a.in", case) for case in (1, 2, 3)]
    for text, words in zip(drawn, ["higher --max-work", "make no square", "killing its worker"], strict=True):
        assert words in text
    assert "2 without an answer" in page(db)


def test_an_unfinished_run_says_so_everywhere(tmp_path, db_url):
    boards = corpus()["secret/boards.in"]
    run(tmp_path, db_url, {"a.in": boards})
    with open_database(db_url) as database, database.write() as connection:  # as if stopped after four
        stopped = runs.find(connection, None)
        first_id = next(files_of(connection, stopped.id)).first_id
        connection.execute(delete(verdicts).where(verdicts.c.id >= first_id + 4))
        runs.restart(connection, stopped.id)
        runs.mark_planned(connection, stopped.id)
        VERDICT.plan(connection, stopped.id, VERDICT.limits_for(stopped.request))
    found = ask_json(db_url, "stats")
    assert (found["state"], found["puzzles"], found["selected"]) == ("interrupted", 10, 4)
    for text in (ask(db_url, "stats"), page(db_url), ask(db_url, "show", "a.in", 1, "--svg", "-")):
        assert "is not finished" in text
    assert "pending (not solved yet)" in ask(db_url, "show", "a.in", 5)
    record = ask_json(db_url, "show", "a.in", 5)
    assert (record["verdict"], record["run_finished"], record["puzzle"]) == (
        None,
        False,
        list(boards[4].rows),
    )


@pytest.mark.parametrize("census", [False, True])
def test_a_run_without_files_has_figures_and_a_page(tmp_path, census):
    db = tmp_path / "s.db"
    with open_database(db, create=True) as database, database.write() as connection:
        runs.find_or_create(connection, Request(("a.in",), census=census), "empty")
    found = ask_json(db, "stats", "--by", "file", "--duplicates")
    assert (found["selected"], found["work"], found["groups"], found["hardest"]) == (0, None, [], [])
    assert "no puzzles in 0 files" in ask(db, "stats")
    assert "no puzzles in 0 files" in page(db)
    assert "has not loaded its files" in ask(db, "show", "a.in", 1, status=2)
