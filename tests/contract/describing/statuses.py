"""Describes the exit statuses, by running a scenario for each. The scenarios run in order, in one folder."""

import shlex
import signal
import subprocess

from tests.contract.driving import dead_broker, held_grading, held_loading, invoke, running

# Each is a command line, which may end in `< FILE` or `> FILE`.
IN_A_PROCESS = {
    "help": "--help",
    "version": "--version",
    "an unknown command": "dance",
    "solve": "solve < finished/ships.in",
    "solve: a bad input": "solve finished/broken.in",
    "solve: undecided": "solve wide/board.in --fleet classic --max-work 1",
    "solve: a full disk": "solve finished/ships.in > /dev/full",
    "check: right": "check finished/ships.in finished/ships.ans",
    "check: wrong": "check finished/ships.in - < outputs/ships.out",
    "check: other layout": "check finished/ships.in squeezed.out",
    "check: other layout, strict": "check finished/ships.in squeezed.out --strict",
    "check, icpc: right": "check finished/ships.in finished/ships.ans feedback < finished/ships.ans",
    "check, icpc: wrong": "check finished/ships.in finished/ships.ans feedback < outputs/ships.out",
    "check, testlib: right": "check finished/ships.in finished/ships.ans finished/ships.ans",
    "check, testlib: wrong": "check finished/ships.in outputs/ships.out finished/ships.ans report.txt",
    "check, testlib: layout": "check --strict finished/ships.in squeezed.out finished/ships.ans",
    "check, testlib: a wrong key": "check finished/ships.in squeezed.out outputs/ships.out",
    "check, testlib: a bad input": "check --protocol testlib finished/broken.in squeezed.out squeezed.out",
    "validate: valid": "validate --strict finished/ships.in finished/jigsaw.in",
    "validate: invalid": "validate finished/broken.in",
    "validate, icpc: valid": "validate < finished/ships.in",
    "validate, icpc: invalid": "validate --protocol icpc < finished/broken.in",
    "run": "run solving --jobs 1",
    "run: a refused file": "run finished --jobs 1",
    "run: not a database": "run solving --db fleet.toml",
    "run: a dead broker": "run fresh --broker {broker} --wait 0",
    "grade: right": "grade solving --jobs 1",
    "grade: wrong": "grade solving --exec program/guess.sh --jobs 1",
    "resume: nothing is left": "resume solving",
}
# These start no worker. The runs `grading` and `stdin` are interrupted by now.
IN_THIS_PROCESS = {
    "an unknown option": "runs --dance",
    "a missing argument": "delete",
    "run: no such source": "run nowhere",
    "run: a bad amount": "run solving --max-work lots",
    "run: a bad rules file": "run solving --fleet finished/broken.in",
    "generate": "generate --count 1",
    "generate: no such family": "generate dance",
    "worker: no broker": "worker",
    "runs": "runs",
    "runs: no store": "runs --db nowhere.db",
    "status": "status solving",
    "status: an interrupted run": "status grading",
    "status: no such run": "status nowhere",
    "report": "report solving",
    "report: a refused file": "report finished",
    "report: an unfinished run": "report stdin",
    "report: an unfinished run, partial": "report stdin --partial",
    "report: an unfinished run, html": "report stdin --format html",
    "report: somebody else's file": "report solving --out squeezed.out",
    "stats": "stats solving",
    "show": "show boards.in 1 --run solving",
    "show: no such case": "show boards.in 99 --run solving",
    "query": "query 'SELECT * FROM results'",
    "query: bad SQL": "query 'SELECT * FROM nowhere'",
    "query: a write": "query 'CREATE TABLE notes (line TEXT)'",
    "cancel": "cancel grading",
    "delete": "delete grading",
    "delete: no such run": "delete nowhere",
}


def describe(folder) -> dict:
    (folder / "feedback").mkdir()
    (folder / "squeezed.out").write_text((folder / "finished/ships.ans").read_text().replace("\n\n", "\n"))
    with dead_broker() as broker:
        statuses = {name: _status(folder, line.format(broker=broker)) for name, line in IN_A_PROCESS.items()}
    statuses["the reader goes away"] = _unread(folder)
    with held_loading(folder) as process:
        statuses["run: Ctrl-C"] = _interrupted(process, signal.SIGINT)
    with held_grading(folder) as process:
        statuses["grade: SIGTERM"] = _interrupted(process, signal.SIGTERM)
    for name, line in IN_THIS_PROCESS.items():
        statuses[name] = invoke(*shlex.split(line), cwd=folder, status=None).exit_code
    return statuses


def _status(folder, line: str) -> int:
    words, files = shlex.split(line), {"<": "/dev/null", ">": "/dev/null"}
    if words[-2:-1] in (["<"], [">"]):
        *words, direction, name = words
        files[direction] = folder / name
    with (
        open(files["<"]) as stdin,
        open(files[">"], "w") as stdout,
        running(*words, cwd=folder, stdin=stdin, stdout=stdout) as process,
    ):
        return _ending(process)


def _unread(folder) -> int:
    with running("generate", "--count", "1M", cwd=folder) as process:
        process.stdout.readline()
        process.stdout.close()
        return _ending(process)


def _interrupted(process: subprocess.Popen, number: signal.Signals) -> int:
    process.send_signal(number)
    return _ending(process)


def _ending(process: subprocess.Popen) -> int:
    """Wait for the status. A traceback ends in status 1 too, and must not pass for a refusal."""
    errors = process.stderr.read()
    assert "Traceback" not in errors, errors
    return process.wait()
