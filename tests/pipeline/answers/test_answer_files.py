"""`fleetline run` on real layouts and hostile archives, and what it may do to the folder of answers."""

import gzip
import json
import os
import resource
import tarfile
from pathlib import Path
from typing import Any

from pipeline.sources.skips import Skip
from tests.support.archives import (
    JIGSAW,
    JIGSAW_KEY,
    SHIPS,
    SHIPS_KEY,
    make_folder,
    save,
    tar_entry,
    tar_of,
    zip_of,
)
from tests.support.cli import fleetline

NOT_OURS = "not replaced, because Fleetline did not write it; --force replaces it"


def run(cwd: Path, *arguments: str, status: int = 0) -> dict[str, Any]:
    return dict(json.loads(fleetline("run", *arguments, "--json", cwd=cwd, status=status).stdout))


def files_in(root: Path) -> dict[str, bytes]:
    plain = (path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    return {str(path.relative_to(root)): path.read_bytes() for path in plain if ".db" not in path.name}


def test_a_hostile_archive_gets_its_answers_inside_the_folder_and_nowhere_else(tmp_path: Path) -> None:
    secret = save(tmp_path / "outside/secret.in", SHIPS)
    links = tar_entry("link.in", tarfile.SYMTYPE, secret), tar_entry("dir", tarfile.SYMTYPE, "../../outside")
    members = [
        ("../../up.in", SHIPS),
        ("/abs.in", JIGSAW),
        ("twice.in", SHIPS),
        ("twice.in", JIGSAW),
        ("twice.ans/1.in", SHIPS),
        (f"{'海' * 100}.in", SHIPS),
        ("tests\\01", JIGSAW.decode().encode("utf-16")),
        ("t.tgz", gzip.compress(tar_of({"dir/1.in": b"Sample Input\n" + SHIPS}, *links))),
        ("late-fault.in", SHIPS.replace(b"0 0\n", b"2 2\n..\n.\n")),
        ("cut.zip", zip_of({"1.in": SHIPS})[:-9]),
    ]
    work = Path(make_folder(tmp_path / "a/b", {"x.zip": zip_of(members)}))
    before = files_in(tmp_path)
    done = fleetline("run", "x.zip", "--out", "out", cwd=work, status=1)
    assert done.stderr.splitlines() == [
        f"skipped t.tgz/dir: {Skip.LINK}",
        "t.tgz/dir/1.in:1: ignored the title 'Sample Input'",
        "late-fault.in:10: this row is too short: 1 cell, expected 2",
        f"t.tgz/link.in: {Skip.LINK}",
        "cut.zip: the archive is cut short; copy or download it again",
    ]
    answers = files_in(work / "out")
    assert files_in(tmp_path) == before | {f"a/b/out/{name}": text for name, text in answers.items()}
    assert answers.pop(max(answers)) == SHIPS_KEY  # the shortened name
    assert answers == {
        "up.ans": SHIPS_KEY,
        "abs.ans": JIGSAW_KEY,
        "twice.in.ans": JIGSAW_KEY,
        "twice~2.ans": SHIPS_KEY,
        "twice.ans/1.ans": SHIPS_KEY,
        "tests/01.ans": JIGSAW_KEY,
        "t.tgz/dir/1.ans": SHIPS_KEY,
    }


def test_links_planted_in_the_folder_are_never_followed(tmp_path: Path) -> None:
    names = [
        "link.in",
        "dangling.in",
        "draft.in",
        "folder.in",
        "hard.in",
        "pipe.in",
        "plain/1.in",
        "sub/a/1.in",
    ]
    make_folder(tmp_path / "data", dict.fromkeys(names, SHIPS))
    outside, out = tmp_path / "outside", tmp_path / "out"
    make_folder(tmp_path, {"outside/mine": b"mine", "out/plain": b"mine", "out/folder.ans/mine": b"mine"})
    (out / "link.ans").symlink_to(outside / "mine")
    (out / "dangling.ans").symlink_to(outside / "new")
    (out / ".draft.ans.fleetline-tmp").symlink_to(outside / "mine")
    (out / "hard.ans").hardlink_to(outside / "mine")
    (out / "sub").symlink_to(outside)
    os.mkfifo(out / "pipe.ans")
    lasting = {
        f"{out}/folder.ans: not written, because a folder is in its place",
        f"{out}/plain/1.ans: not written, because {out}/plain is not a folder",
        f"{out}/sub/a/1.ans: not written, because {out}/sub is a link",
    }
    replaceable = ["dangling.ans", "hard.ans", "link.ans", "pipe.ans"]
    conflicts = run(tmp_path, "data", "--out", "out", status=1)["conflicts"]
    assert set(conflicts) == lasting | {f"{out}/{name}: {NOT_OURS}" for name in replaceable}
    assert set(run(tmp_path, "data", "--out", "out", "--force", status=1)["conflicts"]) == lasting
    assert [path.name for path in outside.iterdir()] == ["mine"]
    assert files_in(outside) == {"mine": b"mine"}
    kept = {"plain": b"mine", "folder.ans/mine": b"mine"}
    assert files_in(out) == kept | dict.fromkeys([*replaceable, "draft.ans"], SHIPS_KEY)


def test_answers_follow_their_inputs_but_a_users_file_needs_force(tmp_path: Path) -> None:
    names = ["changed", "edited", "gone-bad", "identical", "removed", "same", "moved/gone-bad"]
    make_folder(tmp_path / "data", {f"{name}.in": SHIPS for name in names})
    out = Path(make_folder(tmp_path / "out", {"identical.ans": SHIPS_KEY}))
    untouched = (out / "identical.ans").stat().st_ino
    assert run(tmp_path, "data", "--out", "out")["answers"] == 7
    assert (out / "identical.ans").stat().st_ino == untouched
    untouched = (out / "same.ans").stat().st_ino

    changes = dict.fromkeys(["added.in", "changed.in", "identical.in"], JIGSAW)
    make_folder(tmp_path / "data", changes | {"gone-bad.in": b"", "moved/gone-bad.in": b""})
    (tmp_path / "data/removed.in").unlink()
    (out / "edited.ans").write_bytes(b"mine")
    (out / "moved").rename(tmp_path / "elsewhere")
    (out / "moved").symlink_to(tmp_path / "elsewhere")
    summary = run(tmp_path, "data", "--out", "out", status=1)
    assert (summary["run"], summary["files"], summary["puzzles"]) == ("data", 7, 10)
    assert summary["conflicts"] == [f"{out}/{name}.ans: {NOT_OURS}" for name in ("edited", "identical")]
    expected = dict.fromkeys(["added.ans", "changed.ans"], JIGSAW_KEY)
    expected |= dict.fromkeys(["identical.ans", "removed.ans", "same.ans"], SHIPS_KEY)
    assert files_in(out) == expected | {"edited.ans": b"mine"}
    assert files_in(tmp_path / "elsewhere") == {"gone-bad.ans": SHIPS_KEY}
    assert (out / "same.ans").stat().st_ino == untouched

    assert run(tmp_path, "data", "--out", "out", "--force", status=1)["conflicts"] == []
    assert files_in(out) == expected | {"edited.ans": SHIPS_KEY, "identical.ans": JIGSAW_KEY}


def test_own_answers_and_the_database_may_lie_among_the_inputs(tmp_path: Path, db_url: str) -> None:
    make_folder(tmp_path, {"1.in": SHIPS, "2.in": JIGSAW, "2.ans": JIGSAW_KEY, "3.txt": SHIPS})
    assert run(tmp_path, ".", "--out", ".", "--db", db_url)["keys"] == 1
    make_folder(tmp_path, {"4.in": SHIPS, "3.ans": SHIPS_KEY + b"\n"})
    done = fleetline("run", ".", "--json", "--db", db_url, cwd=tmp_path)
    assert (json.loads(done.stdout)["keys"], done.stderr) == (2, "")


def test_standard_input_may_be_a_compressed_tar(tmp_path: Path) -> None:
    piped = gzip.compress(tar_of({f"{n}.in": b"Title\n" + JIGSAW for n in range(12)}))
    done = fleetline("run", "-", "--out", "out", cwd=tmp_path, input=piped, text=False)
    assert files_in(tmp_path / "out") == {f"{n}.ans": JIGSAW_KEY for n in range(12)}
    assert done.stderr.splitlines()[9:] == [b"9.in:1: ignored the title 'Title'", b"... and 2 more warnings"]


def test_a_long_answer_is_whole_or_absent_when_the_disk_fills(tmp_path: Path) -> None:
    games = 25_000
    make_folder(tmp_path / "data", {"1.in": SHIPS, "2.in": b"1 1\n.\n" * games})
    run(tmp_path, "data")

    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))

    done = fleetline("report", "--out", "out", cwd=tmp_path, status=3, preexec_fn=cap)
    assert f"{tmp_path}/out/2.ans: File too large" in done.stderr
    assert files_in(tmp_path / "out") == {}
    fleetline("report", "--out", "out", cwd=tmp_path)
    key = "".join(f"Game #{n}\nno.\n\n" for n in range(1, games + 1)).encode()
    assert files_in(tmp_path / "out") == {"1.ans": SHIPS_KEY, "2.ans": key}


def test_an_answer_that_would_pass_for_the_key_beside_it_gets_a_warning(tmp_path: Path) -> None:
    make_folder(tmp_path / "data", {"1.in": SHIPS, "1.out": SHIPS_KEY})
    assert fleetline("run", "data", "--out", "elsewhere", cwd=tmp_path).stderr == ""
    assert "1.ans lies beside the key 1.out" in fleetline("run", "data", "--out", "data", cwd=tmp_path).stderr
