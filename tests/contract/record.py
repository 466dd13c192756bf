"""Records the installed Fleetline as a release, in `releases/VERSION/`.

Usage: python -m tests.contract.record VERSION
"""

import json
import signal
import sys
import tempfile
from pathlib import Path

import fleetline
from tests.contract.describing import SUBJECTS, views
from tests.contract.finished_runs import make_finished_runs
from tests.contract.folders import RECORDINGS, copy_data
from tests.contract.interrupted_runs import make_interrupted_runs
from tests.contract.runs_since_1_1 import make_runs_since_1_1
from tests.contract.stores import dump, dump_name
from tests.support.servers import Postgres

_WIDTH = 120


def record(scratch: Path, postgres: Postgres) -> dict[str, str]:
    """Return the text of each file of the recording, by its name."""
    described = {subject: describe(copy_data(scratch / subject)) for subject, describe in SUBJECTS.items()}
    described["views"] = views.describe(copy_data(scratch / "views"), "fleetline.db")
    files = {f"{subject}.json": _laid_out(value) + "\n" for subject, value in described.items()}
    for db in (str(scratch / "store.db"), postgres.new_database()):
        folder = copy_data(scratch / dump_name(db))
        make_finished_runs(folder, db)
        make_interrupted_runs(folder, db)
        make_runs_since_1_1(folder, db)
        files[dump_name(db)] = dump(db, folder)
    assert not any(scratch.name in text for text in files.values()), "a path of this machine is left"
    return files


def _laid_out(value, indent: str = "") -> str:
    """Write JSON with one line for each list, and for each object that is short."""
    line = json.dumps(value)
    if not isinstance(value, dict) or len(indent + line) <= _WIDTH:
        return line
    inner = indent + "  "
    members = ",\n".join(f"{inner}{json.dumps(key)}: {_laid_out(each, inner)}" for key, each in value.items())
    return f"{{\n{members}\n{indent}}}"


def main() -> None:
    if sys.argv[1:] != [fleetline.__version__]:
        sys.exit(f"{__doc__}\nVERSION must be that of the installed Fleetline, {fleetline.__version__}.")
    target = RECORDINGS / fleetline.__version__
    if target.exists():
        sys.exit(f"{target} exists, and a release's recording never changes")
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores Ctrl-C
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres:
        files = record(Path(scratch), postgres)
    target.mkdir(parents=True)
    for name, text in files.items():
        (target / name).write_text(text)


if __name__ == "__main__":
    main()
