"""Every view costs what it returns. These tests count the database's steps in stores of three sizes.

All hold the run `tests` with its census and grades. The middle one also has a run of many files and
submissions. The large one has that too, and many more boards in one file.
"""

import re
from contextlib import closing
from typing import NamedTuple

import pytest

import pipeline
from tests.contract.describing.views import VIEWS
from tests.contract.stores import connect, restore
from tests.db.queries.test_views import QUERIES
from tests.support import corpus
from tests.support.steps import steps

FEW, MANY, OTHERS = 3000, 30_000, 1200
GROWN = 20_000


class Stores(NamedTuple):
    small: str
    middle: str
    large: str


def fill(db, folder, boards, others):
    ships = corpus.text("packed", 30)
    graded = {
        "ships.in": ships,
        "ships.ans": corpus.answers(ships).replace("yes", "no", 1),
        "bad.in": "2 2\n",
    }
    corpus.write(folder / "tests", graded | {"jigsaw.in": corpus.text("jigsaw", 20)})
    pipeline.run(folder / "tests", db=db, census=True, max_work="1M", max_patterns=9, jobs=1)
    pipeline.grade(folder / "tests", db=db, jobs=1)
    big = corpus.text("endgame", FEW).removesuffix("0 0\n") + "1 1\n.\n" * (boards - FEW)
    pipeline.run(corpus.write(folder, {"big.in": big}) / "big.in", db=db, jobs=1)
    if others:
        one = "1 1\n.\n0 0\n"
        files = {f"{n}.in": one for n in range(others)}
        corpus.write(folder / "class/data", files)
        outputs = [corpus.write(folder / f"class/saved{n}", {"0.out": "Game #1\nmaybe\n"}) for n in range(5)]
        pipeline.grade(folder / "class/data", outputs=outputs, name="class", db=db, jobs=1)


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def filled(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("costs")
    if request.param == "sqlite":
        stores = Stores(*(str(folder / f"{size}.db") for size in Stores._fields))
    else:
        stores = Stores(*(request.getfixturevalue("postgres").new_database() for _ in Stores._fields))
    fill(stores.small, folder / "small", FEW, 0)
    fill(stores.middle, folder / "middle", FEW, OTHERS)
    fill(stores.large, folder / "large", MANY, OTHERS)
    return stores


@pytest.fixture(scope="module", params=["new", "analysed"])
def stores(request, filled):
    """A planner has statistics only after ANALYZE, which Postgres also runs by itself after a while."""
    if request.param == "analysed":
        for db in filled:
            with closing(connect(db)) as connection:
                connection.execute("ANALYZE")
    return filled


def assert_costs_the_same(stores, sql, parameters=(), allowed=100):
    (rows, few), (same_rows, many) = (steps(db, sql, parameters) for db in (stores.small, stores.large))
    assert rows == same_rows > 0, sql
    # An equally good plan may pass the rows that it returns through one more step.
    assert many <= 1.5 * few + rows + allowed, sql


CASE = "file = 'big.in' AND case_no = 777"
LOOKUPS = {
    "results": [
        CASE,
        "file = 'ships.in'",
        "file = 'big.in' AND case_no IN (3, 900)",
        "case_no BETWEEN 700 AND 720 AND file = 'big.in'",
    ],
    "fleets": [CASE, "file = 'ships.in'", "file = 'ships.in' AND case_no = 2 AND role = 'census'"],
    "fleet_cells": [CASE, "file = 'ships.in' AND fleet_no = 1"],
    "run_files": ["file = 'big.in'"],
    "tasks": ["task_id = 1"],
    "grades": ["file = 'ships.in'", "submission = 'keys' AND file = 'ships.in'"],
    "wrong_cases": ["file = 'ships.in'", "file = 'ships.in' AND case_no > 0"],
    "scores": [],
    "group_scores": [],
}


@pytest.mark.parametrize("view", VIEWS)
def test_a_lookup_takes_no_more_steps_in_a_large_store(view, stores):
    for condition in LOOKUPS[view]:
        run = "big" if "big.in" in condition else "tests"
        for where in (condition, f"run = '{run}' AND {condition}"):
            assert_costs_the_same(stores, f"SELECT * FROM {view} WHERE {where}")
            assert_costs_the_same(stores, f"SELECT count(*) FROM {view} WHERE {where}")
    # Postgres knows only the average run's number of files, and so may prefer to read the whole list of them.
    lists = 0 if stores.large.endswith(".db") or view in ("results", "fleets", "fleet_cells") else 7 * OTHERS
    assert_costs_the_same(stores, f"SELECT * FROM {view} WHERE run = 'tests'", allowed=100 + lists)


@pytest.mark.parametrize("view", ["results", "fleets", "fleet_cells"])
def test_a_lookup_with_parameters_and_the_first_rows_of_a_view_are_as_cheap(view, stores):
    assert_costs_the_same(stores, f"SELECT * FROM {view} WHERE file = ? AND case_no = ?", ("big.in", 777))
    assert steps(stores.large, f"SELECT * FROM {view} LIMIT 3")[1] < MANY


JOINS = [
    "SELECT count(*) FROM results r JOIN {view} f USING (run, file, case_no) WHERE {condition}",
    "SELECT count(*) FROM {view} f JOIN results r USING (run, file, case_no) WHERE {condition}",
    "SELECT count(*) FROM {view} f, results r"
    " WHERE r.run = f.run AND r.file = f.file AND r.case_no = f.case_no AND {condition}",
    "SELECT count(*) FROM {view} WHERE (run, file, case_no) IN"
    " (SELECT run, file, case_no FROM results r WHERE {condition})",
]


@pytest.mark.parametrize("join", JOINS)
@pytest.mark.parametrize("view", ["fleets", "fleet_cells"])
def test_a_filter_on_results_is_applied_before_fleets_are_unpacked(view, join, stores):
    assert_costs_the_same(stores, join.format(view=view, condition="r.file = 'big.in' AND r.case_no = 777"))
    for condition in ("r.pattern_count >= 7 AND r.verdict = 'yes'", "r.fleet_count > 1000", "r.work > 7000"):
        alone = f"SELECT run, file, case_no FROM results r WHERE {condition}"
        boards, filtering = steps(stores.middle, alone, compiling=0)
        sql = join.format(view=view, condition=condition)
        _, joined = steps(stores.middle, sql, compiling=0)
        assert 0 < boards < 40
        if stores.middle.endswith(".db"):  # for IN, it applies the filter once for each of the three columns
            assert joined < 3.5 * filtering + 1000 * boards, condition
        else:
            _, unpacking = steps(stores.middle, sql, compiling=0, table="numbers")
            assert joined < 6 * filtering and 0 < unpacking < 50 * boards, condition


@pytest.mark.parametrize("sql", QUERIES, ids=range(len(QUERIES)))
def test_a_query_of_the_manual_costs_what_it_must_read(sql, stores):
    """One that names a file must not grow with the store. Any other may read each row of its view once."""
    if "file = '" in sql:
        assert_costs_the_same(stores, sql)
        return
    view = next(view for view in VIEWS if re.search(rf"FROM {view}\b", sql))
    read = "grades" if view == "wrong_cases" else view  # a graded file without a wrong case is looked at too
    rows = next(pipeline.query(f"SELECT count(*) AS n FROM {read}", db=stores.middle))["n"]
    returned, taken = steps(stores.middle, sql, compiling=0)
    drawing = 6000 * returned if "picture" in sql else 0
    assert taken < 150 * rows + drawing + 500


def test_a_store_of_release_1_0_0_gains_the_same_lookups(empty_db_url, tmp_path):
    """It is grown with the release's own tables, by copies of one board, before it is opened."""
    restore("1.0.0", empty_db_url, tmp_path / "data")
    columns = "outcome, width, height, hits, water, pieces, found, work, parts, puzzle, proof, plan"
    with closing(connect(empty_db_url)) as connection, connection:
        run, rules = connection.execute(
            "SELECT run_id, rules_id FROM files JOIN inputs ON inputs.id = input_id WHERE name = 'ships.in'"
        ).fetchone()
        for statement in (
            f"INSERT INTO inputs VALUES (9000, 'grown', {rules}, 100000, {GROWN}, 0, 0)",
            f"INSERT INTO files VALUES ({run}, 9000, 'big.in', 9000, NULL, NULL, NULL)",
            f"INSERT INTO verdicts (id, {columns}) SELECT 100000 + 200 * a.n + b.n, {columns}"
            f" FROM numbers a, numbers b, verdicts WHERE a.n < {GROWN // 200} AND b.n < 200"
            " AND id = (SELECT min(id) FROM verdicts WHERE outcome = 1)",
        ):
            connection.execute(statement)
    lookups = [
        f"SELECT * FROM {view} WHERE file = 'big.in' AND case_no = {GROWN}"
        for view in ("results", "fleets", "fleet_cells")
    ]
    before = [steps(empty_db_url, sql) for sql in lookups[:1]]
    pipeline.stats("finished", db=empty_db_url)
    after = [steps(empty_db_url, sql) for sql in lookups]
    assert before[0][0] == after[0][0] == 1 and before[0][1] > GROWN
    assert all(rows > 0 and taken < 300 + 4000 * rows for rows, taken in after)
    assert after[0][1] < 500
