"""Release 1.0.0 stored wrong heat maps for boards that are one line. `lines.sql` holds some."""

import re
from contextlib import closing
from pathlib import Path

import pipeline
from tests.contract.stores import connect, restore
from tests.support.cli import fleetline

HEAT = [6, 10, 8, 8, 10, 6]


def test_wrong_heat_maps_are_corrected_and_a_wrong_split_is_counted_again(empty_db_url, tmp_path):
    store = restore("1.0.0", empty_db_url, tmp_path / "data")
    script = Path(__file__).with_name("lines.sql").read_text()
    with closing(connect(empty_db_url)) as connection:
        if empty_db_url.startswith("postgresql:"):
            connection.execute(re.sub(r"X'(\w+)'", r"'\\x\1'", script))
        else:
            connection.executescript(script)
    assert "[[6,10,8,8,9,5]]" in script

    def heat(run):
        return [board["heat"] for board in pipeline.results(run, db=empty_db_url)]

    assert heat("lines") == [[HEAT], [[0, count, 0] for count in HEAT], [[6, 6, 2, 4, 4, 2]]]
    assert heat("rough") == [[[count] for count in HEAT]]
    assert pipeline.stats("lines", db=empty_db_url)["state"] == "finished"
    fleetline("resume", "half", "--jobs", 1, "--db", empty_db_url, cwd=store.folder)
    assert heat("half") == [[[8, 14, 12, 12, 12, 14, 8]]]
