"""A grading's results on standard output, as text or as JSON. Both stream."""

import json
import sys
from itertools import islice

from db.connection.database import Connection
from db.grading import scoreboard
from db.grading.scoreboard import FileGrade, Score
from fleetline.checking.findings import Grade
from pipeline.grading.grader import Grading
from pipeline.terminal.text import counted, plain

SHOWN_FILES, SHOWN_CASES = 20, 10

_NOT_GRADED = "not graded; repeat the command"


def print_json(connection: Connection, grading: Grading) -> None:
    scores = [
        {name: value for name, value in score._asdict().items() if name != "id"} for score in grading.scores
    ]
    head = {"run": grading.run, "ok": grading.ok, "scoreboard": scores, "unchecked": grading.unchecked}
    write, comma = sys.stdout.write, ""
    write(json.dumps(head)[:-1] + ', "files": [')
    for score in grading.scores:
        for grade in scoreboard.grades_of(connection, score.id):
            fields = {
                "submission": score.submission,
                "file": grade.file,
                "verdict": grade.verdict or Grade.UNCHECKED,
                "message": grade.message if grade.verdict else _NOT_GRADED,
                "cpu_seconds": grade.cpu_seconds,
                "peak_bytes": grade.peak_bytes,
            }
            write(f'{comma}\n{json.dumps(fields)[:-1]}, "cases": [')
            for n, finding in enumerate(scoreboard.findings_of(connection, grade)):
                write(", " * bool(n) + json.dumps(finding._asdict()))
            write("]}")
            comma = ","
    write("\n]}\n")


def print_text(connection: Connection, grading: Grading, *, everything: bool) -> None:
    for score in grading.scores:
        _print_faults(connection, score, everything)
    if any(score.files for score in grading.scores):
        print_scoreboard(grading.scores)


def _print_faults(connection: Connection, score: Score, everything: bool) -> None:
    noted = scoreboard.grades_of(connection, score.id, noted_only=True)
    shown = 0
    for shown, grade in enumerate(islice(noted, None if everything else SHOWN_FILES), 1):
        if shown == 1:
            print(plain(score.submission))
        _print_grade(connection, grade, None if everything else SHOWN_CASES)
    if more := sum(1 for _ in noted):
        print(f"  ... and {counted(more, 'more file')}; --all lists them")
    for order, files in scoreboard.better_orders(connection, score.id).items():
        print(
            f"  The header order is the likely cause in {counted(files, 'file')}: the program seems to read"
            f" '{order.replace('-', ' ')}'. To feed it that, add --header-order {order}"
        )
    if shown:
        print()


def _print_grade(connection: Connection, grade: FileGrade, limit: int | None) -> None:
    wrong, message = grade.wrong_cases or 0, grade.message or _NOT_GRADED
    summary = counted(wrong, "case") if wrong and message.startswith("case ") else message
    print(plain(f"  {grade.verdict or Grade.UNCHECKED} {grade.file}: {summary}"))
    for finding in scoreboard.findings_of(connection, grade, limit):
        print(plain(f"      {finding}"))
    if limit and wrong > limit:
        print(f"      ... and {counted(wrong - limit, 'more case')}; --all lists them")


def print_scoreboard(scores: list[Score]) -> None:
    from pipeline.terminal.tables import print_table

    headers = ["submission", "accepted", "other verdicts", "wrong cases", "most CPU", "most memory"]
    rows = []
    for score in scores:
        others = {**score.verdicts, "not graded": score.ungraded, Grade.AC: 0}
        rows.append(
            [
                score.submission,
                f"{score.accepted:,}/{score.files:,}",
                ", ".join(f"{count:,} {verdict}" for verdict, count in others.items() if count),
                score.wrong_cases,
                None if score.cpu_seconds is None else f"{score.cpu_seconds:.2f} s",
                None if score.peak_bytes is None else f"{score.peak_bytes / 2**20:.0f} MiB",
            ]
        )
    width = len(headers) if any(score.kind == "program" for score in scores) else -2
    print_table(headers[:width], [row[:width] for row in rows])
