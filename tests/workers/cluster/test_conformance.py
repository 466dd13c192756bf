"""The same work, with the same outcome, on each database and each executor."""

import csv
import json

import pytest

from tests.support.cli import shared_corpora
from tests.support.cluster import Cluster, answers_in

CENSUS = ("--census", "--split-above", 1, "--keep", 30, "--max-patterns", 50)
BLANKS = {(2, 15): "24", (6, 6): "3519208", (4, 7): "0"}  # and their fleets


@pytest.fixture(params=["sqlite pool", "sqlite celery", "postgres pool", "postgres celery"])
def stack(request, clusters):
    kind, executor = request.param.split()
    return clusters(kind), executor


@pytest.fixture(scope="module")
def boards(tmp_path_factory):
    path = tmp_path_factory.mktemp("boards") / "boards.in"
    path.write_text("".join(f"{w} {h}\n" + ("." * w + "\n") * h for w, h in BLANKS) + "0 0\n")
    return path


@pytest.fixture(scope="module")
def census(boards):
    with Cluster(boards.parent, str(boards.parent / "store.db"), "", hooks=False) as cluster:
        cluster.run(boards, *CENSUS, local=True).finish()
        return cluster.results()


def run(stack, *arguments):
    cluster, executor = stack
    summary = json.loads(
        cluster.run(*arguments, "--json", local=executor == "pool").finish().splitlines()[-1]
    )
    roles = cluster.rows("SELECT DISTINCT role FROM ledger JOIN workers ON workers.id = worker_id")
    assert roles == [(executor,)]
    return summary


def test_a_corpus_gives_the_same_answers_and_rows(stack, corpus, undisturbed, tmp_path):
    assert run(stack, corpus, "--out", tmp_path)["state"] == "finished"
    assert (answers_in(tmp_path), stack[0].results()) == undisturbed


def test_a_split_census_gives_the_same_rows_and_the_known_counts(stack, boards, census):
    assert run(stack, boards, *CENSUS)["counted"] == len(BLANKS)
    assert stack[0].results() == census
    assert [row[1] for row in census["counts"]] == list(BLANKS.values())
    assert stack[0].rows("SELECT id FROM ledger WHERE job = 'count' AND board_id IS NOT NULL")


def test_the_shared_corpora_give_their_keys(stack, tmp_path):
    corpora = shared_corpora()
    run(stack, *(corpora / name for name in ("ships", "jigsaw", "public")), "--out", tmp_path)
    keys = {
        path.relative_to(corpora).with_suffix(".ans").as_posix(): path.read_bytes().rstrip()
        for path in corpora.rglob("*")
        if path.suffix in (".ans", ".out")
    }
    assert {name: text.rstrip() for name, text in answers_in(tmp_path).items()} == keys


def test_the_shared_census_gives_its_counts_through_celery_and_postgres(cluster):
    folder = shared_corpora() / "census"
    cluster.run(folder / "boards.in", "--census", "--keep", 0, "--max-patterns", 1).finish()
    with (folder / "boards.csv").open() as table:
        assert [row[1] for row in cluster.results()["counts"]] == [
            row["fleets"] for row in csv.DictReader(table)
        ]
