"""`validate` on folders and archives, and the JSON of `validate` and `check`."""

import gzip
import json
import shutil

import pytest

from tests.contract.driving import invoke
from tests.support import corpus

SHIPS = corpus.text("endgame", 3)
TESTS = {
    "1.in": SHIPS,
    "1.ans": corpus.answers(SHIPS),
    "secret/2.in": corpus.text("jigsaw", 2),
    "secret/10.in": "2 2\n..\n.?\n0 0\n",
    "notes.md": "About these tests",
}


def validated(*words, cwd, status):
    return json.loads(invoke("validate", "--json", *words, cwd=cwd, status=status).stdout)


@pytest.mark.parametrize("form", [None, "zip", "gztar"])
def test_validate_finds_the_inputs_in_a_folder_or_an_archive(tmp_path, form):
    source = corpus.write(tmp_path / "tests", TESTS).name
    if form:
        source = shutil.make_archive(str(tmp_path / "tests"), form, tmp_path / "tests").rpartition("/")[2]
    done = invoke("validate", source, cwd=tmp_path, status=1)
    assert done.stdout.splitlines() == [
        f"{source}/1.in: valid, 3 boards",
        f"{source}/secret/2.in: valid, 2 jigsaws",
    ]
    assert f"{source}/secret/10.in:3: " in done.stderr and f"skipped {source}/notes.md" in done.stderr
    found = validated(source, cwd=tmp_path, status=1)
    assert not found["ok"]
    assert [(file["valid"], file["kind"], file["cases"], file["line"]) for file in found["files"]] == [
        (True, "ships", 3, None),
        (True, "jigsaw", 2, None),
        (False, None, None, 3),
    ]


def test_validate_keeps_its_options_and_warnings_inside_an_archive(tmp_path):
    (tmp_path / "a.in.gz").write_bytes(gzip.compress((SHIPS + "more\n").encode()))
    (file,) = validated("a.in.gz", cwd=tmp_path, status=0)["files"]
    assert (file["file"], file["cases"], len(file["warnings"])) == ("a.in.gz", 3, 1)
    assert "end of the file" in validated("a.in.gz", "--strict", cwd=tmp_path, status=1)["files"][0]["error"]


def test_validate_never_passes_what_it_could_not_read(tmp_path):
    corpus.write(tmp_path, {"none/notes.md": "No tests yet", "linked/1.in": SHIPS, "cut.zip": "PK\3\4"})
    (tmp_path / "linked/2.in").symlink_to("../gone.in")
    found = validated("none", "cut.zip", "linked", cwd=tmp_path, status=1)["files"]
    assert [(file["file"], file["valid"]) for file in found] == [
        ("none", False),
        ("cut.zip", False),
        ("linked/1.in", True),
        ("linked/2.in", False),
    ]


def test_check_gives_its_findings_as_json(tmp_path):
    right = corpus.answers(SHIPS)
    wrong = right.replace("#2\nyes", "#2\nnay").replace("#2\nno", "#2\nyes").replace("nay", "no")
    corpus.write(tmp_path, {"1.in": SHIPS, "right": right, "wrong": wrong})
    counts = {"cases": 3, "wrong_cases": 0, "unchecked_cases": 0, "warnings": []}
    found = json.loads(invoke("check", "1.in", "right", "--json", cwd=tmp_path).stdout)
    assert found == {"ok": True, "verdict": "AC", "findings": []} | counts
    found = json.loads(invoke("check", "--json", "1.in", "wrong", cwd=tmp_path, status=1).stdout)
    (finding,) = found.pop("findings")
    assert found == counts | {"ok": False, "verdict": "WA", "wrong_cases": 1}
    assert (
        f"case {finding['case']}: {finding['message']}"
        in invoke("check", "1.in", "wrong", cwd=tmp_path, status=1).stdout
    )
    assert (
        "plain protocol" in invoke("check", "1.in", "right", "right", "--json", cwd=tmp_path, status=3).stderr
    )
