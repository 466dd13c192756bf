import json
import re
import sqlite3
from contextlib import closing

import pandas
import pytest

import fleetline as library
import pipeline
from db.connection.opening import open_database
from fleetline.model.row import Outcome
from tests.contract.describing.views import VIEWS
from tests.support import corpus
from tests.support.cli import ROOT, fleetline

PAGE = (ROOT / "docs/store.md").read_text()


@pytest.fixture(scope="module")
def both(tmp_path_factory, postgres):
    """The same work in SQLite and in Postgres."""
    folder = tmp_path_factory.mktemp("views")
    files = {
        "ships.in": corpus.text("packed", 30),
        "jigsaw.in": corpus.text("jigsaw", 20),
        "open.in": corpus.blank(12, 12),
    }
    keys = {"ships.ans": corpus.answers(files["ships.in"]).replace("yes", "no", 1), "bad.in": "2 2\n"}
    corpus.write(folder / "tests", files | keys | {"copy.in": corpus.text("packed", 2)})
    databases = str(folder / "a.db"), postgres.new_database()
    for db in databases:
        fleetline(
            "run",
            "tests",
            "--census",
            "--max-work",
            "20M",
            "--max-patterns",
            "999",
            "--db",
            db,
            cwd=folder,
            status=1,
        )
        fleetline("grade", "tests", "--db", db, cwd=folder, status=1)
    return databases


@pytest.mark.parametrize("view", VIEWS)
def test_a_view_is_the_same_on_both_databases_and_every_column_is_documented(view, both):
    lite, post = (list(pipeline.query(f"SELECT * FROM {view}", db=db)) for db in both)
    assert list(lite[0]) == list(post[0])
    section = PAGE.split(f"### `{view}`")[1].split("\n#")[0]
    assert [column for column in lite[0] if f"`{column}`" not in section] == []
    if view != "tasks":
        assert sorted(map(repr, lite)) == sorted(map(repr, post))


QUERIES = re.findall(r"```sql\n(.*?)```", PAGE, re.DOTALL)


def test_the_dozen_documented_queries_give_the_same_rows_on_both_databases(both):
    assert len(QUERIES) >= 12
    for sql in QUERIES:
        lite, post = (list(pipeline.query(sql, db=db)) for db in both)
        assert lite, sql
        assert "FROM tasks" in sql or [pytest.approx(row) for row in lite] == post, sql


def test_the_views_hold_what_the_library_finds(both):
    frame = pandas.read_sql(
        "SELECT * FROM fleet_cells WHERE file = 'ships.in' AND role = 'proof'", sqlite3.connect(both[0])
    )
    rows = pipeline.query("SELECT * FROM results WHERE file = 'ships.in' ORDER BY case_no", db=both[1])
    for row, board in zip(rows, library.parse(corpus.text("packed", 30)), strict=True):
        result, census = library.solve(board), library.take_census(board)
        assert (row["puzzle"], row["verdict"], row["reason"]) == (
            "/".join(board.rows),
            result.verdict,
            result.reason,
        )
        assert (row["fleet_count"], json.loads(row["heat"])) == (census.count, census.heat)
        cells = frame[frame.case_no == row["case_no"]][["fleet_no", "ship", "row_no", "col_no"]]
        assert set(cells.itertuples(index=False, name=None)) == {
            (number, ship.ship, r + 1, c + 1)
            for number, fleet in enumerate(result.fleets, 1)
            for ship in fleet.placements
            for r, c in ship.cells
        }
        where = f"file = 'ships.in' AND case_no = {row['case_no']} AND shot_row IS NOT NULL"
        shots = pipeline.query(
            f"SELECT shot_row, shot_col FROM fleets WHERE {where} ORDER BY fleet_no", db=both[0]
        )
        assert tuple((shot["shot_row"] - 1, shot["shot_col"] - 1) for shot in shots) == result.plan


def test_the_view_words_every_outcome_as_the_library_does_and_keeps_huge_counts_exact(tmp_path, db_url):
    corpus.write(tmp_path, {"a.in": corpus.text("endgame", len(Outcome))})
    pipeline.run(tmp_path / "a.in", db=db_url, census=True)
    with open_database(db_url) as database, database.write() as connection:
        connection.exec_driver_sql("UPDATE verdicts SET outcome = id - 1")
        connection.exec_driver_sql(f"UPDATE counts SET total = '{10**30 + 1}'")
    rows = list(pipeline.query("SELECT * FROM results ORDER BY case_no", db=db_url))
    assert [(row["verdict"], row["reason"]) for row in rows] == [
        (outcome.verdict, outcome.reason) for outcome in Outcome
    ]
    assert (int(rows[0]["fleet_count"]), rows[0]["fleet_count_real"]) == (10**30 + 1, 1e30)


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM verdicts",
        "DROP VIEW results",
        "COMMIT; DELETE FROM verdicts",
        "SELECT 1; COMMIT; SET TRANSACTION READ WRITE; DELETE FROM verdicts; COMMIT",
        "WITH gone AS (DELETE FROM verdicts RETURNING id) SELECT * FROM gone",
        "SELECT * INTO spare FROM verdicts",
        "SELECT nextval('runs_id_seq')",
        "VACUUM INTO 'copy.db'",
        "ATTACH 'new.db' AS new",
        "PRAGMA user_version = 7",
    ],
)
def test_a_query_cannot_change_anything(sql, both, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for db in both:
        with pytest.raises(library.FleetlineError, match="the query failed"):
            list(pipeline.query(sql, db=db))
        assert list(pipeline.query("SELECT count(*) AS n FROM results", db=db)) == [{"n": 53}]
    assert not list(tmp_path.iterdir())


def test_a_query_prints_a_table_csv_or_json_and_streams(both, tmp_path):
    sql = "SELECT kind, count(*) AS n FROM results WHERE file LIKE '%.in' GROUP BY kind ORDER BY kind"
    for form, expected in {
        "table": "kind     n\n──────  ──\njigsaw  20\nships   33\n",
        "csv": "kind,n\njigsaw,20\nships,33\n",
        "json": '[{"kind": "jigsaw", "n": 20},\n{"kind": "ships", "n": 33}]\n',
    }.items():
        assert (
            fleetline("query", sql, "--format", form, "--db", both[form == "csv"], cwd=tmp_path).stdout
            == expected
        )
    endless = "WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c) SELECT n FROM c"
    for db in both:
        with closing(pipeline.query(endless, db=db)) as rows:
            assert next(rows) == {"n": 1}
