"""Two real users in a folder that everyone may write, as /tmp is."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from db.connection import sqlite
from tests.support import corpus
from tests.support.cli import PROGRAM, fleetline, program_after

OWNER, GUEST = 54321, 54322
READS = [
    ["stats"],
    ["status"],
    ["runs"],
    ["show", "a.in", 1],
    ["query", "SELECT count(*) FROM fleets"],
    ["report", "--out", "guest.csv"],
]


def program_of(user):
    return ["setpriv", f"--reuid={user}", f"--regid={user}", "--clear-groups", *PROGRAM]


@pytest.fixture
def shared():
    if os.geteuid() != 0 or not shutil.which("setpriv"):
        pytest.skip("needs root and setpriv to be two users")
    if subprocess.run([*program_of(GUEST), "--version"], capture_output=True, cwd="/").returncode:
        pytest.skip("other users cannot run this installation")
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o1777)
        yield corpus.write(Path(folder), {"a.in": corpus.text("endgame", 20)})


def by(user, *words, cwd, umask=0o022, **options):
    becoming = f"import os; os.umask({umask}); os.setgroups([]); os.setgid({user}); os.setuid({user})"
    return fleetline(*words, cwd=cwd, program=program_after(becoming), **options)


def files_of(user, folder):
    return sorted(path.name for path in folder.iterdir() if path.stat().st_uid == user)


@pytest.mark.parametrize("copied", [False, True], ids=["in place", "copied without its lock files"])
def test_a_guest_reads_and_leaves_nothing_that_stops_the_owner(shared, copied):
    by(OWNER, "run", "a.in", cwd=shared)
    for path in shared.glob("fleetline.db-l*") if copied else ():
        path.unlink()
    for words in READS:
        by(GUEST, *words, cwd=shared)
    assert "read-only" in by(GUEST, "run", "a.in", "--fresh", cwd=shared, status=3).stderr
    assert files_of(GUEST, shared) == ["guest.csv"]
    by(OWNER, "run", "a.in", "--fresh", cwd=shared)


def test_a_guest_sees_what_is_only_in_the_owners_log(shared):
    by(OWNER, "run", "a.in", cwd=shared)
    with closing(sqlite3.connect(shared / "fleetline.db")) as writer:  # root's files go to the store's owner
        with writer:
            writer.execute("UPDATE runs SET name = 'renamed'")
        assert "renamed" in by(GUEST, "runs", cwd=shared).stdout
    assert files_of(GUEST, shared) == []


def test_users_who_may_both_write_take_turns_whatever_their_umask(shared):
    by(OWNER, "run", "a.in", cwd=shared, umask=0o077)
    (shared / "fleetline.db").chmod(0o666)
    for user in (GUEST, OWNER):
        by(user, "run", "a.in", "--fresh", cwd=shared, umask=0o077)


def test_a_guest_removes_a_log_that_it_began_because_the_writer_had_just_left(shared):
    by(OWNER, "run", "a.in", cwd=shared)
    db = shared / "fleetline.db"
    log = Path(f"{db}-wal")
    log.touch()

    def connect_as_guest():
        log.unlink()
        os.seteuid(GUEST)
        return sqlite3.connect(f"file:{db}?mode=ro", uri=True)

    try:
        assert sqlite._join_a_writer(str(db), connect_as_guest) is None
    finally:
        os.seteuid(0)
    assert files_of(GUEST, shared) == []
