import pytest

from tests.contract.folders import RELEASES
from tests.contract.stores import restore


@pytest.fixture(params=RELEASES)
def release(request):
    """The version of each recorded release."""
    return request.param


@pytest.fixture
def store(release, empty_db_url, tmp_path):
    """Each release's store on each kind of database, not yet opened by today's Fleetline."""
    return restore(release, empty_db_url, tmp_path / "data")
