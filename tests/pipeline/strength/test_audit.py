import json
import shutil
import subprocess
from contextlib import closing

import pytest

from fleetline import Board, Jigsaw, check, format_input, generate, read
from fleetline.kinds import KINDS
from fleetline.strength.catalogue import CATALOGUES, known_puzzles
from tests.support.cli import fleetline, shared_corpora
from tests.support.grading import graded
from workers.judge.command import find_program
from workers.judge.judge import Judge, JudgeInput, ignore
from workers.judge.runner import ProgramLimits
from workers.judge.terms import Terms, Trial

PLANTED = {
    "ships": "orientation mirroring bottom-edge sixteen fleets-for-patterns pattern-limit fleet-limit"
    " one-pass first-shots few-left",
    "jigsaw": "turning gaps unused-pieces no-backtracking old-board",
}


def audited(*arguments, cwd, status):
    kinds = json.loads(fleetline("audit", *arguments, "--json", cwd=cwd, status=status).stdout)["kinds"]
    return {each["kind"]: each for each in kinds}


def write_known(path, kind):
    """The known puzzles, without the slow boards at their end."""
    path.write_text(
        format_input(KINDS[kind].from_text(row.puzzle) for row in known_puzzles(KINDS[kind])[:-3])
    )
    return path


def wrong_cases(command, path):
    with path.open() as given:
        output = subprocess.run(command.split(), stdin=given, capture_output=True, timeout=100).stdout
    path.with_suffix(".out").write_bytes(output)
    return {finding.case for finding in check(path, path.with_suffix(".out"))}


def judged(command, puzzles):
    """Judge a program in this process, which works out the exam's answers only once."""
    terms = Terms(trial=Trial(find_program(command), ProgramLimits(60, 256 << 20, 1 << 20)))
    with closing(Judge(terms)) as judge:
        return judge.run_program(JudgeInput.of(puzzles, terms), ignore)


def test_the_contests_data_is_weak(tmp_path):
    kinds = audited(shared_corpora() / "public", cwd=tmp_path, status=1)
    assert {"fleet-limit", "pattern-limit", "sixteen", "slow-by-hits"} <= set(kinds["ships"]["missed"])
    assert {"turning", "equal-pieces", "unused-pieces"} <= set(kinds["jigsaw"]["missed"])
    assert "no-touching" not in kinds["ships"]["missed"] and "area-only" not in kinds["jigsaw"]["missed"]


@pytest.mark.parametrize("kind", PLANTED)
def test_a_real_program_with_a_mistake_fails_a_case_that_the_audit_names(kind, planted, tmp_path):
    path = write_known(tmp_path / "1.in", kind)
    mistakes = {
        m["name"]: m for m in audited(path, "--without", "slow-*", cwd=tmp_path, status=0)[kind]["mistakes"]
    }
    assert not wrong_cases(planted[kind], path)
    for name in PLANTED[kind].split():
        assert wrong_cases(f"{planted[kind]} {name}", path) & {
            form["case"] for form in mistakes[name]["forms"]
        }, name


def test_a_real_program_passes_tests_that_miss_its_mistake(planted, tmp_path):
    path = tmp_path / "1.in"
    path.write_text(format_input(generate("endgame", 40, size="9x9")))
    mistakes = audited(path, cwd=tmp_path, status=1)["ships"]["mistakes"]
    missed = {m["name"] for m in mistakes if not m["case"]} & set(PLANTED["ships"].split())
    assert missed and not any(wrong_cases(f"{planted['ships']} {name}", path) for name in missed)


def test_disputed_points_are_listed_apart_and_count_only_on_request(tmp_path):
    write_known(tmp_path / "1.in", "jigsaw")
    text = fleetline("audit", "1.in", cwd=tmp_path).stdout
    assert "Missed" not in text and "Disputed, and not counted without --disputed:\n  empty-border" in text
    assert audited("1.in", "--disputed", cwd=tmp_path, status=1)["jigsaw"]["missed"] == ["empty-border"]


def test_a_leftover_is_caught_only_within_one_file(tmp_path):
    whole = Jigsaw([["1111"] * 4])
    for name, count in ("a.in", 1), ("b.in", 1), ("both.in", 2):
        (tmp_path / name).write_text(format_input([whole] * count))
    assert "old-board" in audited("a.in", "b.in", cwd=tmp_path, status=1)["jigsaw"]["missed"]
    text = fleetline("audit", "a.in", "both.in", cwd=tmp_path, status=1).stdout
    assert "it does not clear the board after a solution: both.in, case 2" in text


def test_tests_that_cannot_be_read_get_no_verdict(tmp_path):
    (tmp_path / "1.in").write_text(format_input([Board(["..."])]))
    (tmp_path / "2.in").write_text("2 2\n..\n.?\n0 0\n")
    done = fleetline("audit", ".", cwd=tmp_path, status=1)
    assert not done.stdout and "2.in:3:" in done.stderr
    assert (
        "no mistake has this name"
        in fleetline("audit", "1.in", "--without", "x", cwd=tmp_path, status=2).stderr
    )


@pytest.mark.parametrize("kind", PLANTED)
def test_grading_names_each_planted_mistake_from_one_wrong_case_and_guesses_no_other(kind, planted, tmp_path):
    sentences = {m.name: m.sentence for m in CATALOGUES[KINDS[kind]].mistakes}
    path = write_known(tmp_path / "all.in", kind)
    puzzles, names = (
        list(read(path)),
        [*PLANTED[kind].replace("old-board", "").split(), "odd" if kind == "ships" else "rare"],
    )
    for name in names:
        last = min(wrong_cases(command := f"{planted[kind]} {name}", path), default=0)
        if last:
            message = judged(command, puzzles[max(last - 2, 0) : last]).message
            assert message.partition("; likely cause: ")[2] == sentences.get(name, ""), name
        assert last or name not in sentences


def test_the_report_and_the_feedback_give_the_likely_cause_even_beside_a_disputed_one(planted, tmp_path):
    (tmp_path / "1.in").write_text(format_input(generate("packed", 60, yes=1)))
    (tmp_path / "2.in").write_text(format_input(generate("corrupted", 3, reason="impossible", size="7x7")))
    programs = [
        word
        for name in ("fleets-for-patterns", "no-fleet")
        for word in ("--exec", f"{planted['ships']} {name}")
    ]
    text = fleetline("grade", "1.in", "2.in", *programs, "--feedback", "notes", cwd=tmp_path, status=1).stdout
    notes = "".join(path.read_text() for path in tmp_path.glob("notes/*/feedback.txt"))
    for cause in "it counts fleets, not patterns", "it says yes when no fleet fits":
        assert f"Likely cause in 1 file: {cause}" in text and notes.count(cause) == 1


def test_a_wrong_format_is_not_taken_for_a_mistake_of_the_catalogue(planted, tmp_path):
    (tmp_path / "1.in").write_text(format_input(list(read(write_known(tmp_path / "1.in", "ships")))[:30]))
    command = f"sh -c '{planted['ships']} | {shutil.which('sed')} s/yes./yes/'"
    assert "likely" not in graded("1.in", "--exec", command, cwd=tmp_path)["files"][0]["message"]
