import json
import statistics
from collections import Counter
from functools import cache

import pytest

from db.queries import selection
from pipeline.reports.quantities import rough
from pipeline.reports.statistics.histograms import MOST_BINS, Histogram
from pipeline.reports.statistics.wording import share
from tests.support.reports import HOSTILE, HOSTILE_FILE, SPELLED_OUT, ask, ask_json, known


def boards():
    return [one for one in known() if one.puzzle.kind == "ships"]


@cache
def works(store):
    """Search work has no independent value, so it comes from the export, which shares no query with stats."""
    lines = ask(store, "report", "plain", "--format", "jsonl", status=1, output=True).splitlines()
    return {(record["file"], record["case"]): record["work"] for record in map(json.loads, lines)}


def check_exact(histogram, values):
    ordered = sorted(values)
    assert histogram["summary"] == {
        "puzzles": len(values),
        "total": sum(values),
        "mean": pytest.approx(statistics.mean(values)),
        "min": ordered[0],
        "median": statistics.median_low(values),
        "p99": next(v for v in ordered if 100 * sum(w <= v for w in values) >= 99 * len(values)),
        "max": ordered[-1],
    }
    bins = histogram["exact"]
    assert [its["low"] for its in bins[1:]] == [its["high"] + 1 for its in bins[:-1]]
    assert [its["puzzles"] for its in bins] == [sum(b["low"] <= v <= b["high"] for v in values) for b in bins]
    assert sum(its["puzzles"] for its in bins) == len(values)


def test_the_known_corpus_has_every_ordinary_reason():
    assert len({(one.verdict, one.reason) for one in known()}) == 8


def test_contents_verdicts_and_reasons_match_the_brute_force(store):
    found = ask_json(store, "stats", "plain")
    assert (found["state"], found["files"], found["refused"]) == ("finished", 7, 1)
    assert found["puzzles"] == found["done"] == found["selected"] == len(known())
    assert found["kinds"] == Counter(one.puzzle.kind for one in known())
    assert found["verdicts"] == Counter(one.verdict for one in known())
    reasons = {(verdict, reason): n for verdict, its in found["reasons"].items() for reason, n in its.items()}
    assert reasons == Counter((one.verdict, one.reason) for one in known())


def test_without_a_census_an_ambiguous_board_gives_only_a_lower_bound(store):
    found = ask_json(store, "stats", "plain")
    check_exact(found["patterns"], [one.patterns for one in boards() if one.reason != "ambiguous"])
    bounded = sum(its["puzzles"] for its in found["patterns"]["at_least"])
    assert bounded == sum(one.reason == "ambiguous" for one in boards())
    assert found["fleets"] is None


def test_a_census_makes_patterns_and_fleets_exact(store):
    found = ask_json(store, "stats", HOSTILE)
    check_exact(found["patterns"], [one.patterns for one in boards()])
    check_exact(found["fleets"], [one.count for one in boards()])
    assert found["patterns"]["at_least"] == found["fleets"]["estimated"] == []


@pytest.mark.parametrize("run", ["plain", HOSTILE], ids=["plain", "census"])
def test_jigsaws_with_several_solutions_are_counted_and_listed(store, run):
    found, jigsaws = (
        ask_json(store, "stats", run, "--top", 3),
        [one for one in known() if one.patterns is None],
    )
    check_exact(found["solutions"], [one.count for one in jigsaws])
    several = [
        {"file": one.file, "case": one.case, "solutions": one.count, "exact": True}
        for one in jigsaws
        if one.count > 1
    ]
    assert found["several"] == {"puzzles": len(several), "cases": several[:3]}


def test_work_and_the_hardest_cases_match_the_export(store):
    found, work = ask_json(store, "stats", "plain", "--top", 12), works(store)
    check_exact(found["work"], list(work.values()))
    hardest = sorted(work, key=lambda place: -work[place])[:12]
    assert [(case["file"], case["case"], case["work"]) for case in found["hardest"]] == [
        (*place, work[place]) for place in hardest
    ]


@pytest.mark.parametrize("size", [3, 14])
def test_the_size_of_a_window_changes_nothing(store, monkeypatch, size):
    arguments = "stats", HOSTILE, "--top", 4, "--duplicates"
    whole = ask_json(store, *arguments)
    monkeypatch.setattr(selection, "WINDOW", size)
    assert ask_json(store, *arguments) == whole


def band(one):
    low = min(one.uncovered // 10 * 10, 90)
    return f"{low}-{100 if low == 90 else low + 9}"


@pytest.mark.parametrize(
    ("by", "group_of"),
    [
        ("file", lambda one: one.file),
        ("kind", lambda one: one.puzzle.kind),
        ("size", lambda one: one.size),
        ("uncovered", lambda one: band(one) if one.puzzle.kind == "ships" else None),
    ],
)
def test_groups_match_the_brute_force(store, by, group_of):
    work, expected = works(store), {}
    for name in {group_of(one) for one in known()} - {None}:
        members = [one for one in known() if group_of(one) == name]
        spent = [work[one.file, one.case] for one in members]
        expected[name] = {
            "group": name,
            "puzzles": len(members),
            "verdicts": Counter(one.verdict for one in members),
            "work": sum(spent),
            "max_work": max(spent),
        }
    groups = ask_json(store, "stats", "plain", "--by", by)["groups"]
    assert {group["group"]: group for group in groups} == expected
    assert f"By {by}" in ask(store, "stats", "plain", "--by", by)


@pytest.mark.parametrize(
    ("filters", "wanted"),
    [
        ("--file secret/*", lambda one: one.file.startswith("secret/")),
        ("--file boards.in", lambda one: one.file.endswith("/boards.in")),
        ("--file 100%_[a].i?", lambda one: one.file.startswith("100")),
        ("--kind jigsaw", lambda one: one.puzzle.kind == "jigsaw"),
        ("--reason unique", lambda one: one.reason == "unique"),
        ("--size 3x2", lambda one: one.size == "3x2"),
        ("--uncovered 70-84", lambda one: one.puzzle.kind == "ships" and 70 <= one.uncovered <= 84),
        ("--verdict no --file */more.in", lambda one: (one.verdict, one.file) == ("no", "secret/more.in")),
    ],
)
def test_filters_narrow_every_figure(store, filters, wanted):
    chosen = list(filter(wanted, known()))
    found = ask_json(store, "stats", HOSTILE, *filters.split(), "--top", 1000, "--by", "kind")
    assert 0 < len(chosen) < len(known())
    assert found["verdicts"] == Counter(one.verdict for one in chosen)
    assert sum(group["puzzles"] for group in found["groups"]) == len(chosen)
    assert {(case["file"], case["case"]) for case in found["hardest"]} == {(o.file, o.case) for o in chosen}
    fleets = found["fleets"]["summary"]["total"] if found["fleets"] else 0
    assert fleets == sum(one.count for one in chosen if one.puzzle.kind == "ships")


@pytest.mark.parametrize(
    "filters", ["--file SECRET/*", "--file %", "--file secret/m_re.in", "--size 999x999"]
)
def test_a_filter_that_fits_nothing_selects_nothing(store, filters):
    assert "Selected: 0 puzzles" in ask(store, "stats", *filters.split(), "--by", "size", "--duplicates")


@pytest.mark.parametrize(
    "filters", ["--size 10", "--uncovered 80-20", "--uncovered 0-101", "--uncovered half"]
)
def test_a_malformed_filter_is_refused_with_an_example(sqlite_store, filters):
    assert "such as" in ask(sqlite_store, "stats", *filters.split(), status=2)


def test_throughput_counts_only_what_the_run_solved_itself(store):
    solver, reuser = (ask_json(store, "stats", run)["throughput"] for run in ("plain", HOSTILE))
    assert solver["solved"] == len(known()) - 10  # one file is another's copy
    assert (solver["retries"], solver["failed_tasks"], solver["splits"]) == (0, 0, 0)
    assert (reuser["solved"], reuser["per_second"]) == (0, None)


def test_grades_are_summed_up(store):
    (score,) = ask_json(store, "stats", "plain")["grades"]
    assert (score["kind"], score["verdicts"]["WA"], score["wrong_cases"]) == ("keys", 1, 1)
    assert "1 WA" in ask(store, "stats", "plain")


def test_the_printed_figures_label_lower_bounds(sqlite_store):
    text = ask(sqlite_store, "stats", "plain")
    ambiguous = sum(one.reason == "ambiguous" for one in known())
    assert f"Of the {len(boards()) - ambiguous} known exactly" in text
    assert f"{ambiguous} have only a lower bound" in text
    assert "at least " in text


def test_hostile_names_stay_text_in_the_printed_figures(store):
    text = ask(store, "stats", HOSTILE, "--by", "file", "--duplicates", "--file", "*")
    assert f"Run {SPELLED_OUT}:" in text
    assert HOSTILE_FILE in text
    assert text.replace("\n", "").isprintable()


@pytest.mark.parametrize("values", [[0], [5, 5, 16], [0, 999], [1, 10**6], [0, 3, 2**64, 10**70]])
def test_a_histogram_has_few_bins_over_any_range(values):
    figures = Histogram(Counter(values)).figures()
    check_exact(figures, values)
    assert len(figures["exact"]) <= MOST_BINS


def test_rounding_never_makes_a_share_none_or_all():
    assert [share(part, 10**6) for part in (0, 1, 500_000, 999_999, 10**6)] == [
        "0%",
        "<0.1%",
        "50.0%",
        ">99.9%",
        "100%",
    ]


def test_rough_numbers_have_three_digits():
    numbers = 0, 999, 1000, 12_345, 999_999, 999_999_999_999_999, 41 * 10**30
    assert " ".join(map(rough, numbers)) == "0 999 1k 12.3k 1M 1e15 4.1e31"
