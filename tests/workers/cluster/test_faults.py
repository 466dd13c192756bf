"""Each fault lands while some tasks are done, two run and the rest wait. None may change the outcome."""

import json
import os
import signal

import pytest

from db.ledger.rescue import FAIL_AT
from db.ledger.tasks import LEASE
from fleetline.model.row import Outcome
from tests.support.cli import wait_until
from tests.support.cluster import CASES, FILES, answers_in
from tests.support.servers import is_running
from workers.cluster.publisher import AGAIN_ANYWAY

RECOVERY = 30  # seconds, as docs/cluster.md promises


@pytest.fixture
def begin(cluster, corpus, tmp_path):
    """Starts the run, and returns once two of its tasks are held."""

    def begin(*options, local=False):
        cluster.hold()
        run = cluster.run(corpus, "--out", tmp_path / "answers", *options, local=local)
        cluster.held()
        return run

    return begin


@pytest.fixture
def conclude(cluster, undisturbed, tmp_path):
    """Lets the run finish, and compares its answers and every stored row with an undisturbed run's."""

    def conclude(run):
        cluster.let_go()
        said = run.finish()
        assert answers_in(tmp_path / "answers") == undisturbed.answers
        assert cluster.results() == undisturbed.results
        return said

    return conclude


def attempt_of(cluster, task):
    return cluster.rows(f"SELECT attempt FROM ledger WHERE id = {task}")[0][0]


def wait_for_rescue(cluster, held):
    lost = f"SELECT id FROM ledger WHERE id = {held.task} AND (state = 'pending' OR attempt > {held.attempt})"
    wait_until(lambda: cluster.rows(lost), "the task to be taken back", RECOVERY)


def wait_for_a_full_window(cluster):
    unsent = "SELECT id FROM ledger WHERE state = 'pending' AND published_at IS NULL"
    wait_until(lambda: not cluster.rows(unsent), "every message to be sent")


def move_on_to_the_last_two_tasks(cluster):
    ((last,),) = cluster.rows("SELECT max(id) FROM ledger")
    cluster.hold(every=1, first=last - 1)


def see_both_workers_take_one(cluster):
    """A worker can live through an outage, and answer pings, yet consume nothing."""
    assert len({held.pid for held in cluster.held(4)[2:]}) == 2


def test_the_default_timings_bring_a_lost_task_back_in_time():
    assert LEASE + AGAIN_ANYWAY < RECOVERY


def test_a_killed_pool_child_is_replaced_and_its_task_runs_again(cluster, begin, conclude):
    run = begin()
    victim = cluster.held()[0]
    worker = cluster.worker_of(victim.pid)
    os.kill(victim.pid, signal.SIGKILL)
    assert cluster.worker_of(cluster.held(3)[2].pid) is worker
    wait_for_rescue(cluster, victim)
    conclude(run)
    status = json.loads(cluster.start("status", "--json").finish())
    assert status["retries"] == sum(worker["retries"] for worker in status["workers"]) == 1
    assert [worker["processes"] for worker in status["workers"]] == [1, 1]
    assert sum(worker["puzzles"] for worker in status["workers"]) == FILES * CASES
    assert all(worker["per_second"] > 0 for worker in status["workers"] if worker["tasks"])


def test_a_killed_worker_takes_its_children_along_and_a_newcomer_joins_the_run(cluster, begin, conclude):
    run = begin()
    victim = cluster.held()[0]
    worker = cluster.worker_of(victim.pid)
    children = worker.children()
    worker.kill()
    wait_until(lambda: not any(map(is_running, children)), "the orphans to die")
    wait_for_rescue(cluster, victim)
    newcomer = cluster.add_worker()
    assert cluster.worker_of(cluster.held(3)[2].pid) is newcomer
    conclude(run)
    assert attempt_of(cluster, victim.task) == 2


def test_sigterm_gives_the_work_back_without_a_dispatcher_or_a_lease(cluster, begin, conclude):
    begin().destroy()
    victim = cluster.held()[0]
    worker = cluster.worker_of(victim.pid)
    worker.terminate()
    worker.finish()
    assert cluster.rows(f"SELECT state, crashes FROM ledger WHERE id = {victim.task}") == [("pending", 0)]
    conclude(cluster.start("resume"))


def test_a_killed_dispatcher_is_followed_by_the_same_command_and_nothing_is_redone(cluster, begin, conclude):
    begin().destroy()
    conclude(begin())
    assert cluster.rows("SELECT max(attempt), count(*) FROM ledger") == [(1, FILES)]


def test_a_worker_frozen_past_its_lease_stores_nothing_when_it_wakes(cluster, begin, conclude):
    run = begin()
    victim, other = cluster.held()
    worker = cluster.worker_of(victim.pid)
    worker.signal_all(signal.SIGSTOP)
    wait_for_rescue(cluster, victim)
    assert attempt_of(cluster, other.task) == 1, "a worker that renews its lease keeps its task"
    conclude(run)
    before = cluster.rows("SELECT * FROM ledger ORDER BY id"), cluster.results()
    assert attempt_of(cluster, victim.task) == 2
    worker.signal_all(signal.SIGCONT)
    worker.terminate()  # it ends only after its stale attempt has
    worker.finish()
    assert (cluster.rows("SELECT * FROM ledger ORDER BY id"), cluster.results()) == before


@pytest.mark.parametrize("fault", ["flush", "restart"])
def test_messages_that_redis_loses_are_published_again(cluster, redis, begin, conclude, fault):
    run = begin()
    wait_for_a_full_window(cluster)
    with redis.client() as client:
        assert client.keys("fleetline.*.solve"), "there are messages to lose"
    getattr(redis, fault)()
    move_on_to_the_last_two_tasks(cluster)
    see_both_workers_take_one(cluster)
    conclude(run)


def test_a_frozen_redis_is_waited_for_visibly(cluster, redis, begin, conclude):
    run = begin()
    redis.freeze()
    move_on_to_the_last_two_tasks(cluster)  # so the workers acknowledge what they had fetched, to no one
    wait_until(lambda: "cannot reach the broker" in run.said, "word of the outage")
    redis.thaw()
    see_both_workers_take_one(cluster)
    said = conclude(run)
    assert "waiting up to 300 s" in said
    assert "going on" in said


@pytest.mark.parametrize(("fault", "cure"), [("crash", "start"), ("freeze", "thaw")])
def test_a_lost_postgres_is_waited_for_visibly_and_blames_no_task(
    cluster, postgres, begin, conclude, fault, cure
):
    run = begin()
    getattr(postgres, fault)()
    wait_until(lambda: "cannot reach the database" in run.said, "word of the outage")
    getattr(postgres, cure)()
    assert "waiting up to 300 s" in conclude(run)
    assert cluster.rows("SELECT max(crashes) FROM ledger") == [(0,)]


def test_a_server_that_stays_away_ends_the_run_after_the_stated_time(cluster, redis, begin, conclude):
    run = begin("--wait", 1)
    redis.crash()
    assert "gave up after 1 s" in run.finish(status=3)
    redis.start()
    conclude(cluster.start("resume"))


def test_every_message_delivered_twice_runs_each_task_once(cluster, begin, conclude):
    (cluster.control / "twice").touch()
    conclude(begin())
    tasks = cluster.rows("SELECT id FROM ledger WHERE attempt = 1")
    assert len(tasks) == FILES
    wait_until(
        lambda: all(cluster.notes("delivered").count(task) >= 2 for task in tasks), "each second message"
    )


def test_a_puzzle_that_always_kills_its_worker_fails_alone(cluster, corpus, undisturbed, tmp_path):
    # Inputs are stored by kind, so the jigsaws have the first ids.
    poison = 3 * CASES + 6
    ((first,),) = cluster.rows("SELECT next_puzzle FROM installation")
    (cluster.control / "poison").write_text(str(first + poison))
    said = cluster.run(corpus, "--out", tmp_path / "answers").finish(status=1)
    assert f"02.in: case 7 failed: its worker died ({FAIL_AT} crashes)" in said

    rows, expected = cluster.results()["verdicts"], list(undisturbed.results["verdicts"])
    assert rows.pop(poison)[1] == Outcome.FAILED
    del expected[poison]
    assert rows == expected
    answers = answers_in(tmp_path / "answers")
    assert all(answers[name] == text for name, text in undisturbed.answers.items() if name != "02.ans")

    (cluster.control / "poison").unlink()
    cluster.start("resume").finish()
    assert (answers_in(tmp_path / "answers"), cluster.results()) == undisturbed


def test_a_full_disk_on_the_workers_stops_the_run_and_blames_no_task(cluster, corpus):
    (cluster.control / "full").touch()
    said = cluster.run(corpus / "00.in").finish(status=3)
    assert "the workers cannot go on: a worker cannot write: No space left on device" in said
    assert cluster.rows("SELECT crashes FROM ledger") == [(0,)]


@pytest.mark.parametrize("local_first", [False, True], ids=["celery then pool", "pool then celery"])
def test_either_executor_finishes_what_the_other_began(cluster, redis, begin, conclude, local_first):
    begin(local=local_first).destroy()
    redis.flush()  # or the workers might finish it with the messages that they have
    conclude(cluster.start("resume", "--jobs", 2, FLEETLINE_BROKER=cluster.broker if local_first else ""))
    roles = "SELECT DISTINCT role FROM ledger JOIN workers ON workers.id = worker_id ORDER BY role"
    assert cluster.rows(roles) == [("celery",), ("pool",)]


def test_a_split_board_keeps_its_exact_count_through_a_killed_worker_and_dispatcher(cluster, tmp_path):
    board = tmp_path / "blank.in"
    board.write_text("6 6\n" + "......\n" * 6 + "0 0\n")
    command = (board, "--census", "--split-above", 1, "--keep", 0, "--max-patterns", 10)
    cluster.hold(job="count", parts=True)
    run = cluster.run(*command)
    victim = cluster.held(1)[0]
    done = "SELECT id FROM ledger WHERE job = 'count' AND board_id IS NOT NULL AND state = 'done'"
    wait_until(lambda: cluster.rows(done), "a finished part")
    cluster.worker_of(victim.pid).destroy()
    run.destroy()
    finished = cluster.rows(done)
    cluster.let_go()
    cluster.run(*command).finish()

    ((total, heat, parts),) = cluster.rows("SELECT total, heat, parts FROM counts")
    assert int(total) == 3_519_208
    assert sum(map(sum, json.loads(heat))) == 28 * 3_519_208
    assert parts > 1
    assert attempt_of(cluster, victim.task) == 2
    assert {attempt_of(cluster, task) for (task,) in finished} == {1}
