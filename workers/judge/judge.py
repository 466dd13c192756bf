"""Grades one output, or one run of a program, against the true answers.

To try a program on puzzles that are in memory:

    terms = Terms(trial=Trial(find_program("./solver"), limits))
    with closing(Judge(terms)) as judge:
        judgement = judge.run_program(JudgeInput.of(puzzles, terms), wrong_cases.append)
"""

import signal
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from fleetline.checking.checker import Checker
from fleetline.checking.findings import Finding, FindingTotals, Grade, is_wrong_case
from fleetline.formats.headers import HeaderOrder, other_orders, reheaded
from fleetline.formats.reader import Reader
from fleetline.formats.writer import format_input
from fleetline.kernel import MAX_WORK
from fleetline.kinds import Kind, kind_of
from fleetline.model.puzzles import Puzzle
from fleetline.model.row import Row
from fleetline.search.solver import solve_all
from workers.judge.runner import Ending, ProgramLimits, RunError, Runner
from workers.judge.terms import Terms, Trial

OnWrongCase = Callable[[Finding], None]


class JudgeInput(NamedTuple):
    """An input file with its true answers.

    `text` and `truths` are functions that stream them, since they may be too large to hold in memory.
    """

    kind: Kind
    cases: int
    text: Callable[[], Iterable[bytes]]
    truths: Callable[[], Iterable[Row]]
    # The header orders that would change what a program reads. A program that fails is rerun with these.
    other_orders: Sequence[HeaderOrder] = ()

    @staticmethod
    def of(puzzles: Sequence[Puzzle], terms: Terms, max_work: int | None = MAX_WORK) -> "JudgeInput":
        """Return an input made of these puzzles, which must be of one kind. Solve them in this process."""
        text = format_input(puzzles).encode()
        reader = Reader([text], "<puzzles>", terms.rules)
        truths = list(solve_all(reader, terms.rules, max_work))
        others = other_orders(terms.trial and terms.trial.order, reader.cols_first, reader.rows_first)
        return JudgeInput(kind_of(puzzles[0]), len(truths), lambda: [text], lambda: truths, others)


class Judgement(NamedTuple):
    """The grade of one output or run, with the reason."""

    grade: Grade
    message: str
    wrong: int = 0  # the number of wrong cases
    final: bool = True  # False if anything went unchecked, so that it must not be reused
    cpu_seconds: float | None = None
    peak_bytes: int | None = None
    better_order: HeaderOrder | None = None  # with which the program does much better
    names_case: bool = False  # whether `message` is that of one of the wrong cases

    @staticmethod
    def unchecked(cause: str) -> "Judgement":
        return Judgement(Grade.UNCHECKED, cause, final=False)


class Judge:
    """Judges any number of files on the same terms. Close it, to end the process that runs programs."""

    def __init__(self, terms: Terms) -> None:
        self._terms, self._runner = terms, Runner()

    def close(self) -> None:
        self._runner.close()

    def check_output(self, given: JudgeInput, output: Iterable[bytes], on_wrong: OnWrongCase) -> Judgement:
        """Judge a key or a saved output, which may have a title above its answers."""
        return self._check(given, output, on_wrong, titles=True)

    def run_program(self, given: JudgeInput, on_wrong: OnWrongCase) -> Judgement:
        """Run the terms' program on an input, and judge it."""
        trial = self._terms.trial
        assert trial, "these terms have no program"
        try:
            judgement = self._run(given, trial, on_wrong)
        except RunError as error:
            return Judgement.unchecked(str(error))
        if judgement.grade in (Grade.AC, Grade.PE, Grade.UNCHECKED):
            return judgement
        if order := self._better_order(given, trial, judgement):
            advice = f"the header order is the likely cause: it does better with --header-order {order}"
            return judgement._replace(message=f"{judgement.message}; {advice}", better_order=order)
        return judgement

    def _better_order(self, given: JudgeInput, trial: Trial, failed: Judgement) -> HeaderOrder | None:
        """Return a header order with which a failing program passes, or gets far fewer cases wrong."""
        # A program that is merely slow should not cost its whole limit a second time.
        limits = trial.limits._replace(seconds=trial.limits.seconds / (4 if failed.grade == Grade.TLE else 1))
        for order in given.other_orders:
            try:
                again = self._run(given, Trial(trial.program, limits, order), lambda finding: None)
            except RunError:
                break
            if again.grade in (Grade.AC, Grade.PE) or 0 < 4 * again.wrong < failed.wrong:
                return order
        return None

    def _run(self, given: JudgeInput, trial: Trial, on_wrong: OnWrongCase) -> Judgement:
        order = trial.order_for(given.kind)
        text = reheaded(given.truths(), order) if order else given.text()
        ending = self._runner.run(trial.program.argv, text, trial.limits)
        if failure := _failure(ending, trial.limits):
            judgement = Judgement(*failure)
        else:
            judgement = self._check(given, self._runner.output(), on_wrong, titles=False)
        return judgement._replace(cpu_seconds=round(ending.cpu, 6), peak_bytes=ending.peak)

    def _check(
        self, given: JudgeInput, output: Iterable[bytes], on_wrong: OnWrongCase, *, titles: bool
    ) -> Judgement:
        terms, totals = self._terms, FindingTotals()
        checker = Checker(given.kind, terms.rules, given.truths(), output, strict=terms.strict, titles=titles)
        for finding in checker:
            totals.add(finding)
            if is_wrong_case(finding):
                on_wrong(finding)
        message = str(totals.worst) if totals.worst else "; ".join(checker.warnings)
        if totals.unchecked:
            message = f"{totals.unchecked:,} of {given.cases:,} unchecked; {message}"
            return Judgement(totals.grade, message, totals.wrong, final=False)
        names_case = bool(totals.worst and is_wrong_case(totals.worst))
        return Judgement(totals.grade, message, totals.wrong, names_case=names_case)


def _failure(ending: Ending, limits: ProgramLimits) -> tuple[Grade, str] | None:
    """Return the grade and message of a program that broke a limit or crashed."""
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
