"""Counts that take long: they are kept by puzzle, can skip the heat map, and survive a lack of memory."""

import json
import resource
import signal
import sqlite3
from contextlib import closing

import pytest

import fleetline as library
import pipeline
from tests.support import corpus
from tests.support.cli import fleetline
from tests.support.cluster import Cluster
from tests.support.positions import blank

COSTLY, FLEETS = blank(7, 6), 243_795_200
OTHER = blank(2, 15)


def write(folder, name, *boards):
    return corpus.write(folder, {name: library.format_input(boards)}) / name


def census(path, db, **options):
    assert pipeline.run(path, db=db, census=True, jobs=1, **{"max_patterns": 1} | options).ok
    return list(pipeline.results(db=db))


def ask(db, sql):
    return [tuple(row.values()) for row in pipeline.query(sql, db=db)]


def part_tasks(db):
    return ask(db, "SELECT count(*) FROM tasks WHERE job = 'count' AND part_of IS NOT NULL")[0][0]


def test_a_costly_count_is_found_in_a_changed_file_and_after_its_run_is_deleted(tmp_path, db_url):
    """A board that is counted again is split again, so no new parts means no new count."""
    (first,) = census(write(tmp_path, "a.in", COSTLY), db_url, split_above=1)
    parts = part_tasks(db_url)
    assert first["fleet_count"] == FLEETS and parts > 0
    _, again = census(write(tmp_path, "a.in", COSTLY, COSTLY), db_url, split_above=1)
    assert (again["fleet_count"], again["heat"], part_tasks(db_url)) == (FLEETS, first["heat"], parts)

    fleetline("delete", "a", "--db", db_url, cwd=tmp_path)
    other = write(tmp_path, "b.in", COSTLY)
    (found,) = census(other, db_url, split_above=1, max_work=1)
    assert (found["heat"], part_tasks(db_url)) == (first["heat"], 0)
    census(other, db_url, split_above=1, fresh=True)
    assert part_tasks(db_url) == parts


def test_a_costly_count_is_not_used_under_other_rules(tmp_path):
    path, db = write(tmp_path, "a.in", blank(8, 8)), tmp_path / "a.db"
    classic = library.load_rules("classic")
    counts = [
        census(path, db, rules=rules)[0]["fleet_count"] for rules in (classic._replace(touch="none"), classic)
    ]
    assert counts == [
        library.take_census(blank(8, 8), rules=classic._replace(touch="none")).count,
        1_142_253_520,
    ]


def test_a_kept_estimate_serves_its_own_limit_but_not_a_higher_one(tmp_path):
    db = tmp_path / "a.db"
    (rough,) = census(write(tmp_path, "a.in", COSTLY), db, max_work="2M")
    _, same = census(write(tmp_path, "a.in", OTHER, COSTLY), db, max_work="1M")
    assert same["estimate"] == rough["estimate"] and same["estimate_heat"] == rough["estimate_heat"]
    assert ask(db, "SELECT cap FROM counts WHERE estimate IS NOT NULL ORDER BY id DESC")[0] == (2_000_000,)
    assert census(write(tmp_path, "b.in", COSTLY, OTHER), db)[0]["fleet_count"] == FLEETS


@pytest.mark.parametrize("heat", [True, False])
def test_an_exact_count_from_another_file_replaces_an_estimate(tmp_path, db_url, heat):
    before, after = write(tmp_path, "a.in", OTHER, COSTLY), write(tmp_path, "c.in", COSTLY, COSTLY)
    assert census(before, db_url, max_work="1M")[1]["fleet_count"] is None
    (exact,) = census(write(tmp_path, "b.in", COSTLY), db_url, heat=heat)
    for path in (before, after):
        found = census(path, db_url, max_work="1M")[1]
        assert (found["fleet_count"], found["heat"], found["estimate"]) == (FLEETS, exact["heat"], None)


def test_a_costly_number_of_patterns_is_kept_too(tmp_path):
    db = tmp_path / "a.db"
    census(write(tmp_path, "a.in", blank(6, 6)), db, max_patterns="500k")
    _, found = census(write(tmp_path, "a.in", OTHER, blank(6, 6)), db, max_patterns=10)
    assert found["patterns_at_least"] == 500_000


def test_the_finished_parts_of_a_board_are_found_after_its_file_has_changed(tmp_path):
    board = library.Board(["x.......x", *["." * 9] * 5, "....x...."])
    write(tmp_path, "a.in", board)
    db, command = tmp_path / "fleetline.db", ("a.in", "--census", "--split-above", "1", "--max-patterns", "1")
    with Cluster(tmp_path, str(db), "") as cluster:
        cluster.hold(job="count", parts=True)
        process = cluster.run(*command, local=True)
        cluster.held()
        status = json.loads(fleetline("status", "--json", cwd=tmp_path).stdout)
        assert status["time_left"]["seconds"] > 0
        assert "Counting: about " in fleetline("status", cwd=tmp_path).stdout
        process.send_signal(signal.SIGINT)
        process.finish(130)
    assert json.loads(fleetline("status", "--json", cwd=tmp_path).stdout)["time_left"] is None

    # Mark the work of the kept parts, to see that the next run takes them from the store.
    with closing(sqlite3.connect(db)) as connection, connection:
        marking = """
            UPDATE costly_results SET result = json_set(result, '$[4]', 1000000000000)
            WHERE question LIKE '%part%'
        """
        kept = connection.execute(marking).rowcount
    write(tmp_path, "a.in", OTHER, board)
    fleetline("run", *command, cwd=tmp_path)
    _, found = pipeline.results(db=db)
    assert found["heat"] == library.take_census(board, max_patterns=1).heat
    assert ask(db, "SELECT max(census_work) FROM results")[0][0] // 10**12 == kept > 0
    assert ask(db, "SELECT question FROM costly_results WHERE question LIKE '%part%'") == []


def test_a_count_without_heat_is_exact_and_a_later_census_adds_the_heat(tmp_path, db_url):
    path = write(tmp_path, "a.in", OTHER, COSTLY)
    fleetline("run", path, "--census", "--no-heat", "--max-patterns", 1, "--db", db_url, cwd=tmp_path)
    assert ask(db_url, "SELECT fleet_count, heat FROM results ORDER BY case_no") == [
        (24, None),
        (FLEETS, None),
    ]
    assert "without --no-heat" in fleetline("show", "a.in", 2, "--db", db_url, cwd=tmp_path).stdout
    for form in ("html", "csv"):
        fleetline("report", "--format", form, "--db", db_url, cwd=tmp_path)

    _, kept = census(path, db_url, max_work="1M")  # too little for the heat, which must not cost the count
    assert (kept["fleet_count"], kept["heat"], kept["estimate"]) == (FLEETS, None, None)
    full = census(path, db_url)
    assert [sum(map(sum, row["heat"])) for row in full] == [28 * 24, 28 * FLEETS]
    assert census(path, db_url, heat=False, fresh=True) == full


def test_a_count_that_is_within_the_limit_only_without_heat_replaces_its_estimate(tmp_path):
    path, db = write(tmp_path, "a.in", COSTLY), tmp_path / "a.db"
    limit = library.take_census(COSTLY, max_patterns=1).work // 2
    assert census(path, db, max_work=limit)[0]["estimate"]
    assert census(path, db, max_work=limit, heat=False)[0]["fleet_count"] == FLEETS


def test_show_without_a_census_says_what_one_would_give(tmp_path):
    write(tmp_path, "a.in", OTHER, blank(2, 2))
    fleetline("run", "a.in", cwd=tmp_path)
    advice = "A census would give the heat map and the likeliest shot"
    assert advice in fleetline("show", "a.in", 1, cwd=tmp_path).stdout
    assert advice not in fleetline("show", "a.in", 2, cwd=tmp_path).stdout  # it has no fleet
    fleetline("run", "a.in", "--census", cwd=tmp_path)
    assert advice not in fleetline("show", "a.in", 1, cwd=tmp_path).stdout


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux enforces a limit on address space")
def test_a_sweep_that_runs_out_of_memory_gives_way_without_a_crash(tmp_path):
    """Only the sweep can count the second board within the default limit."""
    tall = library.Board(["o.......", *["." * 8] * 9])
    write(tmp_path, "a.in", blank(8, 8), tall)

    def limit_memory():
        resource.setrlimit(resource.RLIMIT_AS, (300 << 20, 300 << 20))

    command, db = ("run", "a.in", "--census", "--no-heat", "--max-patterns", 1), tmp_path / "fleetline.db"
    fleetline(*command, cwd=tmp_path, preexec_fn=limit_memory)
    square, rough = pipeline.results(db=db)
    assert ask(db, "SELECT max(crashes) FROM tasks") == [(0,)]
    assert (square["fleet_count"], rough["fleet_count"]) == (758_397_156_072, None)
    write(tmp_path, "a.in", tall)
    fleetline(*command, "--fresh", cwd=tmp_path)
    (exact,) = pipeline.results(db=db)
    assert abs(exact["fleet_count"] - rough["estimate"]) < 5 * rough["estimate_error"]
