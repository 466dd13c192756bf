"""Damaged archives and bombs are refused with a cause, in little memory and time."""

import bz2
import gzip
import lzma
import random
import resource
import struct
import subprocess
import sys
import tarfile
import zipfile
import zlib
from pathlib import Path

import pytest

from fleetline.errors import InputError
from pipeline.sources import open_sources
from pipeline.sources.limits import LIMITS, SourceLimits
from pipeline.sources.storage import SPLIT
from tests.support.archives import (
    SHIPS,
    flip,
    make_folder,
    outcome,
    patch_directory,
    save,
    tar_entry,
    tar_of,
    zip_of,
    zstd,
)

FILES = {"1.in": SHIPS, "2.in": SHIPS * 20}
ZIP, TAR = zip_of(FILES), tar_of(FILES)
CUT = "the archive is cut short; copy or download it again"
ENCRYPTED = "is encrypted; unpack it with its password first"
TOO_LARGE = "expands past the limit of {} MiB plus {} times the packed size; if you trust it, unpack it first"


def corrupt(detail: str) -> str:
    return f"the archive is corrupt ({detail}); copy or download it again"


def tar_header(size: int, kind: bytes) -> bytes:
    info = tarfile.TarInfo("x")
    info.size, info.type = size, kind
    return info.tobuf(tarfile.GNU_FORMAT)


BAD_CHECKSUM = corrupt("Bad CRC-32 for file '1.in'")
DAMAGED = {
    "cut.zip": (ZIP[:-30], CUT),
    "cut-after-a-stored-zip.zip": (zip_of({"a.zip": ZIP}, zipfile.ZIP_STORED)[:-40], CUT),
    "page.zip": (b"<html>Not found</html>", "is not a zip archive"),
    "empty.zip": (b"", "is not a zip archive"),
    "directory.zip": (patch_directory(ZIP, 0, b"??"), corrupt("its list of files is damaged")),
    "locked.zip": (patch_directory(zip_of({"1.in": SHIPS}), 8, b"\1"), ENCRYPTED),
    "split.zip": (flip(ZIP, -18), SPLIT),
    "part.zip.001": (ZIP[:100], SPLIT),
    "part.z01": (b"PK\7\x08" + ZIP[:100], SPLIT),
    "cut-in-a-file.tar": (TAR[:1700], CUT),
    "cut-between-files.tar": (TAR[:1024], CUT),
    "cut-in-a-header.tar": (TAR[:1100], CUT),
    "header.tar": (flip(TAR, 1030), corrupt("a header is damaged")),
    "negative.tar": (TAR[:1024] + tar_header(-512, tarfile.REGTYPE) + TAR, corrupt("a header is damaged")),
    "name.tar": (
        tar_header(1 << 32, tarfile.GNUTYPE_LONGNAME) + TAR,
        corrupt("a header is larger than 64 KiB"),
    ),
    "cut.tar.gz": (gzip.compress(TAR)[:-5], CUT),
    "cut.tar.bz2": (bz2.compress(TAR)[:-5], CUT),
    "cut.tar.xz": (lzma.compress(TAR, preset=0)[:-5], CUT),
    "checksum.in.gz": (flip(gzip.compress(SHIPS), -6), corrupt("bad compressed data")),
    "data.in.bz2": (flip(bz2.compress(SHIPS), 12), corrupt("bad compressed data")),
    "plain.in.gz": (SHIPS, "is not compressed as its ending says; if it is plain text, drop the .gz"),
    "cut.tar.zst": (zstd.compress(TAR)[:-5], CUT),
    "second-stream.in.xz": (lzma.compress(SHIPS, preset=0) + b"damaged" * 9, corrupt("bad compressed data")),
    "swallowed.zip": (patch_directory(ZIP, 32, b"\xff"), corrupt("its list of files is damaged")),
}


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_archive_is_refused_whole_and_its_neighbour_is_read(tmp_path: Path, name: str) -> None:
    content, cause = DAMAGED[name]
    folder = make_folder(tmp_path, {name: content, "good.in.gz": gzip.compress(SHIPS)})
    assert outcome(folder) == ({"good.in": SHIPS}, [f"{name}: {cause}"])
    assert outcome(f"{folder}/{name}") == ({}, [f"{name}: {cause}"])


@pytest.mark.parametrize(
    ("offset", "value", "cause"),
    [
        (8, b"\1", ENCRYPTED),
        (10, b"\x09", "is packed by deflate64, which is not read; unpack it first"),
        (16, b"\0\0", BAD_CHECKSUM),
        (24, struct.pack("<I", 5), BAD_CHECKSUM),
        (24, struct.pack("<I", 0), BAD_CHECKSUM),
        (24, struct.pack("<I", 600), corrupt("a file is smaller than it claims")),
        (24, struct.pack("<I", 4_000_000_000), TOO_LARGE.format("1,024", 100)),
        (42, b"\1", corrupt("Bad magic number for file header")),
    ],
    ids=["encrypted", "deflate64", "checksum", "understated", "emptied", "overstated", "huge", "misplaced"],
)
def test_one_bad_member_of_a_zip_is_refused_alone(
    tmp_path: Path, offset: int, value: bytes, cause: str
) -> None:
    path = save(tmp_path / "x.zip", patch_directory(ZIP, offset, value))
    assert outcome(path) == ({"2.in": FILES["2.in"]}, [f"1.in: {cause}"])


@pytest.mark.parametrize("name", ["x.zip", "bzip2.zip", "lzma.zip", "x.tgz"])
def test_random_damage_never_gives_wrong_content_or_a_traceback(tmp_path: Path, name: str) -> None:
    method = {"bzip2.zip": zipfile.ZIP_BZIP2, "lzma.zip": zipfile.ZIP_LZMA}.get(name, zipfile.ZIP_DEFLATED)
    sound = gzip.compress(TAR) if name == "x.tgz" else zip_of(FILES, method)
    for at in range(len(sound)):
        read, refusals = outcome(save(tmp_path / name, flip(sound, at)))
        assert refusals or len(read) == len(FILES)
        assert set(read.values()) <= set(FILES.values())
        assert outcome(save(tmp_path / name, sound[:at]))[1]


def test_a_file_swapped_for_a_link_after_the_listing_is_not_followed(tmp_path: Path) -> None:
    make_folder(tmp_path, {"data/1.in": SHIPS, "secret": b"secret"})
    with open_sources([str(tmp_path / "data")]) as tree:
        (tmp_path / "data/1.in").unlink()
        (tmp_path / "data/1.in").symlink_to(tmp_path / "secret")
        with pytest.raises(InputError, match=r"1\.in: cannot be read"):
            list(tree.members[0].chunks())


def test_a_source_with_too_many_files_is_refused_and_gives_its_share_back(tmp_path: Path) -> None:
    nested = zip_of({"inner.zip": zip_of({f"{n}.in": SHIPS for n in range(9)})})
    folder = make_folder(tmp_path, {"a.zip": nested, "b.zip": ZIP})
    read, refusals = outcome(folder, SourceLimits(members=10))
    assert list(read) == ["b.zip/1.in", "b.zip/2.in"]
    assert refusals == ["a.zip: more than 10 files; split them over several runs"]
    assert outcome(f"{folder}/a.zip", SourceLimits(members=10))[1] == []


def test_long_names_are_limited_each_and_in_all(tmp_path: Path) -> None:
    path = save(tmp_path / "x.zip", zip_of({"a" * 1025: SHIPS, "1.in": SHIPS}))
    refusal = f"{'a' * 100}...: its name is longer than 1,024 bytes; rename it"
    assert outcome(path) == ({"1.in": SHIPS}, [refusal])
    refusal = "x.zip: the files' names take more than 1,000 bytes; split them over several runs"
    assert outcome(path, SourceLimits(names=1000)) == ({}, [refusal])


def test_nesting_stops_at_its_limit(tmp_path: Path) -> None:
    archive = ZIP
    for _ in range(LIMITS.nesting - 1):
        archive = zip_of({"z.zip": archive})
    assert len(outcome(save(tmp_path / "z.zip", archive))[0]) == 2
    refusal = "/".join(["z.zip"] * 8) + ": archives are nested more than 8 deep; unpack it first"
    assert outcome(save(tmp_path / "z.zip", zip_of({"z.zip": archive}))) == ({}, [refusal])


def test_the_limit_on_expansion_grows_with_the_archive(tmp_path: Path) -> None:
    limits = SourceLimits(expanded=1 << 20, ratio=2)
    honest = random.Random(1).randbytes(2 << 20)
    assert outcome(save(tmp_path / "a.gz", gzip.compress(honest, 1)), limits) == ({"a": honest}, [])
    bomb = save(tmp_path / "b.gz", gzip.compress(bytes(2 << 20)))
    assert outcome(bomb, limits) == ({}, [f"b.gz: {TOO_LARGE.format(1, 2)}"])


READ_EVERYTHING = """
import sys
from fleetline.errors import InputError
from fleetline.formats.reader import Reader
from pipeline.sources import find_inputs, open_sources
from pipeline.sources.limits import SourceLimits

with open_sources(sys.argv[1:], SourceLimits(expanded=200 << 20, piped=20 << 20)) as tree:
    for error in tree.refused:
        print(error)
    for each in find_inputs(tree).inputs:
        try:
            list(Reader(each.member.chunks(), each.member.name))
        except InputError as error:
            print(error)
"""


def run_capped(path: str, piped: bytes = b"", disk: int = 256 << 20) -> subprocess.CompletedProcess[bytes]:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (15, 15))
        resource.setrlimit(resource.RLIMIT_FSIZE, (disk, disk))

    command = [sys.executable, "-B", "-c", READ_EVERYTHING, path]
    return subprocess.run(command, input=piped, capture_output=True, preexec_fn=cap, check=False)


def zip_repeating_its_member(archive: bytes, times: int) -> bytes:
    """Every record of the directory points at the same data."""
    start, end = archive.index(b"PK\1\2"), archive.index(b"PK\5\6")
    directory = archive[start:end] * times
    return archive[:start] + directory + struct.pack("<4s8xII2x", b"PK\5\6", len(directory), start)


def test_bombs_are_refused_under_a_cap_on_memory_time_and_disk(tmp_path: Path) -> None:
    zeros = bytes(8 << 20)
    wide = bytearray(lzma.compress(SHIPS, preset=0))
    wide[16] = 40  # a dictionary of 4 GiB; the block header's checksum follows
    wide[20:24] = struct.pack("<I", zlib.crc32(wide[12:20]))
    bombs = {
        "endless.in.gz": gzip.compress(zeros, 9) * 50,
        "line.zip": zip_of({"1.in": b"1 1\n" + b"." * (8 << 20)}),
        "many.zip": zip_repeating_its_member(zip_of({"1.in": SHIPS}), LIMITS.members + 1),
        "understated.zip": patch_directory(zip_of({"1.in": zeros}, zipfile.ZIP_BZIP2), 24, b"\5\0\0\0"),
        "wide.in.xz": bytes(wide),
        "wide.in.zst": b"\x28\xb5\x2f\xfd\0\xa8\x08\0\0.\1\0\0",  # a window of 2 GiB
        "wide.zip": zip_of({"1.in": SHIPS}, zipfile.ZIP_LZMA).replace(b"]\0\0\x80\0", b"]\0\0\0\x80"),
    }
    done = run_capped(make_folder(tmp_path, bombs))
    assert done.stderr == b""
    assert done.stdout.decode().splitlines() == [
        f"endless.in.gz: {TOO_LARGE.format(200, 100)}",
        "many.zip: more than 300,000 files; split them over several runs",
        "wide.in.xz: needs more than 96 MiB of memory to unpack; unpack it first",
        "wide.in.zst: needs more than 128 MiB of memory to unpack; unpack it first",
        "line.zip/1.in:2: a line is longer than 1 MiB",
        "understated.zip/1.in: " + BAD_CHECKSUM,
        "wide.zip/1.in: needs more than 96 MiB of memory to unpack; unpack it first",
    ]


def test_a_pipe_is_limited() -> None:
    done = run_capped("-", bytes(21 << 20))
    assert done.stdout == b"stdin: more than 20 MiB came through a pipe; save it as a file\n"


def test_a_full_disk_is_not_blamed_on_the_archive(tmp_path: Path) -> None:
    done = run_capped(save(tmp_path / "1.in.gz", gzip.compress(SHIPS * 1000)), disk=4096)
    assert done.stdout == b""
    assert b"OSError: [Errno 27] File too large" in done.stderr


def test_hard_links_to_an_earlier_file_count_against_the_limit(tmp_path: Path) -> None:
    links = tar_of({}, *(tar_entry(f"{n}.in", tarfile.LNKTYPE, "0.in") for n in (1, 2)))
    path = save(tmp_path / "x.tar", tar_of({"0.in": SHIPS})[:1024] + links)
    read, refusals = outcome(path, SourceLimits(expanded=len(SHIPS), ratio=0))
    assert (read, refusals) == ({"0.in": SHIPS, "1.in": SHIPS}, [f"2.in: {TOO_LARGE.format(0, 0)}"])


def test_links_cannot_multiply_an_archive_past_its_limits(tmp_path: Path) -> None:
    links = [tar_entry(f"{n}.in", tarfile.LNKTYPE, "a/1.in") for n in range(4)]
    path = save(tmp_path / "x.tar", tar_of({"a/1.in": SHIPS}, *links))
    with open_sources([path], SourceLimits(expanded=2 * len(SHIPS), ratio=0)) as tree:
        assert [member.size for member in tree.members] == [len(SHIPS), len(SHIPS), 0, 0, len(SHIPS)]
    folders = [tar_entry(f"b{n}", tarfile.SYMTYPE, "a") for n in range(4)]
    path = save(tmp_path / "y.tar", tar_of({f"a/{n}.in": SHIPS for n in range(4)}, *folders))
    assert outcome(path, SourceLimits(members=20)) == (
        {},
        ["y.tar: more than 20 files; split them over several runs"],
    )
