"""Who gets which message, and what a run says when nobody does."""

import json
import signal
import socket
import sys
from contextlib import closing

import pytest

from db.connection.opening import revisions
from db.schema import VERSION_TABLE
from tests.support.cli import wait_until
from tests.support.cluster import Cluster, write_corpus
from tests.support.servers import Redis
from workers.cluster.link import Link
from workers.cluster.protocol import ORDINARY, URGENT, QueueName
from workers.cluster.publisher import HEAD_START

CELERY = [sys.executable, "-m", "celery", "-A", "workers.celery_app"]


@pytest.fixture
def alone(tmp_path):
    """A cluster without workers, on a Redis and a SQLite file of its own."""
    with Redis() as redis, Cluster(tmp_path, str(tmp_path / "store.db"), redis.url) as cluster:
        yield cluster


def test_a_run_waits_for_its_first_worker_which_may_be_celerys_own_program(alone, corpus, undisturbed):
    run = alone.run(corpus)
    wait_until(lambda: "no worker is listening on redis://:***@127.0.0.1" in run.said, "word of it")
    assert "start one with `fleetline worker --broker" in run.said

    worker = alone.start("worker", "--concurrency", 1, "--loglevel", "DEBUG", program=CELERY)
    assert "going on" in run.finish()
    assert alone.results() == undisturbed.results
    whom = ("--destination", f"celery@{socket.gethostname()}", "--timeout", 60)
    settings = alone.start("inspect", "conf", "--json", *whom, program=CELERY).finish()
    (conf,) = json.loads(settings.splitlines()[-1]).values()
    assert conf["accept_content"] == ["json"]
    assert alone.broker.split(":")[2][:10] not in settings + worker.said, "the password"


def test_celerys_own_program_contacts_no_broker_unless_one_is_named(alone):
    said = alone.start("worker", program=CELERY, FLEETLINE_BROKER="").finish(status=2)
    assert said == "set FLEETLINE_BROKER to the broker's redis:// URL\n"
    assert "a worker needs a broker" in alone.start("worker", FLEETLINE_BROKER="").finish(status=2)


def test_the_workers_of_another_database_are_named_and_take_nothing(cluster, corpus, tmp_path):
    with Cluster(tmp_path, str(tmp_path / "other.db"), cluster.broker) as other:
        run = other.run(corpus)
        wait_until(lambda: "use another database: start one with" in run.said, "word of it")
        ours = set(other.rows("SELECT id FROM ledger WHERE published_at IS NOT NULL"))
        assert other.rows("SELECT max(attempt) FROM ledger") == [(0,)]
        with closing(Link(cluster.broker)) as link:
            assert link.backlog(QueueName.of(other.database, "solve")) >= len(ours) > 0


def test_workers_of_another_version_are_named_and_take_nothing(cluster, corpus):
    newer = "import workers.cluster.protocol as p, pipeline.cli as cli; p.PROTOCOL += 1; cli.main()"
    run = cluster.start("run", corpus, program=[sys.executable, "-c", newer])
    wait_until(lambda: "the workers run an incompatible version" in run.said, "word of it")
    assert cluster.rows("SELECT max(attempt) FROM ledger") == [(0,)]


def test_only_a_worker_that_allows_it_runs_programs(clusters, corpus, tmp_path):
    cluster, ran = clusters("postgres"), tmp_path / "ran"
    run = cluster.start("grade", corpus / "00.in", "--exec", f"touch {ran}")
    wait_until(lambda: "no worker may run programs" in run.said, "word of it")
    assert "--allow-exec`" in run.said

    # Not even if the task's id comes to it through the other queue.
    (task,) = cluster.rows("SELECT id FROM ledger WHERE queue = 'exec'")
    with closing(Link(cluster.broker)) as link:
        link.send(QueueName.of(cluster.database, "solve"), task[0], URGENT)
    returned = f"SELECT id FROM ledger WHERE id = {task[0]} AND state = 'pending' AND attempt = 1"
    wait_until(lambda: cluster.rows(returned), "the refusal")
    assert not ran.exists()

    worker = cluster.add_worker("--allow-exec")
    run.finish(status=1)  # it printed no answers
    assert ran.exists()
    worker.send_signal(signal.SIGINT)
    worker.finish(status=130)


def test_a_worker_leaves_a_database_alone_once_a_newer_version_has_migrated_it(cluster):
    def set_revision(revision):
        with cluster.database.write() as connection:
            connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '{revision}'")

    set_revision("9999")
    try:
        with closing(Link(cluster.broker)) as link:
            link.send(QueueName.of(cluster.database, "solve"), 10**9, URGENT)
        wait_until(
            lambda: any("upgrade this worker" in worker.said for worker in cluster.workers), "a refusal"
        )
        assert (10**9,) not in cluster.notes("delivered")
    finally:
        set_revision(revisions()[-1])


def test_a_small_run_passes_the_queue_of_a_large_one_whose_window_is_bounded(cluster, redis, tmp_path):
    files = HEAD_START + 50
    large, small = (
        write_corpus(tmp_path / "large", files, seed=100),
        write_corpus(tmp_path / "small", 2, seed=200),
    )
    ((last,),) = cluster.rows("SELECT CASE WHEN is_called THEN last_value ELSE 0 END FROM ledger_id_seq")
    cluster.hold(every=1, first=last + HEAD_START + 1)
    runs = [cluster.run(large)]
    cluster.held()
    published = "SELECT count(*) FROM ledger WHERE state = 'pending' AND published_at IS NOT NULL"
    wait_until(lambda: cluster.rows(published) == [(24,)], "a full window")
    runs.append(cluster.run(small))
    wait_until(lambda: cluster.rows(published) == [(26,)], "the small run's messages")

    with redis.client() as client:
        queue = QueueName.of(cluster.database, "solve")
        message = json.loads(client.lindex(f"{queue}\x06\x16{ORDINARY}", 0))
    assert message["content-type"] == "application/json"
    cluster.let_go()
    for run in runs:
        run.finish()
    order = [
        name
        for (name,) in cluster.rows(
            "SELECT name FROM ledger JOIN runs ON runs.id = run_id ORDER BY ledger.started_at"
        )
    ]
    # Each worker had one task in hand and one fetched.
    assert order.index("small") <= HEAD_START + 5
