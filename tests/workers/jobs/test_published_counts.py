import pytest

from tests.support.published import PUBLISHED

QUICK = [known for known in PUBLISHED if known.quick]


def test_the_table_is_read_whole():
    assert (len(PUBLISHED), len(QUICK)) == (14, 9)


@pytest.mark.parametrize("known", QUICK, ids=str)
def test_a_published_count_comes_out_whole_and_split(known, tmp_path):
    whole, _ = known.check(tmp_path / "a.db")
    assert not whole["parts"]
