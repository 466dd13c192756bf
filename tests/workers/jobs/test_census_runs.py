import csv
import json
import signal
from itertools import islice

import fleetline as library
import pipeline
from fleetline.search import splitting
from tests.support import corpus
from tests.support.cli import ROOT, fleetline, shared_corpora
from tests.support.cluster import Cluster

FLOOR = 30_000
SHARED = ("verdict", "reason", "fleet_count", "pattern_count", "heat")


def ask(db, sql):
    return [tuple(row.values()) for row in pipeline.query(sql, db=db)]


def census(folder, db, *options, status=0):
    fleetline("run", "a.in", "--census", "--db", db, *options, cwd=folder, status=status)
    return list(pipeline.results(db=db))


def test_the_shared_census_is_reproduced(tmp_path):
    folder = shared_corpora() / "census"
    assert pipeline.run(folder / "boards.in", census=True, db=tmp_path / "a.db").counted == 44
    known = csv.DictReader((folder / "boards.csv").read_text().splitlines())
    for result, row in zip(pipeline.results(db=tmp_path / "a.db"), known, strict=True):
        assert result["fleet_count"] == int(row["fleets"])
        patterns = int(row["patterns"] or 10**9)
        assert result["pattern_count"] == (patterns if patterns <= 100_000 else None)


def test_split_and_unsplit_runs_agree(tmp_path, db_url):
    source = corpus.text("packed", 8).removesuffix("0 0\n") + corpus.text("corrupted", 4).removesuffix(
        "0 0\n"
    )
    corpus.write(tmp_path, {"a.in": source + corpus.blank(5, 6)})
    options = ("--max-work", "50M", "--max-patterns", "500")
    whole = census(tmp_path, db_url, *options)
    split = census(tmp_path, db_url, *options, "--split-above", "1", "--fresh")
    assert [[row[name] for name in SHARED] for row in split] == [
        [row[name] for name in SHARED] for row in whole
    ]
    assert not any(row["parts"] for row in whole)
    assert all(row["parts"] for row in split if row["fleet_count"])
    assert ask(db_url, "SELECT count(*) FROM tasks WHERE state NOT IN ('done', 'cancelled')") == [(0,)]
    assert ask(db_url, "SELECT count(*) FROM tasks WHERE job = 'verdict' AND state = 'cancelled'") != [(0,)]
    assert ask(db_url, "SELECT count(*) FROM tasks")[0][0] < 15 * len(split)


def test_parts_that_split_again_give_the_same_rows_whatever_the_order_of_finishing(tmp_path, monkeypatch):
    path = (
        corpus.write(
            tmp_path, {"a.in": library.format_input([library.Board(["xx...", *["....."] * 4, "...xx"])])}
        )
        / "a.in"
    )
    monkeypatch.setattr(splitting, "PART_FLOOR", FLOOR)
    stored = []
    for jobs in (1, 3):
        assert pipeline.run(
            path, db=tmp_path / f"{jobs}.db", census=True, split_above=1, max_patterns=1, jobs=jobs
        ).ok
        stored.append(
            [ask(tmp_path / f"{jobs}.db", f"SELECT * FROM {view}") for view in ("results", "fleets")]
        )
    assert stored[0] == stored[1]
    assert ask(tmp_path / "3.db", "SELECT max(length(path)) FROM ledger")[0][0] > 2
    for result, board in zip(pipeline.results(db=tmp_path / "3.db"), library.read(path), strict=True):
        expected = library.take_census(board)
        assert (result["verdict"], result["heat"]) == (library.solve(board).verdict, expected.heat)


def test_a_higher_limit_redoes_only_what_hit_the_lower_one(tmp_path, db_url):
    corpus.write(tmp_path, {"a.in": corpus.blank(2, 15).removesuffix("0 0\n") + corpus.blank(6, 6)})
    fleetline("run", "a.in", "--db", db_url, cwd=tmp_path)
    small, rough = census(tmp_path, db_url, "--max-work", "400k", "--max-patterns", "100")
    assert (small["fleet_count"], small["pattern_count"], small["estimate"]) == (24, 8, None)
    assert (rough["fleet_count"], rough["heat"], rough["pattern_count"], rough["patterns_at_least"]) == (
        None,
        None,
        None,
        100,
    )
    assert abs(rough["estimate"] - 3_519_208) < 5 * rough["estimate_error"] < 3_519_208
    assert ask(db_url, "SELECT fleet_count, heat FROM results WHERE estimate IS NOT NULL") == [(None, None)]

    _, exact = census(tmp_path, db_url, "--max-patterns", "100")
    assert (exact["fleet_count"], exact["estimate"]) == (3_519_208, None)
    assert census(tmp_path, db_url, "--max-work", "400k", "--max-patterns", "50") == [small, exact]
    jobs = ask(db_url, "SELECT job, count(*) FROM tasks GROUP BY job ORDER BY job")
    assert jobs == [("count", 2), ("fleets", 1), ("patterns", 1), ("verdict", 1)]


def test_kept_fleets_go_on_from_where_a_lower_limit_stopped(tmp_path, db_url):
    corpus.write(tmp_path, {"a.in": corpus.blank(2, 15).removesuffix("0 0\n") + corpus.blank(5, 6)})
    for keep, kept in (("250", [24, 250]), ("450", [24, 450]), ("5", [24, 450])):
        assert [
            row["fleets_kept"] for row in census(tmp_path, db_url, "--keep", keep, "--max-patterns", "1")
        ] == kept
    pictures = ask(
        db_url, "SELECT picture FROM fleets WHERE role = 'census' AND case_no = 2 ORDER BY fleet_no"
    )
    fleets = islice(library.list_fleets(library.Board(["....."] * 6)), 450)
    for (picture,), fleet in zip(pictures, fleets, strict=True):
        assert all(picture.split("/")[r][c] == ship.label for ship in fleet.placements for r, c in ship.cells)
        assert picture.count(".") == 30 - 28


def test_a_long_listing_passes_from_task_to_task_and_holds_each_fleet_once(tmp_path):
    corpus.write(tmp_path, {"a.in": library.format_input([library.Board(["oo....", *["......"] * 5])])})
    db = tmp_path / "a.db"
    (result,) = census(tmp_path, db, "--keep", "all", "--max-patterns", "1")
    stored = "".join(text for (text,) in ask(db, "SELECT fleets FROM fleet_chunks"))
    distinct = {stored[at : at + 56] for at in range(0, len(stored), 56)}
    assert len(distinct) == len(stored) // 56 == result["fleets_kept"] == result["fleet_count"]
    assert ask(db, "SELECT count(*) FROM tasks WHERE job = 'fleets'")[0][0] > 1


def test_an_interrupted_census_keeps_its_finished_parts(tmp_path):
    corpus.write(tmp_path, {"a.in": corpus.blank(7, 7)})
    db = tmp_path / "fleetline.db"
    done = "SELECT id, attempt, finished_at FROM ledger WHERE job = 'count' AND state = 'done' AND path <> ''"
    with Cluster(tmp_path, str(db), "") as cluster:
        cluster.hold(job="count", parts=True, every=2, first=6)
        process = cluster.run("a.in", "--census", "--split-above", "1", local=True)
        cluster.held()
        process.send_signal(signal.SIGINT)
        process.finish(130)
    before = set(ask(db, done))
    assert before
    board = json.loads(fleetline("status", "--json", cwd=tmp_path).stdout)["split_boards"][0]
    assert (board["file"], board["case"], board["parts_done"], board["finished"]) == (
        "a.in",
        1,
        len(before),
        False,
    )
    fleetline("cancel", cwd=tmp_path)
    fleetline("resume", cwd=tmp_path)
    assert before < set(ask(db, done))
    assert ask(db, "SELECT fleet_count FROM results") == [(7_175_380_456,)]


def test_rules_are_part_of_a_result_and_a_puzzle_past_the_cap_is_undecided(tmp_path):
    source, db = ROOT / "examples/counts/pentominoes.in", tmp_path / "fleetline.db"
    fleetline("run", source, "--board", "6x10", cwd=tmp_path)
    turned = ("run", source, "--board", "6x10", "--turn", "--flip", "--out", "out")
    fleetline(*turned, "--max-work", "10", cwd=tmp_path, status=1)
    assert (tmp_path / "out/pentominoes.ans").read_text() == "Undecided\n"
    fleetline(*turned, cwd=tmp_path)
    assert (tmp_path / "out/pentominoes.ans").read_text().count("C") == 5
    assert ask(db, "SELECT verdict, solution_count FROM results ORDER BY run") == [
        ("unsolvable", 0),
        ("solved", None),
    ]


def test_runs_that_share_results_never_lose_or_misstate_them(tmp_path, db_url):
    path = corpus.write(tmp_path, {"a.in": corpus.blank(6, 6)}) / "a.in"
    options = {
        "db": db_url,
        "census": True,
        "rules": library.load_rules("classic"),
        "max_patterns": 1,
        "jobs": 1,
    }
    assert pipeline.run(path, name="low", max_work=1, keep=0, **options).verdicts == {"undecided": 1}
    assert pipeline.run(path, name="high", keep=50, **options).ok
    best = list(pipeline.results("high", db=db_url))
    assert (best[0]["fleet_count"], best[0]["fleets_kept"]) == (2 * 3_343_568, 50)
    assert fleetline("report", "low", "--db", db_url, cwd=tmp_path).stdout == "Game #1\nno.\n\n"
    assert pipeline.run(path, name="again", fresh=True, max_work=1, keep=5, **options).ok
    assert list(pipeline.results("high", db=db_url)) == best
