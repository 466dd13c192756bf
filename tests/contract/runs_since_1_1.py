"""Makes the runs that a recorded store has held since release 1.1.0. `Store` lists them."""

import json
import tempfile
from contextlib import closing
from pathlib import Path

from tests.contract.driving import running
from tests.contract.stores import connect
from tests.support.cli import ROOT, fleetline, wait_until

# Without the sandbox, whose stored settings name folders of this machine.
GRADE_CLASS = "grade class/tests --submissions class/hand-ins --no-sandbox --points easy=30 --points hard=70"


def make_runs_since_1_1(folder: Path, db: str) -> None:
    """Add the runs `class`, `heatless`, `half-class` and `briefs` to the store in `db`."""
    options = "--jobs", 1, "--db", db
    grade = f"{GRADE_CLASS} --name class {_reports('class')}"
    fleetline(*grade.split(), *options, cwd=folder, status=1)
    fleetline("run", "heatless", "--census", "--no-heat", "--max-patterns", 100, *options, cwd=folder)

    # Another time limit keeps it from reusing the grades of `class`.
    grade = f"{GRADE_CLASS} --name half-class --all-or-nothing --time-limit 20 {_reports('half-class')}"
    _kill_after(10, "grade", grade, folder, db)
    _kill_after(2, "verdict", "run briefs --out answers/briefs", folder, db)


def _reports(run: str) -> str:
    return f"--gradebook {run}.csv --feedback {run}-feedback --junit {run}.xml"


def _kill_after(tasks: int, job: str, line: str, folder: Path, db: str) -> None:
    """Let a command do so many tasks, each of one file, and kill it while it is held in the next."""
    with closing(connect(db)) as connection, tempfile.TemporaryDirectory() as control:
        ((last,),) = connection.execute("SELECT max(task_id) FROM tasks").fetchall()
        Path(control, "hold").write_text(json.dumps([job, False, 1, last + tasks + 1]))
        hooks = {"PYTHONPATH": ROOT / "tests/support/hooks", "FLEETLINE_TEST_CONTROL": control}
        done = f"SELECT 1 FROM tasks WHERE task_id > {last} AND state = 'done'"
        with running(*line.split(), "--jobs", 1, "--db", db, cwd=folder, env=hooks):
            wait_until(Path(control, "held").exists, "the held task")
            wait_until(lambda: len(connection.execute(done).fetchall()) == tasks, "the tasks before it")
