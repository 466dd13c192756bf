import multiprocessing
import signal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pipeline
from db import spans
from db.connection.opening import open_database
from db.ledger import rescue
from db.ledger import tasks as ledger
from db.ledger.presence import Presence, living
from db.ledger.tasks import LeaseLost, NewTask
from db.store import runs
from db.store.request import Request
from tests.support.cli import wait_until
from workers.jobs import JOBS


@pytest.fixture
def database(db_url):
    with open_database(db_url, create=True) as database:
        with database.write() as connection:
            run = runs.find_or_create(connection, Request(("a.in",)), "run")
            ledger.add(connection, run.id, [NewTask("count", range(1, 4), {})])
        yield database


def claim(database, worker_id=1):
    with database.write() as connection:
        return ledger.claim(connection, worker_id, 1)


def tasks(database):
    rows = pipeline.query(
        "SELECT state, attempts, crashes FROM tasks ORDER BY task_id", db=database.location.given
    )
    return [tuple(row.values()) for row in rows]


def test_a_task_is_claimed_once_and_only_its_latest_attempt_finishes_it(database):
    first = claim(database)
    assert claim(database) is None
    with database.write() as connection:
        assert ledger.release(connection, first)
    second = claim(database)
    with pytest.raises(LeaseLost), ledger.finishing(database, first):
        pass
    with ledger.finishing(database, second):
        pass
    assert tasks(database) == [("done", 2, 0)]


def test_a_task_is_not_done_if_storing_its_results_fails(database):
    with pytest.raises(ZeroDivisionError), ledger.finishing(database, claim(database)):
        raise ZeroDivisionError
    assert tasks(database) == [("running", 1, 0)]


def test_a_lease_is_taken_early_only_from_a_dead_worker_and_is_no_crash_without_a_witness(database):
    worker = Presence(database, "worker", "pool")
    claim(database, worker.id)
    rescue.rescue(database, 1, None, JOBS)
    assert tasks(database) == [("running", 1, 0)]
    worker.close()
    wait_until(
        lambda: rescue.rescue(database, 1, None, JOBS) or tasks(database) == [("pending", 1, 0)],
        "the takeover",
    )


RANGES = st.lists(st.builds(range, st.integers(0, 40), st.integers(0, 40)), max_size=6)


@settings(derandomize=True, deadline=None, database=None)
@given(RANGES, RANGES, st.integers(1, 20))
def test_spans_behave_as_sets(some, holes, ways):
    left = list(spans.without(spans.merged(some), spans.merged(holes)))
    assert [n for span in left for n in span] == sorted(set().union(*some) - set().union(*holes))
    for span in left:
        pieces = spans.divided(span, ways)
        assert all(pieces)
        assert [n for piece in pieces for n in piece] == list(span)


def test_a_process_takes_its_lock_again_if_the_file_is_deleted_and_a_fork_does_not_share_it(tmp_path):
    def alive():
        with database.read() as connection:
            return living(connection, [presence.id, presence.id + 1])

    with open_database(tmp_path / "a.db", create=True) as database:
        presence = Presence(database, "me", "pool")
        (tmp_path / "a.db-live").unlink()
        assert alive() == set()
        presence.confirm()
        assert alive() == {presence.id}
        child = multiprocessing.get_context("fork").Process(target=signal.pause)
        child.start()
        try:
            presence.close()
            wait_until(lambda: not alive(), "the lock to be free")
        finally:
            child.kill()
