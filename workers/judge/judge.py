"""Judges one file: a saved output, or a run of a program."""

import signal
from collections.abc import Callable, Iterable, Iterator

from db.connection.database import Database, storable
from db.grading import blobs
from db.grading.judgements import FindingRow, Judgement, true_answers
from fleetline import interrupts
from fleetline.checking.checker import Checker
from fleetline.checking.findings import FindingTotals, Grade, is_wrong_case
from fleetline.formats.headers import HeaderOrder, reheaded
from fleetline.kinds import KINDS
from fleetline.model.row import Row
from workers.judge.runner import Ending, Launcher, LaunchError, Limits
from workers.judge.terms import Item, Terms, Trial

PAGE = 10_000  # true answers held at once

Record = Callable[[FindingRow], None]


class Judge:
    """Serves one task. It fetches what the task's small files need in a few queries."""

    def __init__(self, database: Database, terms: Terms, items: list[Item], launcher: Launcher) -> None:
        self._database, self._terms, self._launcher = database, terms, launcher
        with database.read() as connection:
            small = [item.span for item in items if item.cases <= PAGE]
            self._answers = {row.id: row for row in true_answers(connection, small)}
            self._blobs = blobs.small_ones(connection, {item.blob for item in items if item.blob})

    def judge(self, item: Item, record: Record) -> Judgement:
        """`record` is given each wrong case."""
        try:
            if self._terms.trial is None:
                return self._check(item, self._blob(item), record, titles=True)
            return self._try(item, self._terms.trial, record)
        except (LaunchError, blobs.Gone) as error:
            return unchecked(item, str(error))

    def _blob(self, item: Item) -> Iterator[bytes]:
        assert item.blob
        return blobs.chunks(self._database, item.blob, self._blobs)

    def _truths(self, item: Item) -> Iterator[Row]:
        for start in item.span[::PAGE]:
            span = range(start, min(start + PAGE, item.span.stop))
            if item.cases <= PAGE:
                found = self._answers
            else:
                interrupts.check()
                with self._database.read() as connection:
                    found = {row.id: row for row in true_answers(connection, [span])}
            yield from map(found.__getitem__, span)

    def _check(self, item: Item, output: Iterable[bytes], record: Record, *, titles: bool) -> Judgement:
        terms, totals = self._terms, FindingTotals()
        checker = Checker(
            KINDS[item.kind], terms.rules, self._truths(item), output, strict=terms.strict, titles=titles
        )
        for finding in checker:
            totals.add(finding)
            if finding.case and is_wrong_case(finding):
                record((item.identity, finding.case, finding.verdict.value, storable(finding.message)))
        message = storable(str(totals.worst) if totals.worst else "; ".join(checker.warnings))
        if totals.unchecked:
            message = f"{totals.unchecked:,} of {item.cases:,} unchecked; {message}"
        return Judgement(item.identity, totals.grade.value, message, totals.wrong, not totals.unchecked)

    def _try(self, item: Item, trial: Trial, record: Record) -> Judgement:
        judgement = self._run(item, trial, record)
        if judgement.verdict in (Grade.AC, Grade.PE, Grade.UNCHECKED):
            return judgement
        # A program that is merely slow should not cost its whole limit a second time.
        seconds = trial.limits.seconds / (4 if judgement.verdict == Grade.TLE else 1)
        for order in item.other_orders:
            other = Trial(trial.program, trial.limits._replace(seconds=seconds), order)
            try:
                again = self._run(item, other, lambda finding: None)
            except LaunchError:
                break
            if again.verdict in (Grade.AC, Grade.PE) or 0 < 4 * again.wrong < judgement.wrong:
                return judgement._replace(
                    message=f"{judgement.message}; {_advice(order)}", better_order=order
                )
        return judgement

    def _run(self, item: Item, trial: Trial, record: Record) -> Judgement:
        order = trial.order if KINDS[item.kind].syntax.has_header_order else None
        given = reheaded(self._truths(item), order) if order else self._blob(item)
        ending = self._launcher.run(trial.program.argv, given, trial.limits)
        if failure := _failure(ending, trial.limits):
            judgement = Judgement(item.identity, failure[0].value, storable(failure[1]))
        else:
            judgement = self._check(item, self._launcher.output(), record, titles=False)
        return judgement._replace(cpu_seconds=round(ending.cpu, 6), peak_bytes=ending.peak)


def unchecked(item: Item, cause: str) -> Judgement:
    return Judgement(item.identity, Grade.UNCHECKED.value, storable(cause), final=False)


def _advice(order: HeaderOrder) -> str:
    return f"the header order is the likely cause: it does better with --header-order {order}"


def _failure(ending: Ending, limits: Limits) -> tuple[Grade, str] | None:
    match ending.breach:
        case "cpu":
            return Grade.TLE, f"used more than {limits.seconds:g} s of CPU time"
        case "wall":
            return Grade.TLE, f"was still waiting after {limits.wall_seconds:g} s"
        case "memory":
            return Grade.MLE, f"used more than {limits.memory / 2**20:g} MiB of memory"
        case "output":
            return Grade.OLE, f"wrote more than {limits.output / 2**20:g} MiB"
    if not (status := ending.status):
        return None
    how = (
        f"exited with status {status}"
        if status > 0
        else f"was ended by signal {-status} ({signal.strsignal(-status)})"
    )
    last = ending.stderr.decode(errors="replace").strip().rpartition("\n")[2][-200:]
    return Grade.RTE, f"{how}: {last!r}" if last else how
