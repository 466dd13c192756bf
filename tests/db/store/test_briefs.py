"""A run's summary and answers are the same, whether they come from its tasks' briefs or from the rows."""

import json
from contextlib import closing
from itertools import combinations

import pytest

import pipeline
from db.connection.opening import open_database
from db.store.briefs import Briefs
from tests.contract.driving import invoke
from tests.contract.stores import connect
from tests.support import corpus


@pytest.fixture
def spans_read(monkeypatch):
    """The spans for which the rows themselves were read."""
    spans, read = [], Briefs._from_rows
    monkeypatch.setattr(Briefs, "_from_rows", lambda self, span: spans.append(span) or read(self, span))
    return spans


def assert_answers(texts, db, folder):
    corpus.write(folder / "in", texts)
    summary = json.loads(invoke("run", "in", "--out", "out", "--json", "--db", db, cwd=folder).stdout)
    for name, text in texts.items():
        assert (folder / "out" / name).with_suffix(".ans").read_text() == corpus.answers(text)
    counts = pipeline.query("SELECT verdict, count(*) AS n FROM results WHERE run = 'in' GROUP BY 1", db=db)
    assert summary["verdicts"] == {row["verdict"]: row["n"] for row in counts}


def test_a_new_run_reads_no_row_back_and_keeps_no_briefs(db_url, tmp_path, spans_read):
    twice = corpus.text("packed", 30)
    texts = {"a.in": corpus.text("endgame", 16_000), "b.in": twice, "c.in": twice}
    assert_answers(texts | {"d.in": corpus.text("jigsaw", 500)}, db_url, tmp_path)
    assert not spans_read
    with closing(connect(db_url)) as connection:
        assert connection.execute("SELECT count(*) > 2, count(briefs) FROM ledger").fetchone() == (True, 0)


def test_results_of_an_earlier_run_are_read_from_the_rows_in_order(db_url, tmp_path, spans_read):
    old = {"b.in": corpus.text("endgame", 300), "d.in": corpus.text("jigsaw", 300)}
    invoke("run", corpus.write(tmp_path / "old", old), "--db", db_url, cwd=tmp_path)
    with closing(connect(db_url)) as connection, connection:
        connection.execute("UPDATE verdicts SET work = work WHERE id % 3 = 0")  # Postgres moves these rows
        connection.execute("ANALYZE")
    new = {"a.in": corpus.text("packed", 40), "c.in": corpus.text("jigsaw", 41)}
    assert_answers(old | new, db_url, tmp_path)
    assert sum(map(len, spans_read)) == 2 * 600  # for the summary, and for the answers


def test_a_span_may_begin_and_end_anywhere_among_tasks_and_rows(db_url, tmp_path, monkeypatch):
    monkeypatch.setattr("db.store.briefs.drop", lambda *_: None)
    for count in (3, 4, 5, 6):
        source = corpus.write(tmp_path, {"a.in": corpus.text("jigsaw", count)}) / "a.in"
        invoke("run", source, "--name", count, "--db", db_url, cwd=tmp_path)
    with open_database(db_url) as database, database.write() as connection:
        connection.exec_driver_sql("UPDATE ledger SET run_id = 1 WHERE size = 5")
        first = connection.exec_driver_sql("SELECT min(id) FROM verdicts").scalar()
        briefs = Briefs(connection, 1)
        expected = briefs._from_rows(range(first, first + 18))
        assert len(expected) == 18 and len(briefs._tasks) == 2
        for start, stop in combinations(range(20), 2):
            assert briefs.of(range(first + start, first + stop)) == expected[start:stop]
