"""Subsets of a run, and the formats of `report` and `query`."""

import csv
import io
import json
import math
import subprocess
import sys

import pandas
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import fleetline as library
import pipeline
from db.queries import pages, selection
from pipeline.reports import parquet, records
from tests.contract.driving import invoke
from tests.support import corpus
from tests.support.cli import environment, fleetline

FILES = {
    "2.in": corpus.text("mixed", 30),
    "10.in": corpus.text("endgame", 25),
    'copy of "2", 100%.in': corpus.text("mixed", 30),
    "empty.in": "0 0\n",
    "j/1.in": corpus.text("jigsaw", 20),
}


class Store:
    def __init__(self, folder, db):
        self.folder, self.db = folder, db

    def __call__(self, *words, status=0):
        return invoke(*words, "--db", self.db, cwd=self.folder, status=status)

    def places(self, *options):
        lines = self("report", "--format", "jsonl", *options).stdout.splitlines()
        return [(record["file"], record["case"]) for record in map(json.loads, lines)]


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def filled(request, tmp_path_factory):
    """The run `tests` with a census. An earlier run has a file of the same name, which must not get in."""
    folder = tmp_path_factory.mktemp("exports")
    db = folder / "a.db" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
    pipeline.run(corpus.write(folder / "old", {"2.in": corpus.text("hunted", 40)}), db=db, jobs=1)
    pipeline.run(
        corpus.write(folder / "tests", FILES), db=db, census=True, max_work="1M", max_patterns=9, jobs=1
    )
    return db


@pytest.fixture
def store(filled, tmp_path, monkeypatch):
    for module, name in ((pages, "PAGE"), (selection, "WINDOW"), (parquet, "ROWS")):
        monkeypatch.setattr(module, name, 7)
    return Store(tmp_path, filled)


def every(store):
    return list(pipeline.results(db=store.db))


def places(chosen):
    return [(record["file"], record["case"]) for record in chosen]


def test_every_format_holds_the_same_records(store):
    expected = every(store)
    assert len(expected) == 105 and all(any(record[name] for record in expected) for name in records.LISTS)
    for ending in ("jsonl", "json", "csv", "parquet"):
        store("report", "--out", f"all.{ending}")
    assert (store.folder / "all.jsonl").read_text() == "".join(json.dumps(each) + "\n" for each in expected)
    assert json.loads((store.folder / "all.json").read_text()) == expected
    assert pq.read_table(store.folder / "all.parquet").to_pylist() == expected
    with (store.folder / "all.csv").open(newline="") as file:
        for row, record in zip(csv.DictReader(file), expected, strict=True):
            texts = ("file", "kind", "verdict", "reason")
            assert {
                name: text if name in texts else json.loads(text or "null") for name, text in row.items()
            } == record


def test_records_agree_with_the_view(store):
    rows = pipeline.query("SELECT * FROM results WHERE run = 'tests'", db=store.db)
    by_place = {(row["file"], row["case_no"]): row for row in rows}
    for record in every(store):
        row = by_place[record["file"], record["case"]]
        for name in (
            "kind",
            "verdict",
            "reason",
            "width",
            "height",
            "work",
            "parts",
            "fleet_count",
            "estimate",
        ):
            assert record[name] == row[name]
        assert record["solution"] == (row["solution"] and row["solution"].split("/"))
        assert record["heat"] == json.loads(row["heat"] or "null")
        shown = sum(mark in "xo" for mark in row["puzzle"])
        assert row["uncovered"] == (
            100 * shown // (row["width"] * row["height"]) if row["kind"] == "ships" else None
        )


@pytest.mark.parametrize(
    "filters",
    [
        {"verdict": "yes"},
        {"file": "*2*", "reason": "ambiguous"},
        {"kind": "jigsaw"},
        {"uncovered": "50-79"},
        {"size": "4x4"},
    ],
    ids=str,
)
def test_report_has_the_filters_of_stats(store, filters):
    options = [word for name, value in filters.items() for word in (f"--{name}", value)]
    found = pipeline.stats(db=store.db, top=1000, **filters)
    chosen = set(places(found["hardest"]))
    assert 0 < len(chosen) == found["selected"] < 105
    assert store.places(*options) == [place for place in places(every(store)) if place in chosen]
    assert f"Selected: {len(chosen)} puzzles" in store("report", "--format", "html", *options).stdout


def test_where_and_hardest_narrow_the_filters(store):
    everything = every(store)
    copied = [record for record in everything if "%" in record["file"] and record["case"] % 2]
    assert store.places("--where", "file LIKE 'copy%' AND case_no % 2 = 1 -- odd ones") == places(copied)
    assert store.places("--where", "file = '2.in' OR case_no > 30") == places(everything[:30])
    hardest = sorted(
        (record for record in copied if record["verdict"] == "no"), key=lambda each: -each["work"]
    )[:3]
    options = "--where", "results.file LIKE 'copy%' AND case_no % 2 = 1", "--verdict", "no", "--hardest", 3
    assert store.places(*options) == sorted(places(hardest))
    assert store.places("--hardest", "1k") == places(everything)
    assert store.places("--where", "work < 0") == []
    assert json.loads(store("report", "--format", "json", "--where", "work < 0").stdout) == []


@pytest.mark.parametrize(
    "condition", ["nonsense > 1", "", "1 = 1; DELETE FROM verdicts", "true; COMMIT; DELETE FROM verdicts"]
)
def test_a_bad_condition_is_refused_and_changes_nothing(store, condition):
    assert "--where failed" in store("report", "--where", condition, "--out", "a.csv", status=1).stderr
    assert (len(every(store)), list(store.folder.iterdir())) == (105, [])


@pytest.mark.parametrize(
    ("kind", "order"), [("ships", "cols-rows"), ("ships", "rows-cols"), ("jigsaw", "cols-rows")]
)
def test_the_hardest_puzzles_become_a_test_with_its_key(store, kind, order):
    options = "--kind", kind, "--hardest", 12
    store("report", *options, "--out", "hard.in", "--key", "--header-order", order)
    text = (store.folder / "hard.in").read_text()
    hardest = pipeline.stats(db=store.db, kind=kind, top=12)["hardest"]
    assert sorted(store.places(*options)) == sorted(places(hardest))
    assert library.parse(text) == [
        library.parse(FILES[name])[case - 1] for name, case in store.places(*options)
    ]
    assert (store.folder / "hard.ans").read_text() == corpus.answers(text) == store("report", *options).stdout
    invoke("validate", "--strict", "--header-order", order, "hard.in", cwd=store.folder)


def test_a_written_key_is_a_key_and_is_replaced_only_with_its_input(tmp_path):
    store = Store(tmp_path, tmp_path / "a.db")
    pipeline.run(corpus.write(tmp_path, {"a.in": FILES["10.in"]}) / "a.in", db=store.db, jobs=1)
    command = "report", "a", "--out", "new/hard.in", "--hardest"
    for number in (3, 4):
        store(*command, number, "--key")
    (score,) = pipeline.grade(tmp_path / "new", db=store.db, jobs=1).scoreboard
    assert score["verdicts"] == {"AC": 1}
    for mine in ("hard.in", "hard.ans"):
        (tmp_path / "new" / mine).write_text("my own")
        before = corpus.contents(tmp_path / "new")
        assert "--force" in store(*command, 5, "--key", status=1).stderr
        assert corpus.contents(tmp_path / "new") == before
        store(*command, 4, "--key", "--force")
    assert "hard.ans is left from before" in store(*command, 6).stderr


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        (["--out", "a.in"], 2, "add --kind"),
        (["--out", "a.in", "--where", "work < 0"], 1, "no puzzle"),
        (["--format", "input", "--key"], 2, "--key needs --out"),
        (["--out", "a.csv", "--key"], 2, "need --format input"),
        (["--out", "a.ans", "--key", "--kind", "ships"], 2, "its own key"),
        (["--out", "a.html", "--hardest", "3"], 2, "--format input"),
    ],
)
def test_a_subset_that_cannot_be_written_is_refused(store, options, status, words):
    assert words in store("report", *options, status=status).stderr
    assert list(store.folder.iterdir()) == []


@pytest.mark.parametrize(
    "command",
    [
        *(["report", "--out", f"x.{ending}"] for ending in ("xlsx", "XML", "csv.gz", "pdf")),
        ["query", "SELECT 1", "--out", "x.html"],
        ["run", ".", "--out", "x.csv"],
        ["grade", ".", "--gradebook", "x.xlsx"],
        ["grade", ".", "--junit", "x.json"],
        ["grade", ".", "--feedback", "x.zip"],
        ["generate", "--out", "x.json"],
        ["hunt", "--kind", "ships", "--exec", "true", "--out", "x.zip"],
        ["export", ".", "--format", "icpc", "--out", "x.tar.gz"],
    ],
    ids=" ".join,
)
def test_an_ending_that_names_another_format_is_refused(command, tmp_path):
    assert "does not write ." in invoke(*command, cwd=tmp_path, status=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_a_format_given_by_name_wins_with_a_warning_and_a_folder_has_no_ending(store):
    assert "written as jsonl" in store("report", "--format", "jsonl", "--out", "a.json").stderr
    assert len((store.folder / "a.json").read_text().splitlines()) == 105
    assert "written as SVG" in store("show", "2.in", 1, "--svg", "a.png").stderr
    (store.folder / "old.xml").mkdir()
    for folder in ("old.xml", "answers.v2"):
        assert store("report", "--out", folder).stderr == ""
        assert (store.folder / folder / "10.ans").read_text() == corpus.answers(FILES["10.in"])


@pytest.mark.parametrize("view", ["results", "fleets", "tasks", "run_files", "grades"])
def test_a_query_gives_the_same_rows_in_each_format(store, view):
    sql = f"SELECT * FROM {view} ORDER BY 1, 2, 3"
    for ending in ("json", "jsonl", "parquet", "csv", "txt"):
        store("query", sql, "--out", f"a.{ending}")
    rows = list(pipeline.query(sql, db=store.db))
    assert pq.read_table(store.folder / "a.parquet").to_pylist() == rows
    assert json.loads((store.folder / "a.json").read_text()) == rows
    assert list(map(json.loads, (store.folder / "a.jsonl").read_text().splitlines())) == rows
    assert (store.folder / "a.csv").read_text() == store("query", sql, "--format", "csv").stdout
    assert (store.folder / "a.txt").read_text() == store("query", sql).stdout


@pytest.mark.parametrize(
    ("values", "kind", "written"),
    [
        ([None] * 8 + [3], pa.int64(), None),
        ([None], pa.null(), None),
        ([1] * 8 + [0.5], pa.float64(), None),
        ([1] * 8 + [-(2**64)], pa.decimal128(38), None),
        ([1, None, str(2**64)], pa.decimal128(38), [1, None, 2**64]),
        ([1, str(10**40)], pa.string(), ["1", str(10**40)]),
        ([1, "007"], pa.string(), ["1", "007"]),
        ([str(2**64), "=1+1"], pa.string(), None),
        ([2**53 + 1, 0.5], pa.string(), [str(2**53 + 1), "0.5"]),
        ([b"\0", None], pa.binary(), None),
        ([True, None], pa.bool_(), None),
    ],
)
def test_a_querys_column_gets_the_type_that_keeps_every_value(values, kind, written, monkeypatch):
    monkeypatch.setattr(parquet, "ROWS", 4)
    out = io.TextIOWrapper(io.BytesIO())
    parquet.write_rows(["x"], ([value] for value in values), out)
    column = pq.read_table(io.BytesIO(out.buffer.getvalue()))["x"]
    assert (column.type, column.to_pylist()) == (kind, written or values)


@pytest.mark.parametrize(("width", "kind"), [(5, pa.decimal128(38)), (7, pa.string())])
def test_counts_past_64_bits_stay_exact_in_parquet(tmp_path, db_url, width, kind):
    """A jigsaw of n single cells has n! solutions."""
    cells, store = 5 * width, Store(tmp_path, db_url)
    text = f"{cells}\n" + "1 1\n1\n" * cells + "1\n1 1\n1\n0\n"
    rules = library.load_rules(board=f"{width}x5")
    pipeline.run(corpus.write(tmp_path, {"a.in": text}) / "a.in", db=db_url, rules=rules, census=True, jobs=1)
    store("report", "--out", "a.parquet")
    store("query", "SELECT solution_count FROM results ORDER BY case_no", "--out", "b.parquet")
    for name in ("a.parquet", "b.parquet"):
        assert pq.read_schema(tmp_path / name).field("solution_count").type == kind
        counts = pandas.read_parquet(tmp_path / name)["solution_count"]
        assert list(map(int, counts)) == [math.factorial(cells), 0]


def test_parquet_goes_through_a_pipe_and_says_how_to_get_pyarrow(store):
    command = "report", "--format", "parquet", "--db", str(store.db)
    assert pq.read_table(io.BytesIO(fleetline(*command, cwd=store.folder, text=False).stdout)).num_rows == 105
    without = "import sys; sys.modules['pyarrow'] = None; from pipeline.cli import main; main()"
    options = {"cwd": store.folder, "env": environment(), "capture_output": True, "text": True}
    done = subprocess.run([sys.executable, "-c", without, *command, "--out", "a.parquet"], **options)
    assert (done.returncode, "fleetline[parquet]" in done.stderr, list(store.folder.iterdir())) == (
        2,
        True,
        [],
    )


def test_a_case_number_can_be_pasted_and_a_long_table_is_aligned(tmp_path):
    files = {f"{n}.in": "1 1\n.\n0 0\n" for n in range(600)}
    files["late.in"] = "1 1\n.\n" * 1233 + corpus.text("endgame", 1)
    store = Store(tmp_path, tmp_path / "a.db")
    pipeline.run(corpus.write(tmp_path / "tests", files), db=store.db, jobs=1)
    text = store("stats", "--by", "file", "--top", 1).stdout
    assert "late.in   1234 " in text
    assert store("show", "late.in", "1,234").stdout == store("show", "late.in", "1234").stdout
    lines = text.partition("By file\n")[2].splitlines()
    assert len(lines) == 603 and len(set(map(len, lines))) == 1
    assert lines[-1].split()[:2] == ["late.in", "1,234"]
