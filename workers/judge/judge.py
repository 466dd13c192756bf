"""Grades one output, or one run of a program, against the true answers.

To try a program on puzzles that are in memory:

    terms = Terms(trial=Trial(find_program("./solver"), limits))
    with closing(Judge(terms)) as judge:
        judgement = judge.run_program(JudgeInput.of(puzzles, terms), wrong_cases.append)
"""

import signal
import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from fleetline.checking.checker import Checker
from fleetline.checking.findings import Finding, FindingTotals, Grade, is_wrong_case
from fleetline.errors import InputError
from fleetline.formats.headers import HeaderOrder, other_orders
from fleetline.formats.reader import Reader
from fleetline.formats.validator import validate
from fleetline.formats.writer import exact_input, format_input
from fleetline.kernel import MAX_WORK
from fleetline.kinds import Kind, kind_of
from fleetline.model.puzzles import Puzzle
from fleetline.model.row import Row
from fleetline.search.solver import solve_all
from workers.judge import crashes, hints
from workers.judge.hints import Hint, Observed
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

    def bytes_for(self, trial: Trial) -> Iterable[bytes]:
        """Return what a program is given: the file's own bytes, or the judge's exact format."""
        if not trial.rewrites(self.kind):
            return self.text()
        own_order = "rows-cols" if list(self.other_orders) == ["cols-rows"] else "cols-rows"
        return exact_input(self.kind, self.truths(), rows_first=(trial.order or own_order) == "rows-cols")


class Judgement(NamedTuple):
    """The grade of one output or run, with the reason."""

    grade: Grade
    message: str
    wrong: int = 0  # the number of wrong cases
    final: bool = True  # False if anything went unchecked, so that it must not be reused
    cpu_seconds: float | None = None
    peak_bytes: int | None = None
    hint: str | None = None  # the likely cause of a failure; see `hints`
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
            ending = self._run_fairly(given, trial)
        except RunError as error:
            return Judgement.unchecked(str(error))
        judgement = self._grade(given, trial, ending, on_wrong)
        if judgement.grade in (Grade.AC, Grade.PE, Grade.UNCHECKED):
            return judgement
        if not (hint := self._find_hint(given, trial, ending, judgement)):
            return judgement
        message = f"{judgement.message}; likely cause: {hint.cause}" + (hint.detail and f" ({hint.detail})")
        return judgement._replace(message=message, hint=hint.cause)

    def _run_fairly(self, given: JudgeInput, trial: Trial) -> Ending:
        """Run the program, and once more if the machine's load may have made it fail."""
        ending = self._run(given, trial, patient=True)
        # Linux kills a process when the machine runs out of memory, and a wait may be for a busy server.
        killed = ending.status == -signal.SIGKILL and not ending.breach
        if killed or ending.breach == "wall":
            ending = self._run(given, trial, patient=True, alone=killed)
        return self._run(given, trial, alone=True) if ending.may_pass_alone else ending

    def _run(self, given: JudgeInput, trial: Trial, *, patient: bool = False, alone: bool = False) -> Ending:
        stdin = given.bytes_for(trial)
        return self._runner.run(
            trial.program.argv, stdin, trial.limits, trial.names, patient=patient, alone=alone
        )

    def _grade(self, given: JudgeInput, trial: Trial, ending: Ending, on_wrong: OnWrongCase) -> Judgement:
        """Judge the run that has just ended."""
        if failure := _failure(ending, trial.limits):
            judgement = Judgement(*failure)
        else:
            judgement = self._check(given, self._runner.output(), on_wrong, titles=False)
            # Java exits with 0 after an error in any thread but the first.
            if judgement.grade == Grade.WA and (error := crashes.named_error(ending.stderr)):
                grade = Grade.MLE if crashes.heap_was_full(error) else Grade.WA
                message = f"{judgement.message}; it reported {error!r}"
                judgement = judgement._replace(grade=grade, message=message, names_case=False)
        return judgement._replace(cpu_seconds=round(ending.cpu, 6), peak_bytes=ending.peak)

    def _find_hint(
        self, given: JudgeInput, trial: Trial, ending: Ending, judgement: Judgement
    ) -> Hint | None:
        """Return the likely cause of the failure of the run that has just ended, if one can be found."""

        def observed(trial: Trial, ending: Ending, judgement: Judgement) -> Observed:
            made = [name for name in self._runner.files_left() if name not in trial.names]
            return Observed(judgement.grade, judgement.wrong, ending, not any(self._runner.output()), made)

        def rerun(other: Trial) -> Observed:
            again = self._run(given, other)
            return observed(other, again, self._grade(given, other, again, lambda finding: None))

        failed = observed(trial, ending, judgement)
        fault = "" if trial.rewrites(given.kind) else self._fault_of_format(given, trial)
        try:
            return (
                hints.own_files(trial, failed, rerun)
                or hints.unclean_input(trial, failed, rerun, fault)
                or hints.header_order(trial, failed, rerun, given.other_orders)
            )
        except RunError:
            return None

    def _fault_of_format(self, given: JudgeInput, trial: Trial) -> str:
        """Return where an input first departs from the judge's exact format, or "" if it never does."""
        # Most inputs are exact, and comparing their bytes is several times quicker than validating them.
        if _checksum(given.text()) == _checksum(given.bytes_for(trial._replace(clean=True))):
            return ""
        try:
            validate(given.text(), "input", self._terms.rules, strict=True)
        except InputError as error:
            return f"line {error.line}: {error.cause}"
        return ""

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


def _checksum(chunks: Iterable[bytes]) -> int:
    return reduce(lambda total, chunk: zlib.crc32(chunk, total), chunks, 0)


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
    if crashes.heap_was_full(error := crashes.named_error(ending.stderr)):
        return Grade.MLE, f"ran out of memory under the limit of {limits.memory / 2**20:g} MiB: {error!r}"
    error = error or crashes.last_line(ending.stderr)
    return Grade.RTE, f"{how}: {error!r}" if error else how
