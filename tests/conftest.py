import gc
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from db.connection import opening
from tests.support import templates
from tests.support.forking import Forked
from tests.support.servers import Postgres, postgres, redis
from tests.support.statements import share_compiled_statements
from workers import pool

__all__ = ["postgres", "redis"]

# The groups that take longest. Those that mostly wait stand between those that compute.
SLOWEST = (
    *("test_faults", "test_strong_sets", "test_class", "reports", "test_costs", "test_fairness", "test_docs"),
    *("test_workers", "test_resuming", "test_large_counts", "test_audit", "test_rights", "test_hunt"),
    *("test_conformance", "test_overlapping", "test_addresses", "test_reuse", "test_pool", "test_formula"),
    *("test_compose", "test_census_runs", "test_hints", "test_export_programs", "test_sandbox"),
    *("test_grade_programs", "test_interruptions", "test_catalogue", "test_building", "test_run"),
)


def pytest_configure():
    """A shell's background job ignores Ctrl-C, and so would every process that the tests interrupt."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    sys.dont_write_bytecode = False  # or every worker would rewrite the asserts of every file


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep each group of tests on one worker, and begin with the slowest, so that all end together."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group(_group(item)))
    items.sort(key=lambda item: SLOWEST.index(_group(item)) if _group(item) in SLOWEST else len(SLOWEST))


def _group(item):
    """Name the tests that share costly fixtures: those of one file, or all those of the reports."""
    return "reports" if item.path.parent.name == "reports" else item.path.stem


def pytest_collection_finish():
    """Keep the garbage collector from going through all the modules and tests again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _no_user_settings(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))
    monkeypatch.delenv("FLEETLINE_DB", raising=False)
    monkeypatch.delenv("FLEETLINE_BROKER", raising=False)


@pytest.fixture(scope="session", autouse=True)
def _quick_starts():
    """Commands and workers are forks that have their imports done, and a new SQLite store is a copy."""
    share_compiled_statements()
    templates.sqlite_template()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Forked, "is_allowed", True)
        patch.setattr(pool, "subprocess", SimpleNamespace(**vars(subprocess) | {"Popen": Forked}))
        patch.setattr(opening, "_migrate", templates.copy_or_migrate)
        yield


@pytest.fixture
def from_scratch(monkeypatch):
    """Each command and worker is a new interpreter, and the migrations make each new SQLite store."""
    monkeypatch.setattr(Forked, "is_allowed", False)
    monkeypatch.setattr(opening, "_migrate", templates.migrate)


@pytest.fixture(params=["sqlite", "postgres"])
def db_url(request, tmp_path):
    """A database of each kind that holds no run, as `--db` takes it. On Postgres it has its tables."""
    if request.param == "sqlite":
        return str(tmp_path / "store.db")
    return _for_one_test(request, templates.postgres_store)


@pytest.fixture(params=["sqlite", "postgres"])
def empty_db_url(request, tmp_path):
    """A database of each kind without any table, as `--db` takes it."""
    if request.param == "sqlite":
        return str(tmp_path / "store.db")
    return _for_one_test(request, Postgres.new_database)


def _for_one_test(request, create):
    """Create a database on the Postgres server, and drop it after the test."""
    server = request.getfixturevalue("postgres")
    url = create(server)
    request.addfinalizer(lambda: server.drop_database(url))
    return url
