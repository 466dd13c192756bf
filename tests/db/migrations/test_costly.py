"""The counts in a 1.0.0 store become costly results, and its default threshold the automatic one."""

import pipeline
from tests.contract.stores import restore
from tests.support import corpus


def test_an_old_count_is_found_in_another_file(empty_db_url, tmp_path):
    restore("1.0.0", empty_db_url, tmp_path / "data")
    path = corpus.write(tmp_path, {"new.in": corpus.blank(7, 7)}) / "new.in"
    pipeline.run(path, db=empty_db_url, census=True, max_work=1, max_patterns=1, jobs=1)
    (found,) = pipeline.results("new", db=empty_db_url)
    assert (found["fleet_count"], sum(map(sum, found["heat"]))) == (7_175_380_456, 28 * 7_175_380_456)


def test_the_old_default_threshold_becomes_the_automatic_one(empty_db_url, tmp_path):
    restore("1.0.0", empty_db_url, tmp_path / "data")
    requests = {row["name"]: row["request"] for row in pipeline.query("SELECT * FROM runs", db=empty_db_url)}
    assert '"split_above": null' in requests["finished"] and '"split_above": 1,' in requests["counting"]
    tasks = list(pipeline.query("SELECT job, limits FROM ledger", db=empty_db_url))
    assert {task["job"] for task in tasks if '"split_above":null' in task["limits"]} == {"count"}
    assert {task["job"] for task in tasks if '"split_above":3000000000' in task["limits"]} == {"verdict"}
