"""A seeded storm of faults over Celery, Redis and Postgres, which must not change one stored byte.

    python -m benchmarks.chaos --boards 1000000 --faults 100 --seed 1

It takes turns at three commands: a run of many boards, a census of split boards, and a grading. Each is
checked against an undisturbed one, and then forgotten. A fault counts only if there were open tasks when it
struck. The seed fixes the puzzles and the faults' order; their timing is the machine's.
"""

import hashlib
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

import click
import psutil

from db.ledger.tasks import LEASE
from fleetline.errors import ServiceError
from fleetline.model.row import Row
from tests.support.cluster import Cluster, Process, answers_in
from tests.support.servers import Postgres, Redis

WORKERS = 3
PATIENCE = 1800  # seconds for any one step


WRONG_PROGRAM = Path(__file__).parents[1] / "examples/package/submissions/wrong_answer/turning.py"


class Work(NamedTuple):
    """A command, its exit status, and queries for the rows that it must always give."""

    words: tuple[object, ...]
    status: int
    queries: list[str]

    def start(self, cluster: Cluster, *, local: bool = False) -> Process:
        if local:
            return cluster.start(*self.words, "--jobs", 2, FLEETLINE_BROKER="")
        return cluster.start(*self.words)

    def collect(self, cluster: Cluster) -> tuple[int, str]:
        """Return the number of stored rows, and a hash of them and the answer files. Then forget them."""
        answers = cluster.folder / "answers"
        digest, count = hashlib.sha256(repr(sorted(answers_in(answers).items())).encode()), 0
        with cluster.database.read() as connection:
            for query in self.queries:
                for row in connection.execution_options(yield_per=10_000).exec_driver_sql(query):
                    digest.update(repr(tuple(row)).encode())
                    count += 1
        shutil.rmtree(answers, ignore_errors=True)
        cluster.reset()
        return count, digest.hexdigest()


def prepare(calm: Cluster, boards: int, seed: int, given: str | None) -> dict[str, Work]:
    """Generate the puzzles, and return the three commands by name."""

    def generated(name: str, family: str, *options: object) -> Path:
        path = calm.folder / name
        calm.start("generate", family, "--seed", seed, "--out", path, *options).finish(seconds=PATIENCE)
        return path

    corpus = Path(given).resolve() if given else generated("corpus.in", "endgame", "--count", boards)
    large = generated("large.in", "opening", "--count", 12)
    tests = generated("tests", "jigsaw", "--count", 3000, "--files", 300)
    verdicts = ", ".join(Row._fields[1:])
    return {
        "run": Work(("run", corpus, "--out", "answers"), 0, [f"SELECT {verdicts} FROM verdicts ORDER BY id"]),
        "census": Work(
            ("run", large, "--census", "--split-above", "20M"),
            0,
            [
                "SELECT total, heat FROM counts ORDER BY id",
                "SELECT fleets FROM fleet_chunks ORDER BY id, first_no",
            ],
        ),
        "grading": Work(
            ("grade", tests, "--exec", WRONG_PROGRAM, "--time-limit", 60),
            1,
            [
                "SELECT file, verdict, message FROM grades ORDER BY file",
                "SELECT file, case_no, verdict, message FROM wrong_cases ORDER BY file, case_no",
            ],
        ),
    }


class Storm:
    """Each method in `WEIGHTS` is a fault."""

    def __init__(self, cluster: Cluster, postgres: Postgres, redis: Redis, seed: int) -> None:
        self.cluster, self.postgres, self.redis = cluster, postgres, redis
        self.landed = Counter[str]()
        self._order, self._chance = Random(seed), Random(seed + 1)
        self._frozen: dict[Process, float] = {}  # workers, and when to wake each

    def blow(self, work: Work, faults: int) -> None:
        """Do the work once, striking until `faults` have landed in all."""
        self._work = work
        self._dispatch()
        deadline = time.monotonic() + PATIENCE
        while (self.dispatcher.poll() is None or self._began_in_an_outage()) and time.monotonic() < deadline:
            time.sleep(self._chance.uniform(0.1, 1.2))
            self._mend()
            if self.landed.total() < faults and self._is_open():
                (fault,) = self._order.choices(list(WEIGHTS), list(WEIGHTS.values()))
                fault(self)
                self.landed[fault.__name__.replace("_", " ")] += 1
                click.echo(f"{self.landed.total():4} {fault.__name__}", err=True)
        self.dispatcher.finish(work.status)
        self._mend(everyone=True)

    def _dispatch(self, *, local: bool = False) -> None:
        self.dispatcher = self._work.start(self.cluster, local=local)

    def _began_in_an_outage(self) -> bool:
        """A server that is away at the start is not waited for, so do as a user would."""
        said = self.dispatcher.said
        if (
            refused := self.dispatcher.returncode == 3
            and said.startswith("cannot reach")
            and said.count("\n") == 1
        ):
            self._dispatch()
        return refused

    def _is_open(self) -> bool:
        """Whether work is under way, with a worker to strike."""
        with suppress(ServiceError):
            states = dict(self.cluster.rows("SELECT state, count(*) FROM ledger GROUP BY state"))
            return "pending" in states and "running" in states and bool(self._awake())
        return False

    def _mend(self, *, everyone: bool = False) -> None:
        for worker, until in list(self._frozen.items()):
            if everyone or time.monotonic() > until:
                worker.signal_all(signal.SIGCONT)
                del self._frozen[worker]
        while len(self.cluster.workers) < WORKERS:
            self.cluster.add_worker("--allow-exec")

    def _awake(self) -> list[Process]:
        return [worker for worker in self.cluster.workers if worker not in self._frozen and worker.children()]

    def _victim(self) -> Process:
        return self._chance.choice(self._awake() or self.cluster.workers)

    def _pause(self, longest: float) -> None:
        time.sleep(self._chance.uniform(0, longest))

    def kill_a_pool_child(self) -> None:
        for child in self._victim().children():
            with suppress(psutil.NoSuchProcess):
                child.kill()

    def kill_a_worker(self) -> None:
        self._victim().destroy()

    def stop_a_worker(self) -> None:
        self._victim().terminate()

    def freeze_a_worker(self) -> None:
        worker = self._victim()
        worker.signal_all(signal.SIGSTOP)
        self._frozen[worker] = time.monotonic() + self._chance.choice([2, LEASE + 5])

    def kill_the_dispatcher(self) -> None:
        self.dispatcher.kill()
        self.dispatcher.wait()
        self._dispatch(local=self._chance.random() < 0.25)

    def flush_redis(self) -> None:
        self.redis.flush()

    def restart_redis(self) -> None:
        self.redis.crash()
        self._pause(3)
        self.redis.start()

    def freeze_redis(self) -> None:
        self.redis.freeze()
        self._pause(8)
        self.redis.thaw()

    def repeat_every_message(self) -> None:
        with self.redis.client() as client:
            for key in client.keys("fleetline.*.solve*") + client.keys("fleetline.*.exec*"):
                for message in client.lrange(key, 0, -1):
                    client.lpush(key, message)

    def crash_postgres(self) -> None:
        self.postgres.crash()
        self._pause(3)
        self.postgres.start()

    def freeze_postgres(self) -> None:
        self.postgres.freeze()
        self._pause(9)
        self.postgres.thaw()


WEIGHTS = {
    Storm.kill_a_pool_child: 3,
    Storm.kill_a_worker: 2,
    Storm.stop_a_worker: 1,
    Storm.freeze_a_worker: 2,
    Storm.kill_the_dispatcher: 2,
    Storm.flush_redis: 2,
    Storm.restart_redis: 2,
    Storm.freeze_redis: 1,
    Storm.repeat_every_message: 2,
    Storm.crash_postgres: 2,
    Storm.freeze_postgres: 1,
}


@click.command()
@click.option("--boards", type=click.IntRange(100_000), default=1_000_000, show_default=True)
@click.option("--faults", type=click.IntRange(0), default=100, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True)
@click.option(
    "--corpus",
    "given",
    type=click.Path(exists=True, dir_okay=False),
    help="An input to use instead of generating one.",
)
def main(boards: int, faults: int, seed: int, given: str | None) -> None:
    folder = Path(tempfile.mkdtemp(prefix="fleetline-chaos-"))
    click.echo(f"The logs are in {folder}, which stays if anything goes wrong.", err=True)
    expected = {}
    with Cluster(folder / "local", str(folder / "local.db"), "", hooks=False) as calm:
        works = prepare(calm, boards, seed, given)
        for name, work in works.items():
            work.start(calm, local=True).finish(work.status, seconds=PATIENCE)
            expected[name] = work.collect(calm)

    with (
        Postgres() as postgres,
        Redis() as redis,
        Cluster(folder / "cluster", postgres.new_database(), redis.url, hooks=False) as cluster,
    ):
        cluster.add_worker("--allow-exec")
        cluster.staff(1)
        storm, began, retries = Storm(cluster, postgres, redis, seed), time.monotonic(), 0
        turns, struck = cycle(works.items()), Counter[str]()
        while (before := storm.landed.total()) < faults:
            name, work = next(turns)
            storm.blow(work, min(faults, before + -(-faults // 6)))
            struck[name] += storm.landed.total() - before
            retries += cluster.rows("SELECT sum(attempt - 1) FROM ledger WHERE attempt > 1")[0][0] or 0
            if work.collect(cluster) != expected[name]:
                sys.exit(f"FAILED: the rows or the answers differ from those of the undisturbed {name}")
        seconds = time.monotonic() - began
        secrets = [server.password[:10] for server in (postgres, redis)]
        for process in cluster.processes:
            if any(word in process.said for word in ("Traceback", *secrets)):
                sys.exit(f"FAILED: {process.log} holds a traceback or a password")

    print(f"{storm.landed.total()} faults in {seconds:.0f} s, {retries} retries:")
    for fault, count in storm.landed.most_common():
        print(f"{count:6} {fault}")
    for name, count in struck.items():
        print(f"The {name} met {count} faults, and always gave the same {expected[name][0]:,} rows.")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
