"""Today's Fleetline keeps all that each release offered. It may add more."""

import json
import re

import pytest

from tests.contract.comparing import breaks
from tests.contract.describing import FIRST_RECORDED, SUBJECTS, views
from tests.contract.folders import RECORDINGS, RELEASES, copy_data, releases_since

# Defaults that were changed on purpose. Each decides who does the work, never a result, and the old value can
# still be given.
NEW_DEFAULTS = re.compile(r"split.above > default: was '(3G|3000000000)', and is now '(auto|None)'$")


def assert_kept(subject, today):
    """Compare with all the releases at once, since describing today's product is the slow part."""
    today = json.loads(json.dumps(today, default=repr))
    found = [
        f"{release}: {line}"
        for release in releases_since(FIRST_RECORDED.get(subject, "1.0.0"))
        for line in breaks(json.loads((RECORDINGS / release / f"{subject}.json").read_text()), today)
        if not NEW_DEFAULTS.search(line)
    ]
    assert not found, "\n".join(found)


def test_the_releases_are_recorded():
    assert {"1.0.0", "1.1.0"} <= set(RELEASES)


@pytest.mark.parametrize("subject", SUBJECTS)
def test_nothing_released_is_removed_or_changed(subject, tmp_path):
    assert_kept(subject, SUBJECTS[subject](copy_data(tmp_path)))


def test_the_views_keep_their_columns_in_order(db_url, tmp_path):
    assert_kept("views", views.describe(copy_data(tmp_path), db_url))
