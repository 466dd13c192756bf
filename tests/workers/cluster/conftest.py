import signal
from typing import NamedTuple

import pytest

from tests.support.cluster import CASES, FILES, Cluster, answers_in, write_corpus


class Outcome(NamedTuple):
    answers: dict
    results: dict


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    return write_corpus(tmp_path_factory.mktemp("corpus") / "corpus")


@pytest.fixture(scope="session")
def undisturbed(corpus, tmp_path_factory):
    """What the local pool makes of the corpus on SQLite, left in peace."""
    folder = tmp_path_factory.mktemp("undisturbed")
    with Cluster(folder, str(folder / "store.db"), "", hooks=False) as cluster:
        cluster.run(corpus, "--out", "answers", local=True).finish()
        outcome = Outcome(answers_in(folder / "answers"), cluster.results())
    assert (len(outcome.answers), len(outcome.results["verdicts"])) == (FILES, FILES * CASES)
    return outcome


@pytest.fixture(scope="package")
def clusters(request, redis, tmp_path_factory):
    """One for each kind of database, begun on demand. They share a Redis, as two installations may."""
    made = {}

    def get(kind):
        if kind in made:
            made[kind].reset()
        else:
            folder = tmp_path_factory.mktemp(kind)
            postgres = kind == "postgres" and request.getfixturevalue("postgres")
            made[kind] = Cluster(
                folder, postgres.new_database() if postgres else str(folder / "store.db"), redis.url
            )
        made[kind].staff()
        return made[kind]

    yield get
    for cluster in made.values():
        cluster.__exit__()


@pytest.fixture
def cluster(clusters, postgres, redis):
    """Two idle workers on an empty Postgres. Afterwards no log or row may hold a password."""
    cluster = clusters("postgres")
    yield cluster
    for server in (postgres, redis):
        server.thaw()
        server.start()
    texts = [str(cluster.rows(f"SELECT * FROM {table}")) for table in ("runs", "workers", "ledger")]
    for process in cluster.processes:
        process.signal_all(signal.SIGCONT)
        texts.append(process.said)
    secrets = [
        piece for server in (postgres, redis) for piece in (server.password[:10], server.password[-8:])
    ]
    for text in texts:
        assert not any(word in text for word in ("Traceback", *secrets)), text
