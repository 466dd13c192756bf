"""The job "grade": judge some files of one submission."""

import marshal
import socket
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing

from db.connection.database import Connection, Database
from db.grading import judgements
from db.grading.judgements import FindingRow, Judgement
from db.grading.submissions import JOB
from db.ledger import tasks
from db.ledger.tasks import NewTask, Task
from fleetline import interrupts
from workers.jobs import Store
from workers.judge.judge import PAGE, Judge, unchecked
from workers.judge.runner import Launcher
from workers.judge.terms import Item, Terms

_SECONDS = 0.5  # then a task stores what it has, which is all that a kill can cost
_FILES = 1000  # to a task, at most
_SPREAD = 16  # ways to cut a slow list at once; each task hands on what it does not manage
_HELD = 5000  # wrong cases in memory


def tasks_for(terms: Terms, items: list[Item], pace: int) -> Iterator[NewTask]:
    """`pace` is how many files a task is expected to manage. It has a page of cases at most, or one file."""
    most = min(max(pace, -(-len(items) // _SPREAD)), _FILES)
    groups: list[list[Item]] = []
    cases = 0
    for item in items:
        if not groups or len(groups[-1]) >= most or cases + item.cases > PAGE:
            groups.append([])
            cases = 0
        groups[-1].append(item)
        cases += item.cases
    for group in groups:
        yield NewTask(JOB, range(len(group)), terms.encoded(), group, "exec" if terms.trial else "solve")


def items_of(task: Task) -> list[Item]:
    return [Item(*fields) for fields in task.payload]


class _Findings:
    """Wrong cases wait here for the task's one transaction. A file may have millions."""

    def __init__(self) -> None:
        self._held: list[FindingRow] = []
        self._spool = tempfile.SpooledTemporaryFile(1 << 20)  # noqa: SIM115 - `pages` closes it
        self._sizes: list[int] = []

    def add(self, finding: FindingRow) -> None:
        self._held.append(finding)
        if len(self._held) == _HELD:
            self._sizes.append(self._spool.write(marshal.dumps(self._held)))
            self._held = []

    def pages(self) -> Iterator[list[FindingRow]]:
        with self._spool as spool:
            spool.seek(0)
            yield from (marshal.loads(spool.read(size)) for size in self._sizes)
        yield self._held


def perform(database: Database, task: Task) -> Store:
    terms, items = Terms.decoded(task.limits), items_of(task)
    made, findings, done = list[Judgement](), _Findings(), 0
    if not (difference := _difference(terms)):
        with database.read() as connection:
            known = judgements.judged(connection, [item.identity for item in items])
        deadline = time.monotonic() + _SECONDS
        with closing(Launcher()) as launcher:
            judge = Judge(database, terms, items, launcher)
            while done < len(items) and (not made or time.monotonic() < deadline):
                interrupts.check()
                if items[done].identity not in known:
                    made.append(judge.judge(items[done], findings.add))
                done += 1
    # Asked again, for a program that was edited meanwhile has earned none of these verdicts.
    if difference := difference or _difference(terms):
        made, findings, done = [unchecked(item, difference) for item in items], _Findings(), len(items)

    def store(connection: Connection) -> None:
        judgements.store(connection, made, findings.pages())
        if rest := items[done:]:
            # Halves spread quickly enough. Finer cuts leave slivers, which each pay for a task.
            pace = max(-(-len(rest) // 2), 4 * (done - 1))
            tasks.add(connection, task.run_id, list(tasks_for(terms, rest, pace)))
            tasks.shorten(connection, task, done)

    return store


def _difference(terms: Terms) -> str:
    cause = terms.trial.program.difference() if terms.trial else ""
    return cause and f"the program is not on the worker {socket.gethostname()}: {cause}"
