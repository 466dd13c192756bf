"""The views have a case as soon as its verdict is stored, in whatever order the workers store them."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

from sqlalchemy import delete, func, select

from db.connection.opening import open_database
from db.schema import case_numbers, inputs, verdicts
from db.store import results
from db.store.inputs import NewInput, rule_set, store
from fleetline.kinds import SHIPS
from fleetline.model.row import Row
from fleetline.model.rules import DEFAULT_RULES


def add_inputs(database, *sizes):
    """Store inputs with these numbers of cases, and return the id of the first puzzle."""
    news = [NewInput(str(n), size, 0, 0, [(size, b"")]) for n, size in enumerate(sizes)]
    with database.write() as connection:
        store(connection, rule_set(connection, DEFAULT_RULES, SHIPS), news)
        return connection.scalar(select(func.min(inputs.c.first_id)))


def add_verdicts(database, span):
    with database.write() as connection:
        results.store(connection, verdicts, [Row(n, *[0] * 9, "", "", "") for n in span], None)


def numbers(database):
    with database.read() as connection:
        return sorted(connection.scalars(select(case_numbers)))


def test_the_numbers_reach_the_highest_case_that_has_a_verdict(db_url):
    with open_database(db_url, create=True) as database:
        first = add_inputs(database, 3, 0, 7, 2, 50, 1)
        assert numbers(database) == []
        for start, stop, highest in [
            (1, 2, 2),
            (2, 5, 3),
            (9, 13, 7),
            (30, 32, 20),
            (5, 7, 20),
            (61, 63, 50),
        ]:
            add_verdicts(database, range(first + start, first + stop))
            assert numbers(database) == list(range(1, highest + 1))


def test_a_batch_may_begin_with_a_deleted_input(db_url):
    with open_database(db_url, create=True) as database:
        first = add_inputs(database, 9, 4)
        with database.write() as connection:
            connection.execute(delete(inputs).where(inputs.c.cases == 9))
        add_verdicts(database, range(first, first + 13))
        assert numbers(database) == [1, 2, 3, 4]


def test_workers_add_each_number_once(db_url, monkeypatch):
    monkeypatch.setattr("db.store.inputs.BATCH_BYTES", 0)
    with open_database(db_url, create=True) as database:
        with database.write() as connection:
            new = NewInput("long", 6000, 0, 0, [(100, b"")] * 60)
            store(connection, rule_set(connection, DEFAULT_RULES, SHIPS), [new])
            first = connection.scalar(select(inputs.c.first_id))
        starts = sorted(
            range(first, first + 6000, 100), key=lambda start: start + Random(start).random() * 300
        )
        with ThreadPoolExecutor(4) as workers:
            list(workers.map(lambda start: add_verdicts(database, range(start, start + 100)), starts))
        assert numbers(database) == list(range(1, 6001))
