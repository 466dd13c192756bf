import pytest

from fleetline.splitting import SPLIT_ABOVE
from tests.support.published import PUBLISHED


@pytest.mark.parametrize("split_above", [SPLIT_ABOVE, 1], ids=["whole", "split"])
@pytest.mark.parametrize("known", [known for known in PUBLISHED if known.quick], ids=str)
def test_a_published_count_comes_out(known, split_above):
    assert known.census(split_above).count == known.solutions
