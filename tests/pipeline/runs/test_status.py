"""`status` counts the puzzles that are done, whatever tasks earlier requests left behind."""

from dataclasses import replace

import pytest

from db.connection.opening import open_database
from db.ledger import tasks
from db.ledger.presence import Presence
from db.store.request import Request
from pipeline.runs import dispatcher, lifecycle
from pipeline.runs.context import Context, Execution
from pipeline.runs.goal import Goal
from pipeline.runs.status import status
from pipeline.terminal.progress import Display
from tests.support import corpus
from workers.attempt import attempt


@pytest.mark.parametrize("change", ["limit", "census", "files"])
def test_the_tasks_of_an_earlier_request_do_not_count_as_work_left(db_url, tmp_path, monkeypatch, change):
    folder = corpus.write(
        tmp_path / "data", {"a.in": corpus.text("endgame", 5), "j.in": corpus.text("jigsaw", 3)}
    )
    request = Request((str(folder),))
    monkeypatch.setattr(dispatcher.Dispatcher, "drain", lambda *_: None)  # the test does the tasks itself
    with open_database(db_url, create=True) as database:

        def done():
            with database.read() as connection:
                return status(connection, None)["done"]

        context = Context(database, Execution(), Display())
        earlier = replace(
            request, census=change == "census", max_work=10**6 if change == "limit" else request.max_work
        )
        lifecycle.start_run(context, None, Goal(earlier))
        run, _ = lifecycle.cancel_run(database, None)
        assert done() == 0
        if change == "files":
            corpus.write(folder, {"a.in": corpus.text("endgame", 5, seed=1)})
        lifecycle.start_run(context, None, Goal(request))
        assert done() == 0

        worker = Presence(database, "test", "pool")
        with database.write() as connection:
            task = tasks.claim_next(connection, worker.id, run.id)
        attempt(database, task, lambda: False)
        worker.close()
        assert done() == len(task.span)
        lifecycle.cancel_run(database, None)
        assert done() == len(task.span)
