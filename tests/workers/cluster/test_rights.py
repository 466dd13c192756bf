"""A Redis user who lacks a right is told which, and nothing waits for ever."""

from contextlib import closing

import pytest

from db.connection.database import Unreachable
from fleetline.errors import ServiceError
from tests.support.cluster import Cluster
from tests.support.servers import Redis
from workers.cluster.link import Link
from workers.cluster.protocol import ORDINARY, QueueName
from workers.cluster.rights import RIGHTS


@pytest.fixture(scope="module")
def grant():
    """Gives the user exactly these rights, and returns its URL."""
    with Redis() as redis, redis.client() as client:

        def url_with(rights):
            client.execute_command(
                "ACL", "SETUSER", "me", "reset", "resetchannels", "on", ">hunter2", *rights.split()
            )
            return f"redis://me:hunter2@127.0.0.1:{redis.port}/1"

        yield url_with


def test_without_channels_a_worker_stops_and_a_run_says_why_and_the_advised_rights_suffice(
    grant, corpus, tmp_path
):
    with Cluster(tmp_path, str(tmp_path / "store.db"), grant("~* +@all"), hooks=False) as cluster:
        for words in (["worker", "--jobs", 1], ["run", corpus, "--wait", 0]):
            (line,) = (
                line for line in cluster.start(*words).finish(status=3).splitlines() if "is ready" not in line
            )
            assert "channel" in line.partition("lacks a right: ")[2].partition(";")[0]
            assert RIGHTS in line
            assert "hunter2" not in line

        grant(RIGHTS)
        worker = cluster.add_worker()
        cluster.run(corpus).finish()
        assert Link(cluster.broker).ask_listeners(seconds=0.1).result() is not None
        assert "lacks" not in worker.said

        grant(f"{RIGHTS} -brpop")
        assert "'brpop'" in worker.finish(status=3)


@pytest.mark.parametrize(
    ("rights", "named"),
    [
        ("&* +@all", "key"),
        (f"{RIGHTS} -lpush", "'lpush'"),
        (f"{RIGHTS} -select", "'select'"),
        (f"{RIGHTS} -@transaction", "'multi'"),
    ],
)
def test_a_right_that_publishing_needs_is_named_and_not_waited_for(grant, rights, named):
    with (
        closing(Link(grant(rights))) as link,
        pytest.raises(ServiceError, match=f"lacks a right: [^;]*{named}") as caught,
    ):
        link.send(QueueName("v", "database", "solve"), 1, ORDINARY)
    assert not isinstance(caught.value, Unreachable)
