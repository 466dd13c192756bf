import pytest

from db.connection.opening import open_database
from tests.support.cli import fleetline
from tests.support.reports import HOSTILE, write_corpus


def _filled(folder, db):
    """The known corpus twice: as `plain`, graded, and under a hostile name with a census."""
    write_corpus(folder / "corpus")
    open_database(db, create=True).close()
    common = "corpus", "--db", db, "--jobs", 1
    fleetline("grade", *common, "--name", "plain", cwd=folder, status=1)
    fleetline("run", *common, "--name", HOSTILE, "--census", cwd=folder, status=1)
    return db


@pytest.fixture(scope="session")
def sqlite_store(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    return _filled(folder, folder / "store.db")


@pytest.fixture(scope="session")
def postgres_store(tmp_path_factory, postgres):
    return _filled(tmp_path_factory.mktemp("reports"), postgres.new_database())


@pytest.fixture(params=["sqlite", "postgres"])
def store(request):
    return request.getfixturevalue(f"{request.param}_store")
