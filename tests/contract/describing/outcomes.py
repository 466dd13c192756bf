"""Describes the commands and options that came with release 1.1.0: each one's exit status and fields.

`statuses` and `fields` do that for release 1.0.0. Here one scenario gives both, so that a class is graded
only once. The scenarios run in order, in one folder.
"""

import json
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pyarrow.parquet

import pipeline
from tests.contract.describing.shapes import shape
from tests.contract.driving import invoke
from tests.contract.runs_since_1_1 import GRADE_CLASS
from tests.support.cli import PROGRAM

REPORTS = "--gradebook grades.csv --feedback feedback --junit junit.xml"
HUNT = "hunt --kind jigsaw --no-sandbox --jobs 1"
SOLVER = shlex.quote(shlex.join([*PROGRAM, "solve"]))
SCENARIOS = {
    "grade: a class": f"{GRADE_CLASS} {REPORTS} --jobs 1 --json",
    "grade: other points": f"{GRADE_CLASS} --all-or-nothing --jobs 1 --json",
    "grade: points for no file": "grade class/tests --name stray --points nowhere=10 --jobs 1",
    "grade: no such hand-ins": "grade class/tests --submissions nowhere",
    "stats: a class": "stats tests --json",
    "query: scores": "query 'SELECT * FROM scores' --json",
    "query: group_scores": "query 'SELECT * FROM group_scores' --json",
    "query: to a file": "query 'SELECT * FROM scores' --out scores.csv",
    "query: somebody else's file": "query 'SELECT * FROM scores' --out finished/ships.ans",
    "query: an ending of another format": "query 'SELECT * FROM scores' --out scores.xlsx",
    "run: no heat": "run counting --census --no-heat --max-patterns 100 --jobs 1 --json",
    "status: watching a finished run": "status counting --watch --json",
    "report: json, no heat": "report counting --format json",
    "report: json, jigsaws": "report tests --format json",
    "report: parquet": "report counting --out census.parquet",
    "report: a subset": "report tests --verdict solved --hardest 2 --out hard.in --key",
    "report: a bad condition": "report tests --where 'nowhere > 1'",
    "solve: threads": "solve finished/ships.in --jobs 2",
    "check: right": "check finished/ships.in finished/ships.ans --json",
    "check: wrong": "check finished/ships.in outputs/ships.out --json",
    "check, hustoj: right": "check --protocol hustoj finished/ships.in unread finished/ships.ans",
    "check, hustoj: wrong": "check --protocol hustoj finished/ships.in unread outputs/ships.out",
    "check, cms: right": "check --protocol cms finished/ships.in unread finished/ships.ans",
    "check, cms: wrong": "check --protocol cms finished/ships.in unread outputs/ships.out",
    "validate: valid": "validate class/tests --json",
    "validate: invalid": "validate finished --json",
    "validate, testlib: invalid": "validate --protocol testlib",
    "generate: a strong set of no kind": "generate strong",
    "audit: a mistake is missed": "audit class/tests --json",
    "audit: no such source": "audit nowhere",
    "hunt: a wrong program": f"{HUNT} --exec 'echo No solution possible' --out failing.in --key --json",
    "hunt: a right program": f"{HUNT} --exec {SOLVER} --seconds 0.1 --out none.in --json",
    "hunt: no program": "hunt --kind jigsaw --out none.in",
    "export: icpc": "export class/tests --format icpc --out icpc.zip",
    "export: hydro": "export class/tests --format hydro --out hydro.zip",
    "export: the zip exists": "export class/tests --format icpc --out icpc.zip",
    "export: both kinds": "export briefs --format icpc --out both.zip",
    "delete: a submission": "delete tests --submission student-4",
    "delete: no such submission": "delete tests --submission nobody",
}


def describe(folder: Path) -> dict:
    described = {name: _outcome(folder, line) for name, line in SCENARIOS.items()}
    grades = pipeline.grade(
        folder / "class/tests",
        submissions=folder / "class/hand-ins/student-1_101_assignsubmission_file_",
        sandbox=False,
        db=folder / "fleetline.db",
        jobs=1,
    )
    feedback = folder / "feedback"
    return described | {
        "audit: none is missed": _audit_without_the_missed(folder),
        "pipeline.grade": shape([grades]),
        "--gradebook": (folder / "grades.csv").read_text().splitlines()[0].split(","),
        "--feedback": {str(path.relative_to(feedback)): "file" for path in sorted(feedback.glob("*/*"))},
        "--junit": _attributes(folder / "junit.xml"),
        "report --format parquet": {
            field.name: str(field.type) for field in pyarrow.parquet.read_schema(folder / "census.parquet")
        },
    }


def _outcome(folder: Path, line: str) -> dict:
    done = invoke(*shlex.split(line), cwd=folder, status=None)
    if not line.endswith(("--json", "--format json")):
        return {"status": done.exit_code}
    documents = done.stdout.splitlines() if "--watch" in line else [done.stdout]
    return {"status": done.exit_code, "fields": shape(map(json.loads, documents))}


def _audit_without_the_missed(folder: Path) -> dict:
    """Ask which mistakes to leave out, so that the catalogue may grow."""
    (kind,) = json.loads(invoke("audit", "class/tests", "--json", cwd=folder, status=1).stdout)["kinds"]
    return _outcome(folder, "audit class/tests" + "".join(f" --without {name}" for name in kind["missed"]))


def _attributes(path: Path) -> dict:
    """List the attributes of each kind of element in an XML file."""
    elements = list(ElementTree.parse(path).iter())
    return {
        tag: {"members": sorted({name for each in elements if each.tag == tag for name in each.attrib})}
        for tag in sorted({each.tag for each in elements})
    }
