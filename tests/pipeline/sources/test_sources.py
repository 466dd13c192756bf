"""Every kind of source gives the same files, under names that are safe and unique."""

import bz2
import gzip
import io
import lzma
import os
import random
import stat
import struct
import subprocess
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fleetline.errors import InputError, UsageError
from pipeline.sources import find_inputs, open_sources
from pipeline.sources.names import clean
from pipeline.sources.skips import Skip
from tests.support.archives import (
    JIGSAW,
    SHIPS,
    Files,
    contents,
    make_folder,
    save,
    tar_entry,
    tar_of,
    zip_of,
    zip_with_raw_names,
    zstd,
)

FILES = {"a/2.in": SHIPS, "a/10.in": JIGSAW, "B/empty": b"", "海战/1.in": SHIPS}
PACKERS: dict[str, Callable[[Files], bytes]] = {
    "deflate.zip": zip_of,
    "stored.ZIP": lambda files: zip_of(files, zipfile.ZIP_STORED),
    "bzip2.zip": lambda files: zip_of(files, zipfile.ZIP_BZIP2),
    "lzma.zip": lambda files: zip_of(files, zipfile.ZIP_LZMA),
    "self-extracting.zip": lambda files: b"#!/bin/sh\n" + zip_of(files),
    "zip-without-an-ending": zip_of,
    "pax.tar": tar_of,
    "gnu.tar": lambda files: tar_of(files, form=tarfile.GNU_FORMAT),
    "x.tar.gz": lambda files: gzip.compress(tar_of(files), 1),
    "x.tgz": lambda files: gzip.compress(tar_of(files), 1),
    "x.tar.bz2": lambda files: bz2.compress(tar_of(files), 1),
    "x.tar.xz": lambda files: lzma.compress(tar_of(files), preset=0),
    "x.tar.zst": lambda files: zstd.compress(tar_of(files)),
    "never-compressed.tar.gz": tar_of,
}


def read_all(*paths: str) -> dict[str, bytes]:
    with open_sources(paths) as tree:
        assert tree.refused == []
        return contents(tree)


@pytest.mark.parametrize("name", PACKERS)
def test_an_archive_gives_its_files_in_natural_order(tmp_path: Path, name: str) -> None:
    assert list(read_all(save(tmp_path / name, PACKERS[name](FILES))).items()) == list(FILES.items())


@pytest.mark.parametrize("name", ["deflate.zip", "stored.ZIP", "lzma.zip", "x.tgz"])
def test_a_large_member_comes_in_bounded_chunks_as_often_as_asked(tmp_path: Path, name: str) -> None:
    large = random.Random(1).randbytes(150_000) + b"\n" * 2_500_000
    with open_sources([save(tmp_path / name, PACKERS[name]({"1.in": large, "2.in": SHIPS}))]) as tree:
        first, second = tree.members
        chunks = first.chunks()
        head = next(chunks)
        assert b"".join(second.chunks()) == SHIPS
        assert head + b"".join(chunks) == large
        assert max(map(len, first.chunks())) <= 1 << 20
        assert (first.size, first.path) == (len(large), None)


def test_zip64_sizes_and_offsets_are_read(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 10)
    archive = zip_of(FILES)
    assert b"PK\6\6" in archive
    assert read_all(save(tmp_path / "x.zip", archive)) == FILES


@pytest.mark.parametrize(
    ("ending", "compress"),
    [("gz", gzip.compress), ("bz2", bz2.compress), ("xz", lzma.compress), ("zst", zstd.compress)],
)
def test_a_compressed_file_of_several_streams_loses_its_ending(
    tmp_path: Path, ending: str, compress: Callable[[bytes], bytes]
) -> None:
    packed = compress(SHIPS[:9]) + compress(SHIPS[9:]) + bytes(8)
    assert read_all(save(tmp_path / f"1.in.{ending}", packed)) == {"1.in": SHIPS}
    assert read_all(str(tmp_path)) == {"1.in": SHIPS}


def test_a_folder_gives_paths_on_disk(tmp_path: Path) -> None:
    with open_sources([make_folder(tmp_path, FILES)]) as tree:
        assert list(contents(tree).items()) == list(FILES.items())
        assert [member.path for member in tree.members] == [str(tmp_path / name) for name in FILES]


def test_archives_open_inside_folders_and_archives(tmp_path: Path) -> None:
    inner = gzip.compress(tar_of({"1.in.xz": lzma.compress(SHIPS), "z.zip": zip_of({"2.in": JIGSAW})}))
    folder = make_folder(tmp_path, {"x.zip": zip_of({"y.tgz": inner})})
    assert read_all(folder) == {"x.zip/y.tgz/1.in": SHIPS, "x.zip/y.tgz/z.zip/2.in": JIGSAW}


def test_many_archives_need_few_descriptors(tmp_path: Path) -> None:
    folder = make_folder(tmp_path, {f"{n}.zip": zip_of({"1.in": b"%d" % n}) for n in range(100)})
    before = len(os.listdir("/proc/self/fd"))
    with open_sources([folder]) as tree:
        assert list(contents(tree).values()) == [b"%d" % n for n in range(100)]
        assert len(os.listdir("/proc/self/fd")) <= before + 20
    assert len(os.listdir("/proc/self/fd")) <= before


@pytest.mark.parametrize(
    ("piped", "files"),
    [(SHIPS, {"stdin": SHIPS}), (gzip.compress(SHIPS), {"stdin": SHIPS}), (zip_of(FILES), FILES)],
    ids=["text", "gzip", "zip"],
)
def test_standard_input_may_be_an_archive(
    monkeypatch: pytest.MonkeyPatch, piped: bytes, files: Files
) -> None:
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped)))
    assert read_all("-") == files


def test_a_pipe_may_be_named() -> None:
    reading, writing = os.pipe()
    os.write(writing, SHIPS)
    os.close(writing)
    assert read_all(f"/dev/fd/{reading}") == {str(reading): SHIPS}
    os.close(reading)


def test_several_sources_put_as_much_of_their_paths_in_front_as_tells_them_apart(tmp_path: Path) -> None:
    make_folder(
        tmp_path, {"a/data/1.in": SHIPS, "b/data/1.in": SHIPS, "x.zip": zip_of({"1.in": SHIPS}), "2.in": b""}
    )
    paths = [f"{tmp_path}/{name}" for name in ("x.zip", "b/data", "a/data/", "2.in", "./2.in")]
    assert list(read_all(*paths)) == ["2.in", "a/data/1.in", "b/data/1.in", "x.zip/1.in"]


def test_a_missing_source_is_wrong_usage(tmp_path: Path) -> None:
    with pytest.raises(UsageError, match="nothing: no such file or folder"):
        read_all(str(tmp_path / "nothing"))


@pytest.mark.parametrize(
    ("raw", "name"),
    [
        ("数据/样例.in".encode("gbk"), "数据/样例.in"),
        ("数据\\淺.in".encode("gbk"), "数据/淺.in"),  # the second byte of 淺 is a backslash
        ("数据.in".encode(), "数据.in"),
        ("café.in".encode("cp437"), "café.in"),
        (b"data\\secret\\1.in", "data/secret/1.in"),
        (b"../../up.in", "up.in"),
        (b"..\\..\\up.in", "up.in"),
        (b"/root//./1.in", "root/1.in"),
        (b"C:\\data\\1.in", "data/1.in"),
        (b"a\0b\n\x1b[2J.in", "a_b__[2J.in"),
    ],
)
def test_a_zip_name_is_made_readable_and_safe(tmp_path: Path, raw: bytes, name: str) -> None:
    assert read_all(save(tmp_path / "x.zip", zip_with_raw_names([raw], SHIPS))) == {name: SHIPS}


NAMES = [
    ("cp437", "Übung.in café\\2.in"),
    ("cp437", "Übung.in"),
    ("cp437", "élève.in"),
    ("cp437", "Größe/1.in Größe/2.in"),
    ("cp437", "Müller_1234_assignsubmission_file_/ships.cpp José_77_assignsubmission_file_/ships.cpp"),
    ("gbk", "测试数据/1.in 测试数据/1.ans"),
    ("gbk", "图.in 第一题.in"),  # by itself, the first would be UTF-8
    ("gbk", "王喆/a.cpp 李玥/a.cpp"),
    ("utf-8", "ação.in"),
    ("utf-8", "тест.in 测试.in"),
]


@pytest.mark.parametrize(("encoding", "names"), NAMES)
def test_the_names_of_a_zip_are_read_in_one_encoding_unless_it_declares_theirs(
    tmp_path: Path, encoding: str, names: str
) -> None:
    archive = zip_with_raw_names(names.encode(encoding).split(), SHIPS, {"Пример.in": SHIPS})
    assert set(read_all(save(tmp_path / "x.zip", archive))) == {
        *names.replace("\\", "/").split(),
        "Пример.in",
    }


def test_the_two_copies_of_a_zip_name_may_differ(tmp_path: Path) -> None:
    archive = zip_of({"data/1.in": SHIPS}).replace(b"data/", b"data\\", 1)
    assert read_all(save(tmp_path / "x.zip", archive)) == {"data/1.in": SHIPS}


def test_the_unicode_copy_of_a_zip_name_is_preferred(tmp_path: Path) -> None:
    raw, name = "データ.in".encode("shift_jis"), "データ.in"
    info = zipfile.ZipInfo("#" * len(raw))
    info.extra = struct.pack("<HHBI", 0x7075, 5 + len(name.encode()), 1, zlib.crc32(raw)) + name.encode()
    archive = zip_of([(info, SHIPS)]).replace(info.filename.encode(), raw)
    assert read_all(save(tmp_path / "x.zip", archive)) == {name: SHIPS}


@pytest.mark.parametrize(("encoding", "name"), [("gbk", "样例.in"), ("latin-1", "Übung.in")])
def test_undecodable_names_on_disk_and_in_a_tar_become_text(tmp_path: Path, encoding: str, name: str) -> None:
    raw = os.fsdecode(name.encode(encoding))
    assert read_all(make_folder(tmp_path / "folder", {f"海战/{raw}": SHIPS})) == {f"海战/{name}": SHIPS}
    assert read_all(str(tmp_path / "folder/海战" / raw)) == {name: SHIPS}
    assert read_all(save(tmp_path / "x.tar", tar_of({raw: SHIPS}, form=tarfile.GNU_FORMAT))) == {name: SHIPS}
    both = {raw: SHIPS, "海战.in": SHIPS}  # a pax header declares the second
    assert read_all(save(tmp_path / "x.tar", tar_of(both))) == {name: SHIPS, "海战.in": SHIPS}


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(st.sampled_from("a./\\:C \0\n\x85\u202e\udc80海"), max_size=12))
def test_any_name_is_cleaned_to_printable_parts_that_stay_in_their_folder(name: str) -> None:
    parts = clean(name).split("/")
    assert all(part.isprintable() and part not in ("", ".", "..") and "\\" not in part for part in parts)


def test_the_last_copy_of_a_zip_name_keeps_it_and_earlier_ones_are_numbered(tmp_path: Path) -> None:
    archive = zip_of([("../1.in", b"a"), ("1.in", b"b"), ("1~2.in", b"c"), ("1.in", b"d")])
    assert read_all(save(tmp_path / "x.zip", archive)) == {
        "1.in": b"d",
        "1~2.in": b"c",
        "1~3.in": b"b",
        "1~4.in": b"a",
    }


def test_an_updated_tar_gives_what_tar_extracts(tmp_path: Path) -> None:
    def tar(*arguments: str) -> None:
        subprocess.run(["tar", "-f", "../x.tar", *arguments], cwd=tmp_path / "data", check=True)

    make_folder(tmp_path / "data", {"1.ans": b"old", "1.in": SHIPS})
    os.link(tmp_path / "data/1.ans", tmp_path / "data/2.ans")
    os.utime(tmp_path / "data/1.ans", (0, 0))
    tar("-c", "1.ans", "2.ans", "1.in", "1.in")  # a file that is named twice becomes a link to itself
    (tmp_path / "data/1.ans").unlink()
    (tmp_path / "data/1.ans").write_bytes(b"new")
    tar("-u", "./1.ans")
    assert read_all(str(tmp_path / "x.tar")) == {"1.ans": b"new", "1.in": SHIPS, "2.ans": b"old"}


def test_links_and_devices_are_skipped_unread(tmp_path: Path) -> None:
    outside = save(tmp_path / "outside" / "secret.in", JIGSAW)
    link = zipfile.ZipInfo("soft.in")
    link.create_system, link.external_attr = 3, (stat.S_IFLNK | 0o777) << 16
    entries = [
        tar_entry("soft.in", tarfile.SYMTYPE, outside),
        tar_entry("hard.in", tarfile.LNKTYPE, outside),
        tar_entry("device.in", tarfile.CHRTYPE),
    ]
    root = tmp_path / "data"
    make_folder(
        root, {"1.in": SHIPS, "t.tar": tar_of({}, *entries), "z.zip": zip_of([(link, outside.encode())])}
    )
    (root / "file.in").symlink_to(outside)
    (root / "folder").symlink_to(tmp_path / "outside")
    os.mkfifo(root / "pipe.in")
    with open_sources([str(root)]) as tree:
        layout = find_inputs(tree)
        assert layout.skipped == [("folder", Skip.LINK)]
        good, *others = (each.member for each in layout.inputs)
        assert b"".join(good.chunks()) == SHIPS
        refusals = []
        for member in others:
            with pytest.raises(InputError) as refusal:
                member.chunks()
            refusals.append(str(refusal.value))
    assert refusals == [
        f"file.in: {Skip.LINK}",
        f"pipe.in: {Skip.SPECIAL}",
        f"t.tar/device.in: {Skip.SPECIAL}",
        f"t.tar/hard.in: {Skip.LINK}",
        f"t.tar/soft.in: {Skip.LINK}",
        f"z.zip/soft.in: {Skip.LINK}",
    ]


@pytest.mark.parametrize("container", ["folder", "tar", "zip"])
def test_a_link_within_its_source_stands_for_its_target(container: str, tmp_path: Path) -> None:
    files = {"a/1.in": SHIPS, "a/2.in": JIGSAW}
    links = {
        "b/1.in": "../a/1.in",
        "b/2.in": "1.in",
        "c": "a",
        "a/up": "..",
        "a/self": ".",
        "x": "y",
        "y": "x",
    }
    if container == "folder":
        source = make_folder(tmp_path / "data", files)
        for name, target in links.items():
            Path(source, name).parent.mkdir(exist_ok=True)
            Path(source, name).symlink_to(target)
    elif container == "tar":
        entries = [tar_entry(name, tarfile.SYMTYPE, target) for name, target in links.items()]
        entries[0] = tar_entry("b/1.in", tarfile.LNKTYPE, "./a/1.in")
        source = save(tmp_path / "x.tar", tar_of(files, *entries))
    else:
        infos = [(zipfile.ZipInfo(name), target.encode()) for name, target in links.items()]
        for info, _ in infos:
            info.create_system, info.external_attr = 3, (stat.S_IFLNK | 0o777) << 16
        source = save(tmp_path / "x.zip", zip_of([*files.items(), *infos]))
    with open_sources([source]) as tree:
        layout = find_inputs(tree)
        found = {each.member.name: b"".join(each.member.chunks()) for each in layout.inputs}
    assert found == files | {"b/1.in": SHIPS, "b/2.in": SHIPS, "c/1.in": SHIPS, "c/2.in": JIGSAW}
    assert layout.skipped == [(name, Skip.LINK) for name in ("a/self", "a/up", "x", "y")]


def test_a_link_that_the_user_names_is_followed(tmp_path: Path) -> None:
    (tmp_path / "latest.in").symlink_to(save(tmp_path / "1.in", SHIPS))
    assert read_all(str(tmp_path / "latest.in")) == {"latest.in": SHIPS}


def test_clutter_is_skipped_once(tmp_path: Path) -> None:
    clutter = ["__MACOSX/._1.in", "__MACOSX/a/._2.in", "._1.in", "a/.DS_Store", ".git/objects/1.in"]
    files = dict.fromkeys(["1.in", *clutter], SHIPS)
    for source in make_folder(tmp_path / "folder", files), save(tmp_path / "x.zip", zip_of(files)):
        with open_sources([source]) as tree:
            assert list(contents(tree)) == ["1.in"]
            assert [name for name, _ in tree.skipped] == ["._1.in", ".git", "__MACOSX", "a/.DS_Store"]


@pytest.mark.parametrize("store", ["fleetline.db", "results.sqlite", "store"])
def test_a_store_in_use_is_never_opened_but_puzzles_named_like_one_are_read(tmp_path: Path, store) -> None:
    own = {store: bytes(4096), ".1.ans.fleetline-tmp": SHIPS}
    own |= {f"{store}-{side}": SHIPS for side in ("wal", "shm", "lock", "live")}
    inputs = dict.fromkeys(["boards.db", "dead-lock"], SHIPS)
    with open_sources([make_folder(tmp_path, own | inputs)]) as tree:
        assert (contents(tree), tree.skipped) == (inputs, [])
