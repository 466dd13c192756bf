"""A damaged store gives status 3 and the cause, and is never taken for the user's mistake."""

import sqlite3
from contextlib import closing

import psycopg
import pytest

import pipeline
from db.connection.opening import open_database
from fleetline.errors import ServiceError
from tests.contract.driving import invoke
from tests.support import corpus

READERS = [
    ["query", "SELECT * FROM results, runs"],
    ["report"],
    ["report", "--format", "jsonl"],
    ["report", "--format", "html"],
    ["report", "--out", "answers"],
    ["stats"],
    ["show", "a.in", 1],
]
OTHERS = [["status"], ["runs"], ["cancel"], ["delete", "a"], ["resume"], ["run", "a.in"], ["grade", "a.in"]]


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder = corpus.write(tmp_path_factory.mktemp("sound"), {"a.in": corpus.text("endgame", 20)})
    pipeline.run(folder / "a.in", db=folder / "fleetline.db", jobs=1)
    return folder


@pytest.fixture
def store(sound, tmp_path):
    for name in ("a.in", "fleetline.db"):
        (tmp_path / name).write_bytes((sound / name).read_bytes())
    return tmp_path / "fleetline.db"


def overwrite(store, table, *, whole):
    """Overwrite a table's first page, or only its end, where the rows are."""
    with closing(sqlite3.connect(store)) as connection:
        ((page,),) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
        ((size,),) = connection.execute("PRAGMA page_size")
    junk = b"\xfe" * (size if whole else 1024)
    with store.open("r+b") as file:
        file.seek(page * size - len(junk))
        file.write(junk)


@pytest.mark.parametrize(
    ("damage", "commands"),
    [
        (lambda store: overwrite(store, "verdicts", whole=True), READERS),
        (lambda store: overwrite(store, "verdicts", whole=False), READERS),
        (lambda store: overwrite(store, "runs", whole=True), READERS + OTHERS),
        (lambda store: store.write_bytes(store.read_bytes()[:-100_000]), READERS + OTHERS),
        (lambda store: store.write_bytes(store.read_bytes()[:-4096]), READERS + OTHERS),
    ],
    ids=["a page of results", "some rows", "the runs", "cut short", "cut in the last page"],
)
def test_every_command_names_the_damage(store, damage, commands):
    damage(store)
    for command in commands:
        (line,) = invoke(*command, cwd=store.parent, status=3).stderr.splitlines()
        assert "it is damaged" in line, command


def test_a_finished_run_that_has_lost_a_result_is_not_reported(store):
    with closing(sqlite3.connect(store)) as connection, connection:
        connection.execute("DELETE FROM verdicts WHERE id = (SELECT min(id) + 3 FROM verdicts)")
    for options in ([], ["--format", "csv"], ["--out", "answers"]):
        assert "lacks results of a.in" in invoke("report", *options, cwd=store.parent, status=3).stderr
    assert not (store.parent / "answers/a.ans").exists()


def test_an_error_in_our_code_is_put_down_to_damage_only_if_there_is_some(store):
    with pytest.raises(KeyError), open_database(store):
        raise KeyError
    overwrite(store, "batches", whole=True)
    with pytest.raises(ServiceError, match="it is damaged"), open_database(store):
        raise KeyError


def test_a_damaged_postgres_table_is_not_blamed_on_the_query(postgres, tmp_path):
    db = postgres.new_database()
    open_database(db, create=True).close()
    with psycopg.connect(db) as connection:
        ((path,),) = connection.execute("SELECT pg_relation_filepath('verdicts')")
    (postgres.folder / "data" / path).write_bytes(b"\xfe" * 8192)
    done = invoke("query", "SELECT * FROM verdicts", "--db", db, cwd=tmp_path, status=3)
    assert "invalid page" in done.stderr
    assert "it is damaged" in done.stderr
