"""Prints a grading's results as text or JSON. Both stream from the store rather than load every finding."""

import json
import sys
from itertools import islice

from db.connection.database import Connection
from db.grading import scoreboard
from db.grading.scoreboard import FileGrade, Score
from fleetline.checking.findings import Grade
from pipeline.grading.grader import GradingResult
from pipeline.terminal.text import counted, plain

SHOWN_FILES, SHOWN_CASES = 20, 10

_NOT_GRADED = "not graded; repeat the command"


def print_json(connection: Connection, result: GradingResult) -> None:
    """Print one JSON object.

    It is written in pieces: `[:-1]` drops a closing brace so that a list can follow.
    """
    scores = [score.record() for score in result.scores]
    head = {"run": result.run, "ok": result.ok, "scoreboard": scores, "unchecked": result.unchecked}
    head["reused"] = result.reused
    write, comma = sys.stdout.write, ""
    write(json.dumps(head)[:-1] + ', "files": [')
    for score in result.scores:
        for file in scoreboard.grades_of(connection, score.id):
            fields = {
                "submission": score.submission,
                "file": file.name,
                "verdict": file.grade or Grade.UNCHECKED,
                "message": file.message if file.grade else _NOT_GRADED,
                "cpu_seconds": file.cpu_seconds,
                "peak_bytes": file.peak_bytes,
                "reused": bool(file.reused),
            }
            write(f'{comma}\n{json.dumps(fields)[:-1]}, "cases": [')
            for n, finding in enumerate(scoreboard.findings_of(connection, file)):
                write(", " * bool(n) + json.dumps(finding._asdict()))
            write("]}")
            comma = ","
    write("\n]}\n")


def print_text(connection: Connection, result: GradingResult, *, everything: bool) -> None:
    """Print each submission's faults and then the scoreboard.

    Without `everything`, long lists are cut short.
    """
    for score in result.scores:
        _print_faults(connection, score, everything)
    if any(score.files for score in result.scores):
        print_scoreboard(result.scores)
        print(
            f"Reused {result.reused:,} of {counted(sum(score.files for score in result.scores), 'verdict')}."
        )
        if result.unidentified:
            names = result.unidentified
            who = plain(names[0]) if len(names) == 1 else f"each of {len(names):,} programs"
            print(f"A new grading runs {who} again, unless --program-files names all that it reads.")


def _print_faults(connection: Connection, score: Score, everything: bool) -> None:
    noted = scoreboard.grades_of(connection, score.id, noted_only=True)
    shown = 0
    for shown, file in enumerate(islice(noted, None if everything else SHOWN_FILES), 1):
        if shown == 1:
            print(plain(score.submission))
        _print_grade(connection, file, None if everything else SHOWN_CASES)
    if more := sum(1 for _ in noted):
        print(f"  ... and {counted(more, 'more file')}; --all lists them")
    for hint, files in scoreboard.hints(connection, score.id).items():
        print(plain(f"  Likely cause in {counted(files, 'file')}: {hint}"))
    if shown:
        print()


def _print_grade(connection: Connection, file: FileGrade, limit: int | None) -> None:
    wrong, message = file.wrong_cases or 0, file.message or _NOT_GRADED
    summary = counted(wrong, "case") if wrong and file.names_case else message
    print(plain(f"  {file.grade or Grade.UNCHECKED} {file.name}: {summary}"))
    for finding in scoreboard.findings_of(connection, file, limit):
        print(plain(f"      {finding}"))
    if limit and wrong > limit:
        print(f"      ... and {counted(wrong - limit, 'more case')}; --all lists them")


def print_scoreboard(scores: list[Score]) -> None:
    from pipeline.terminal.tables import print_table

    headers = ["submission", "accepted", "other verdicts", "wrong cases", "most CPU", "most memory"]
    rows = []
    for score in scores:
        others = {**score.grades, "not graded": score.ungraded, Grade.AC: 0}
        rows.append(
            [
                score.submission,
                f"{score.accepted:,}/{score.files:,}",
                ", ".join(f"{count:,} {grade}" for grade, count in others.items() if count),
                score.wrong_cases,
                None if score.cpu_seconds is None else f"{score.cpu_seconds:.2f} s",
                None if score.peak_bytes is None else f"{score.peak_bytes / 2**20:.0f} MiB",
            ]
        )
    # The last two columns apply only to programs.
    width = len(headers) if any(score.kind == "program" for score in scores) else -2
    print_table(headers[:width], [row[:width] for row in rows])
