import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import pipeline
from db import schema
from db.connection.opening import VERSION_TABLE, open_database
from tests.support import corpus
from tests.support.cli import PROGRAM, ROOT, environment, fleetline

RELEASED = sorted((Path(__file__).parent / "released").glob("*.sql"))


def test_the_migrations_produce_the_schema(db_url):
    with open_database(db_url, create=True) as database, database.read() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, schema.metadata) == []


def newer(path):
    open_database(path, create=True).close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")


def foreign(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE addresses (name)")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (newer, "newer Fleetline"),
        (foreign, "not a Fleetline database"),
        (lambda path: path.write_text("my notes"), "not a Fleetline database"),
        (lambda path: path.write_text("x" * 1024), "not a Fleetline database"),
    ],
)
def test_a_file_that_is_not_ours_to_change_is_refused_untouched(make, cause, tmp_path):
    corpus.write(tmp_path, {"a.in": corpus.text("endgame", 1)})
    make(tmp_path / "other.db")
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert cause in fleetline("run", "a.in", "--db", "other.db", cwd=tmp_path, status=3).stderr
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_read_only_folder_can_be_read_but_not_run_in(tmp_path):
    source = corpus.text("endgame", 5)
    fleetline("run", corpus.write(tmp_path, {"a.in": source}) / "a.in", cwd=tmp_path)
    before = (tmp_path / "fleetline.db").read_bytes()
    program = PROGRAM
    if os.geteuid() == 0:  # root ignores permissions unless it gives up that power
        if not shutil.which("setpriv"):
            pytest.skip("needs setpriv to run as root")
        program = ["setpriv", "--bounding-set=-dac_override", *PROGRAM]

    def call(*arguments):
        return subprocess.run(
            [*program, *arguments], cwd=tmp_path, env=environment(), capture_output=True, text=True
        )

    for path in [*tmp_path.iterdir(), tmp_path]:
        path.chmod(0o555)
    try:
        assert call("report").stdout == corpus.answers(source)
        assert call("status").returncode == 0
        for refused in (call("run", "a.in", "--fresh"), call("run", "a.in", "--db", "new.db")):
            assert (refused.returncode, "--db" in refused.stderr, refused.stderr.count("\n")) == (3, True, 1)
    finally:
        tmp_path.chmod(0o755)
    assert (tmp_path / "fleetline.db").read_bytes() == before


@pytest.mark.parametrize("dump", RELEASED, ids=lambda path: path.stem)
def test_a_released_database_opens_whole(dump, tmp_path):
    """Every row of every view that the release had is still there, and its unfinished run can be finished."""
    db = tmp_path / "fleetline.db"
    with closing(sqlite3.connect(db)) as connection:
        connection.executescript(dump.read_text())
        connection.row_factory = sqlite3.Row
        views = ("results", "fleets", "fleet_cells", "run_files", "tasks", "grades", "wrong_cases")
        before = {view: [dict(row) for row in connection.execute(f"SELECT * FROM {view}")] for view in views}
    for view, rows in before.items():
        now = pipeline.query(f"SELECT {', '.join(rows[0])} FROM {view}", db=db)
        assert sorted(map(repr, now)) == sorted(map(repr, rows))
    assert pipeline.resume("unfinished", db=db).ok
    assert [row["fleet_count"] for row in pipeline.results("unfinished", db=db)] == [3_519_208]
    assert pipeline.run(ROOT / "examples/puzzles", db=db, out=tmp_path / "answers").answers == 2
