"""Checks one output for the `check` command, whether a person or a contest tool calls it."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import IO, NamedTuple

from fleetline.checking import checker_for
from fleetline.checking.checker import Checker
from fleetline.checking.findings import Finding, FindingTotals, Grade
from fleetline.checking.layout import Strictness
from fleetline.errors import FleetlineError, InputError, UsageError
from fleetline.formats.reader import Reader, chunks_of
from fleetline.model.rules import Rules
from pipeline.cli.protocols.checkers import CheckerCall
from pipeline.terminal.text import counted, plain, say

_REPORTED = 20  # findings in a tool's message


class CheckSettings(NamedTuple):
    """The settings by which an output is checked."""

    rules: Rules
    strict: Strictness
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


def check_plainly(arguments: Sequence[str], settings: CheckSettings, *, as_json: bool) -> int:
    """Print every finding and the grade. Return the exit status: 0 if the output is accepted, or else 1."""
    if len(arguments) != 2:
        raise UsageError("this protocol is called as: fleetline check INPUT OUTPUT")
    _require_one_stream(*arguments)
    findings = []
    with _checking(arguments[0], arguments[1], settings, titles=True) as (reader, checker):
        for finding in _tallied(checker, totals := FindingTotals()):
            if as_json:
                findings.append(finding._asdict())
            else:
                print(plain(finding))
    warnings = [f"{reader.name}:{warning}" for warning in reader.warnings]
    warnings += [f"{arguments[1]}: {warning}" for warning in checker.warnings]
    if as_json:
        grade = {"ok": totals.grade == Grade.AC, "verdict": totals.grade, "cases": checker.cases}
        counts = {"wrong_cases": totals.wrong, "unchecked_cases": totals.unchecked}
        print(json.dumps(grade | counts | {"findings": findings, "warnings": warnings}))
    else:
        for warning in warnings:
            say(warning)
        some = totals.unchecked if totals.grade == Grade.UNCHECKED else totals.wrong
        print(f"{totals.grade}: {f'{some:,} of ' if some else ''}{counted(checker.cases, 'case')}")
    return int(totals.grade != Grade.AC)


def check_for_tool(call: CheckerCall, settings: CheckSettings) -> int:
    """Check the call's key, if it has one, and then its output. Reply, and return the exit status."""
    _require_one_stream(call.puzzles, call.output, call.key)
    if call.key is not None:
        lenient = settings._replace(strict=Strictness.NONE)
        grade, lines = _summarise(call.puzzles, call.key, lenient, titles=True)
        if grade == Grade.WA:
            raise InputError(call.key, None, f"the key is wrong: {'; '.join(lines)}")
    strict = settings.strict
    if call.case_sensitive:
        strict |= Strictness.CASE
    if call.space_change_sensitive:
        strict |= Strictness.SPACE
    grade, lines = _summarise(call.puzzles, call.output, settings._replace(strict=strict), titles=False)
    if grade == Grade.UNCHECKED:
        raise FleetlineError("; ".join(lines))
    return call.reply(grade, lines)


def _require_one_stream(*paths: str | None) -> None:
    if paths.count("-") > 1:
        raise UsageError("only one of the files can be standard input")


@contextmanager
def _checking(
    puzzles: str, output: str, settings: CheckSettings, *, titles: bool
) -> Iterator[tuple[Reader, Checker]]:
    rules, strict, max_work = settings
    with opened(puzzles) as given, opened(output) as written:
        reader = Reader(chunks_of(given), "stdin" if puzzles == "-" else puzzles, rules)
        yield reader, checker_for(reader, chunks_of(written), rules, max_work, strict=strict, titles=titles)


def _tallied(findings: Iterable[Finding], totals: FindingTotals) -> Iterator[Finding]:
    """Yield the findings, adding each to `totals` on the way."""
    for finding in findings:
        totals.add(finding)
        yield finding


def _summarise(
    puzzles: str, output: str, settings: CheckSettings, *, titles: bool
) -> tuple[Grade, list[str]]:
    """Check an output, and return its grade and a message of a few lines, with the input's warnings last."""
    with _checking(puzzles, output, settings, titles=titles) as (reader, checker):
        findings = _tallied(checker, totals := FindingTotals())
        lines = [plain(finding) for finding in islice(findings, _REPORTED)]
        if more := sum(1 for _ in findings):
            lines.append(f"... and {more:,} more")
    warnings = [plain(f"{reader.name}:{warning}") for warning in reader.warnings]
    return totals.grade, (lines or [counted(checker.cases, "case")]) + warnings
