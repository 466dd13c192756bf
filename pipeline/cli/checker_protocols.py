"""The ways in which contest tools call a checker, and the statuses that they expect back."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import IO, NamedTuple

from fleetline.checking import checker_for
from fleetline.checking.checker import Checker
from fleetline.checking.findings import Finding, FindingTotals, Grade
from fleetline.errors import FleetlineError, InputError, UsageError
from fleetline.formats.reader import Reader, chunks_of
from fleetline.model.rules import Rules
from pipeline.terminal.text import counted, plain, say

ICPC_ACCEPTED, ICPC_REJECTED = 42, 43
_TESTLIB = {
    Grade.AC: (0, "ok"),
    Grade.WA: (1, "wrong answer"),
    Grade.PE: (2, "wrong output format"),
    Grade.UNCHECKED: (3, "FAIL"),
}
_ICPC_STRICT = {"case_sensitive", "space_change_sensitive"}
_REPORTED = 20  # findings in a judge's message


class CheckSettings(NamedTuple):
    """The settings by which an output is checked."""

    rules: Rules
    strict: bool
    max_work: int | None


@contextmanager
def opened(path: str) -> Iterator[IO[bytes]]:
    """Open a file to read its bytes, or standard input for `-`. Raise `UsageError` if it cannot be opened."""
    if path == "-":
        yield sys.stdin.buffer
        return
    try:
        file = open(path, "rb")  # noqa: SIM115 - only the opening is the user's fault
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    with file:
        yield file


@contextmanager
def _checking(puzzles: str, output: str, settings: CheckSettings, *, titles: bool) -> Iterator[Checker]:
    rules, strict, max_work = settings
    with opened(puzzles) as given, opened(output) as written:
        reader = Reader(chunks_of(given), "stdin" if puzzles == "-" else puzzles, rules)
        yield checker_for(reader, chunks_of(written), rules, max_work, strict=strict, titles=titles)
        for warning in reader.warnings:
            say(f"{reader.name}:{warning}")


def _tallied(findings: Iterable[Finding], totals: FindingTotals) -> Iterator[Finding]:
    """Yield the findings, adding each to `totals` on the way."""
    for finding in findings:
        totals.add(finding)
        yield finding


def _check_and_summarise(
    puzzles: str, output: str, settings: CheckSettings, *, titles: bool = False
) -> tuple[Grade, str]:
    """Check an output, and return its grade and a message of a few lines."""
    with _checking(puzzles, output, settings, titles=titles) as checker:
        findings = _tallied(checker, totals := FindingTotals())
        lines = [plain(finding) for finding in islice(findings, _REPORTED)]
        if more := sum(1 for _ in findings):
            lines.append(f"... and {more:,} more")
    return totals.grade, "\n".join(lines) or counted(checker.cases, "case")


def _require_arguments(arguments: Sequence[str], least: int, most: int | None, form: str) -> None:
    if not least <= len(arguments) <= (most or len(arguments)):
        raise UsageError(f"this protocol is called as: fleetline check {form}")


def _plain(arguments: Sequence[str], settings: CheckSettings) -> int:
    """Print every finding and the grade. Return the exit status: 0 if the output is accepted, or else 1."""
    _require_arguments(arguments, 2, 2, "INPUT OUTPUT")
    if set(arguments) == {"-"}:
        raise UsageError("only one of INPUT and OUTPUT can be standard input")
    with _checking(arguments[0], arguments[1], settings, titles=True) as checker:
        for finding in _tallied(checker, totals := FindingTotals()):
            print(plain(finding))
    for warning in checker.warnings:
        say(f"{arguments[1]}: {warning}")
    some = totals.unchecked if totals.grade == Grade.UNCHECKED else totals.wrong
    print(f"{totals.grade}: {f'{some:,} of ' if some else ''}{counted(checker.cases, 'case')}")
    return int(totals.grade != Grade.AC)


def _icpc(arguments: Sequence[str], settings: CheckSettings) -> int:
    """Check standard input as an ICPC output validator does, and return the exit status.

    The key (ANSWER) is not read. Tools test a key by passing it as an output, and it is then checked like
    one.
    """
    _require_arguments(arguments, 3, None, "INPUT ANSWER FEEDBACK_DIR [ARGUMENT]... < OUTPUT")
    strict = settings.strict or not _ICPC_STRICT.isdisjoint(arguments[3:])
    grade, message = _check_and_summarise(arguments[0], "-", settings._replace(strict=strict))
    with open(os.path.join(arguments[2], "judgemessage.txt"), "w", encoding="utf-8") as feedback:
        print(message, file=feedback)
    if grade == Grade.UNCHECKED:
        raise FleetlineError(message.partition("\n")[0])
    return ICPC_ACCEPTED if grade == Grade.AC else ICPC_REJECTED


def _testlib(arguments: Sequence[str], settings: CheckSettings) -> int:
    """Check the key and then the output, as a testlib checker does, and return the exit status."""
    try:
        _require_arguments(arguments, 3, 4, "INPUT OUTPUT ANSWER [REPORT]")
        puzzles, output, key = arguments[:3]
        grade, message = _check_and_summarise(puzzles, key, settings._replace(strict=False), titles=True)
        if grade == Grade.WA:
            raise InputError(key, None, f"the key is wrong: {message}")
        grade, message = _check_and_summarise(puzzles, output, settings)
    except FleetlineError as error:
        # Fleetline's usual exit statuses 1 and 2 would blame the contestant: to testlib they are WA and PE.
        grade, message = Grade.UNCHECKED, str(error)
    status, word = _TESTLIB[grade]
    print(word, message, file=sys.stderr)
    if len(arguments) == 4:
        with open(arguments[3], "w", encoding="utf-8") as report:
            print(message, file=report)
    return status


PROTOCOLS: dict[str, Callable[[Sequence[str], CheckSettings], int]] = {
    "plain": _plain,
    "icpc": _icpc,
    "testlib": _testlib,
}


def protocol_of(arguments: Sequence[str]) -> str:
    """Guess the protocol from the arguments. Plain has two, and only ICPC's third argument is a folder."""
    return "plain" if len(arguments) < 3 else "icpc" if os.path.isdir(arguments[2]) else "testlib"
