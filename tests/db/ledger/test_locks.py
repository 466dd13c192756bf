"""A worker may freeze in the middle of a Postgres transaction. Its locks must not hold up the rest."""

from contextlib import closing

import pytest

from db.connection.database import Database, Unreachable
from db.connection.locks import Lock, lock
from db.connection.opening import open_database
from db.ledger import presence, tasks
from db.ledger.presence import Presence
from db.ledger.rescue import rescue
from db.ledger.tasks import NewTask
from db.store import runs
from db.store.request import Request
from tests.support.cli import wait_until
from workers.jobs import JOBS

RUN, FIRST, SECOND = 1, 1, 2


@pytest.fixture
def database(postgres):
    with open_database(postgres.new_database(), create=True) as database:
        with database.write() as connection:
            runs.find_or_create(connection, Request(("a.in",)), "run")
            tasks.add(connection, RUN, [NewTask("verdict", range(n, n + 1), {}) for n in (FIRST, SECOND)])
        yield database


def states(database):
    with database.read() as connection:
        return [
            tuple(row) for row in connection.exec_driver_sql("SELECT state, crashes FROM ledger ORDER BY id")
        ]


def test_a_claim_that_is_never_committed_does_not_keep_the_task(database, monkeypatch):
    monkeypatch.setattr(presence, "SILENCE_LIMIT", 1)
    with (
        Database(database.location) as own,
        closing(Presence(own, "frozen", "celery")) as frozen,
        pytest.raises(Unreachable),
        own.write() as unfinished,
    ):
        assert tasks.claim(unfinished, frozen.id, FIRST)
        with database.write() as connection:
            assert tasks.claim(connection, frozen.id + 1, FIRST).attempt == 1


def test_the_dispatcher_never_waits_for_a_frozen_workers_lock_and_breaks_it_after_the_lease(database):
    with (
        closing(Presence(database, "1", "dispatcher")) as witness,
        Database(database.location) as own,
        closing(Presence(own, "frozen", "celery")) as frozen,
    ):
        own.silence_limit = None  # as in the middle of a COPY, where Postgres does not count it idle
        with database.write() as connection:
            tasks.claim(connection, frozen.id + 1, FIRST)  # by a worker that is dead
            held = tasks.claim(connection, frozen.id, SECOND)

        def rescued():
            rescue(database, RUN, witness, JOBS)
            return states(database)

        with pytest.raises(Unreachable), own.write() as unfinished:
            lock(unfinished, Lock.RUN, RUN, shared=True)
            assert rescued() == [("running", 0), ("running", 0)]
            with database.write() as connection:
                tasks.change(connection, held, lease_until=0)
            wait_until(lambda: rescued() == [("pending", 1), ("pending", 0)], "both to be taken back")
