"""Status 0 means that every file of puzzles was graded, and every key audited."""

import pipeline
from fleetline.formats.contents import Content
from pipeline.sources import fingerprint, fingerprints
from pipeline.sources.skips import Skip
from tests.support.archives import JIGSAW, JIGSAW_KEY, SHIPS, SHIPS_KEY, make_folder, zip_of
from tests.support.cli import fleetline, wait_until
from tests.support.grading import graded, script, verdicts

ONE = b"1 1\n.\n0 0\n"


def test_a_program_is_graded_on_a_file_with_an_unknown_name(tmp_path):
    make_folder(tmp_path / "tests", {"1.in": ONE, "p.in.1a": SHIPS})
    program = script(tmp_path / "no.sh", r"printf 'Game #1\nno.\n'")
    assert verdicts(graded("tests", "--exec", program, cwd=tmp_path)) == {"1.in": "AC", "p.in.1a": "WA"}


def test_an_audit_grades_keys_of_any_name_and_lists_those_it_cannot_place(tmp_path):
    files = {
        "a.in": SHIPS,
        "a.sol": SHIPS_KEY,
        "c.01": JIGSAW,
        "c.01a": JIGSAW_KEY,
        "e.in": SHIPS,
        "e.sol": b"",
    }
    files |= {"f.in": SHIPS, "f.one": SHIPS_KEY, "f.two": SHIPS_KEY, "g9.sol": SHIPS_KEY}
    report = graded(make_folder(tmp_path / "tests", files), cwd=tmp_path)
    assert verdicts(report) == {"a.in": "AC", "c.01": "AC", "e.in": "WA", "f.in": "MISSING"}
    assert report["unchecked"] == [
        "g9.sol: a key without an input",
        "f.in: its key could be f.one or f.two; remove or rename all but one",
    ]


def test_a_package_passes_with_one_line_for_its_other_files(tmp_path):
    files = {"data/secret/1.in": SHIPS, "data/secret/1.ans": SHIPS_KEY, "data/bad/1.in": b"17 17\n"}
    make_folder(tmp_path / "ships", files | {"problem.yaml": b"", "attachments/1.in": SHIPS})
    notes = fleetline("grade", "ships", cwd=tmp_path).stderr.splitlines()
    assert [note for note in notes if "skipped" in note] == [
        "skipped 3 files that a problem package does not use as tests"
    ]


def test_an_unchanged_source_is_read_again_when_the_rules_for_finding_inputs_change(tmp_path, monkeypatch):
    source, db = make_folder(tmp_path / "tests", {"1.in": ONE, "p.in.1a": SHIPS}), tmp_path / "fleetline.db"
    wait_until(lambda: fingerprint([source]), "the files to be old enough for a fingerprint")
    with monkeypatch.context() as earlier:  # a release that took only `.in` files
        earlier.setattr(fingerprints, "_LAYOUT_VERSION", 1)
        earlier.setattr("pipeline.sources.layout.inputs.examine", lambda member: Content.ANSWERS)
        assert pipeline.run(source, db=db, jobs=1).files == 1
    assert pipeline.run(source, db=db, jobs=1).files == 2


def test_an_archive_with_an_unusual_ending_is_reported_as_unchecked(tmp_path):
    packed = zip_of({"2.in": SHIPS})
    files = {"1.in": SHIPS, "1.ans": SHIPS_KEY, "more.zip.bak": packed, "statement.docx": packed}
    report = graded(make_folder(tmp_path / "tests", files), cwd=tmp_path, status=1)
    assert report["unchecked"] == [f"more.zip.bak: {Skip.ARCHIVE}"]


def test_an_empty_input_with_an_empty_key_is_refused(tmp_path):
    files = {"a.dat": SHIPS, "a.sol": SHIPS_KEY, "c.dat": b"", "c.sol": b""}
    make_folder(tmp_path / "tests", files)
    done = fleetline("grade", "tests", cwd=tmp_path, status=1)
    assert "c.dat" in done.stdout + done.stderr and "skipped" not in done.stderr
