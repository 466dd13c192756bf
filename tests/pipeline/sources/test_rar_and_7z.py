"""rar and 7z archives are read like any other, by a process that has limits of its own."""

import base64
import gzip
import zlib
from pathlib import Path

import pytest

from pipeline.sources import open_sources
from pipeline.sources.limits import SourceLimits
from tests.support.archives import JIGSAW, SHIPS, SHIPS_KEY, flip, make_folder, outcome, save, zip_of
from tests.support.cli import ROOT, fleetline
from tests.support.rar_and_7z import needs_libarchive, patch_7z_header, rar4_of, rar5_of, seven_zip_of

pytestmark = needs_libarchive

FILES = {"a/2.in": SHIPS, "a/10.in": JIGSAW, "B/empty": b"", "海战/1.in": SHIPS * 3000}
PACKERS = {
    "x.7z": seven_zip_of,
    "4.rar": lambda files: rar4_of({name.encode(): content for name, content in files.items()}),
    "5.rar": rar5_of,
}
EACH_FORMAT = pytest.mark.parametrize("name", PACKERS)
ENCRYPTED = "is encrypted; unpack it with its password first"
# One tiny input, packed by `7zz a -psecret`, and with `-mhe`, which hides the names too.
LOCKED_FILE = base64.b64decode(
    "N3q8ryccAARdH0abEAAAAAAAAABMAAAAAAAAADS0wOsK6FZeyMV1phnYqKkcgF4pAQQGAAEJEAAHCwEAAiQG8QcBElMPTKR8eIMy"
    "fJmQnZcZHov3/yEhAQABAAwOCgAICgE1Er6LAAAFARkBABELADEALgBpAG4AAAAAAA=="
)
LOCKED_NAMES = base64.b64decode(
    "N3q8ryccAAT5xeKCYAAAAAAAAAAuAAAAAAAAAG+51UWpht7iqDDOXRh5GKtYc44m3fGkARwfdxa+BxqXwh8HteuY70UkG+kAFM1w"
    "cnU2c3XyJABL+dQVKGTroRWvyi1hZeJNKrb91+lQdDspvgMyhI7nV7amRnezKdL26TgykH0XBhABCVAABwsBAAEkBvEHARJTD0df"
    "fi2H9BAecWnxLPzmloUMTAoBhThGIgAA"
)


@EACH_FORMAT
def test_an_archive_is_known_by_its_content_and_read_in_any_locale(
    tmp_path: Path, name: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    path = save(tmp_path / "download", PACKERS[name](FILES))
    monkeypatch.setenv("LC_ALL", "C")
    read, refusals = outcome(path)
    assert (list(read.items()), refusals) == (list(FILES.items()), [])


def test_archives_of_all_formats_nest(tmp_path: Path) -> None:
    inner = rar5_of({"z.zip": zip_of({"y.7z": seven_zip_of({"1.in.gz": gzip.compress(SHIPS)})})})
    assert outcome(make_folder(tmp_path, {"x.RAR": inner})) == ({"x.RAR/z.zip/y.7z/1.in": SHIPS}, [])


def test_a_solid_archive_is_unpacked_once_however_its_members_are_read(tmp_path: Path) -> None:
    files = {f"{n}.in": b"%d" % n for n in range(300)}
    path = save(tmp_path / "x.7z", seven_zip_of(files))
    with open_sources([path], SourceLimits(processes=1)) as tree:
        Path(path).write_bytes(b"")
        assert {member.name: next(member.chunks()) for member in reversed(tree.members)} == files


def test_the_last_copy_of_a_name_keeps_it(tmp_path: Path) -> None:
    path = save(tmp_path / "x.7z", seven_zip_of([("1.ans", b"old"), ("1.ans", b"new")]))
    assert outcome(path) == ({"1.ans": b"new", "1~2.ans": b"old"}, [])


def test_no_name_or_link_leads_out_of_a_rar(tmp_path: Path) -> None:
    secret = save(tmp_path / "secret", b"secret")
    files = {b"../up.in": SHIPS, "Übung.in".encode("cp437"): JIGSAW, b"in": b"up.in", b"out": secret.encode()}
    read, refusals = outcome(save(tmp_path / "data/x.rar", rar4_of(files, links=(b"in", b"out"))))
    assert read == {"in": SHIPS, "up.in": SHIPS, "Übung.in": JIGSAW}
    assert [refusal[:28] for refusal in refusals] == ["out: a link that leads to no"]
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["data", "secret", "x.rar"]


@EACH_FORMAT
def test_an_archive_that_is_cut_short_or_damaged_is_refused_whole(tmp_path: Path, name: str) -> None:
    pack = PACKERS[name]
    sound = pack({"1.in": SHIPS, "2.in": JIGSAW})
    second = len(pack({"1.in": SHIPS})) - (8 if name == "5.rar" else 7)  # where a rar's second file starts
    for damaged in sound[:second], sound[: second + 9], sound[:-20], flip(sound, 70):
        read, (refusal,) = outcome(save(tmp_path / name, damaged))
        assert not read and "cut short" in refusal


def test_a_wrong_checksum_in_a_7z_is_a_refusal_although_libarchive_only_warns(tmp_path: Path) -> None:
    checksum = zlib.crc32(SHIPS).to_bytes(4, "little")
    path = save(tmp_path / "x.7z", patch_7z_header(seven_zip_of({"1.in": SHIPS}), checksum, b"oops"))
    read, (refusal,) = outcome(path)
    assert not read and "CRC" in refusal


@pytest.mark.parametrize(
    "archive", [LOCKED_FILE, LOCKED_NAMES, rar4_of({b"1.in": SHIPS}, flags=4)], ids=["7z", "names", "rar"]
)
def test_an_encrypted_archive_is_refused(tmp_path: Path, archive: bytes) -> None:
    assert outcome(save(tmp_path / "x", archive)) == ({}, [f"x: {ENCRYPTED}"])


def test_one_part_of_a_split_rar_is_refused(tmp_path: Path) -> None:
    refusal = "x.rar: is one part of a split archive; join or unpack the parts first"
    assert outcome(save(tmp_path / "x.rar", rar5_of({"1.in": SHIPS}, volume=True))) == ({}, [refusal])


def test_a_huge_dictionary_is_refused(tmp_path: Path) -> None:
    lzma = b"\3\1\1\5\x5d"  # the method and its properties, which end in the dictionary's size
    wide = patch_7z_header(seven_zip_of({"1.in": SHIPS}), lzma + b"\0\0\x80\0", lzma + b"\0\0\0\x60")
    refusal = "x.7z: needs more than 512 MiB of memory to unpack; unpack it first"
    assert outcome(save(tmp_path / "x.7z", wide)) == ({}, [refusal])
    read, (refusal,) = outcome(save(tmp_path / "x.rar", rar5_of({"1.in": SHIPS}, compression=15 << 10)))
    assert not read and "dictionary size" in refusal


@pytest.mark.parametrize(
    ("limits", "cause"),
    [
        (SourceLimits(expanded=1 << 20, ratio=0), "expands past the limit of 1 MiB"),
        (SourceLimits(members=2), "more than 2 files"),
        (SourceLimits(processes=1), "more than 1 rar and 7z archives"),
        (SourceLimits(seconds=0), "takes too long to unpack"),
    ],
    ids=["size", "members", "processes", "time"],
)
def test_the_outermost_archive_is_refused_at_a_limit(
    tmp_path: Path, limits: SourceLimits, cause: str
) -> None:
    inner = seven_zip_of({"1.in": bytes(2 << 20), "2.in": b"", "3.in": b""})
    read, (refusal,) = outcome(save(tmp_path / "x.rar", rar5_of({"y.7z": inner})), limits)
    assert not read and refusal.startswith(f"x.rar: {cause}")


def test_without_libarchive_the_refusal_says_what_to_install(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("LIBARCHIVE", str(tmp_path / "missing.so"))
    files = {"1.in": SHIPS}
    read, (refusal,) = outcome(make_folder(tmp_path, {"a.rar": rar5_of(files), "b.zip": zip_of(files)}))
    assert read == {"b.zip/1.in": SHIPS}
    assert refusal.startswith("a.rar: ") and "apt install libarchive13" in refusal


def test_the_keys_of_a_7z_are_graded(tmp_path: Path) -> None:
    save(tmp_path / "x.7z", seven_zip_of({"1.in": SHIPS, "1.ans": SHIPS_KEY}))
    assert "1/1" in fleetline("grade", "x.7z", cwd=tmp_path).stdout


def test_a_real_rar_of_another_problem_is_read_and_its_input_refused_by_name(tmp_path: Path) -> None:
    if not (path := ROOT.parent / "shared/faults/zoj1017.rar").exists():
        pytest.skip("the shared archive is not here")
    assert "B.IN:" in fleetline("run", path, cwd=tmp_path, status=1).stderr
