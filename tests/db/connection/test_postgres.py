"""Postgres as others set it up: behind a pooler, or with other defaults."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

import pipeline
from db.connection.opening import open_database
from db.ledger.presence import Presence, living
from db.store import runs
from db.store.request import Request
from tests.support import corpus
from tests.support.cli import wait_until
from tests.support.servers import PgBouncer


def test_a_run_and_its_presence_locks_work_through_pgbouncer(postgres, tmp_path):
    source = corpus.text("endgame", 20)
    corpus.write(tmp_path, {"a.in": source})
    with PgBouncer(postgres) as pooler:
        db = pooler.before(postgres.new_database())
        assert pipeline.run(tmp_path / "a.in", db=db, out=tmp_path / "out", jobs=1).ok
        assert (tmp_path / "out/a.ans").read_text() == corpus.answers(source)
        settings = "SELECT current_setting('jit') AS jit, current_setting('tcp_keepalives_idle') AS idle"
        assert list(pipeline.query(settings, db=db)) == [{"jit": "off", "idle": "15"}]
        with open_database(db) as database:

            def alive(worker):
                with database.read() as connection:
                    return living(connection, [worker.id])

            with closing(Presence(database, "worker", "celery")) as worker:
                assert alive(worker)
            wait_until(lambda: not alive(worker), "the pooler to free the lock")


@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
def test_a_writer_that_waited_for_a_lock_sees_what_its_holder_wrote_at_any_default_level(postgres, level):
    db = postgres.new_database()

    def create(database):
        with database.write() as connection:
            return runs.find_or_create(connection, Request(("a.in",)), "run").id

    with psycopg.connect(db, autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {admin.info.dbname} SET default_transaction_isolation = '{level}'")
        waiting = (
            "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'advisory' AND datname = current_database()"
        )
        with open_database(db, create=True) as database, ThreadPoolExecutor() as threads:
            with database.write() as connection:
                first = runs.find_or_create(connection, Request(("a.in",)), "run").id
                second = threads.submit(create, database)
                wait_until(lambda: admin.execute(waiting).fetchone(), "the second writer")
            assert second.result() == first
