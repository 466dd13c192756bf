"""Makes the interrupted runs of a recorded store, by killing real commands."""

from contextlib import closing
from pathlib import Path

from tests.contract.driving import held_grading, running
from tests.contract.stores import connect
from tests.support.cli import fleetline

_TRIES = 50
# The split boards of one run and job that have both a finished part and one that has not begun.
_HALF_DONE = """
    SELECT board.task_id FROM tasks board JOIN tasks part ON part.part_of = board.task_id
    WHERE board.run = '{run}' AND board.job = '{job}' AND board.state = 'split' GROUP BY board.task_id
    HAVING count(*) FILTER (WHERE part.state = 'done') > 0
        AND count(*) FILTER (WHERE part.state = 'pending') > 0
"""
_SOLVED = "SELECT 1 FROM results WHERE run = '{run}' AND parts > 0"


def make_interrupted_runs(folder: Path, db: str) -> None:
    """Add the runs `counting`, `solving`, `fresh` and `grading` to the store in `db`."""
    _kill_half_way(folder, db, "counting", "count", "--census --keep 2 --max-patterns 100")
    _kill_half_way(folder, db, "solving", "verdict", "--out answers/solving")
    _kill_half_way(folder, db, "fresh", "verdict", "--fresh")
    with held_grading(folder, "--db", db):
        pass


def _kill_half_way(folder: Path, db: str, run: str, job: str, options: str) -> None:
    """Kill the run when one board is solved and one is half done. If the kill comes too late, begin again."""
    command = "run", run, "--jobs", 1, "--db", db
    with closing(connect(db)) as connection:

        def is_half_way() -> bool:
            queries = (query.format(run=run, job=job) for query in (_HALF_DONE, _SOLVED))
            return all(connection.execute(query).fetchall() for query in queries)

        for _ in range(_TRIES):
            if "--fresh" in options:
                fleetline(*command, cwd=folder)
            with running(*command, *options.split(), "--split-above", 1, cwd=folder) as process:
                while process.poll() is None and not is_half_way():
                    pass  # a part of a verdict takes less time than the shortest sleep
            if is_half_way():
                return
            fleetline("delete", run, "--db", db, cwd=folder)
    raise SystemExit(f"could not catch the run {run} half way in {_TRIES} tries")
