"""Builds folders and archives, sound and hostile, from names and contents."""

import io
import sys
import tarfile
import warnings
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from fleetline.errors import InputError
from pipeline.sources import Tree, open_sources
from pipeline.sources.limits import LIMITS, SourceLimits

if sys.version_info >= (3, 14):
    from compression import zstd as zstd
else:
    from backports import zstd as zstd

# The blank 2×15 board has eight patterns, which safe shots tell apart; the other has no room for a fleet.
SHIPS = b"15 2\n...............\n...............\n\n3 2\nxo.\n...\n0 0\n"
SHIPS_KEY = b"Game #1\nyes.\n\nGame #2\nno.\n\n"
JIGSAW = b"2\n1 4\n1111\n3 4\n1111\n1111\n1111\n1\n2 3\n101\n111\n0\n"
JIGSAW_KEY = b"1111\n2222\n2222\n2222\n\nNo solution possible\n"

Files = Mapping[str, bytes]


def make_folder(root: Path, files: Files) -> str:
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    return str(root)


def zip_of(
    files: Files | Iterable[tuple[str | zipfile.ZipInfo, bytes]], method: int = zipfile.ZIP_DEFLATED
) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive, warnings.catch_warnings(action="ignore"):
        for name, content in files.items() if isinstance(files, Mapping) else files:
            archive.writestr(name, content)
    return buffer.getvalue()


def zip_with_raw_names(names: Iterable[bytes], content: bytes, others: Files | None = None) -> bytes:
    """`zipfile` writes only ASCII and UTF-8 names."""
    raw = {chr(ord("#") + at) * len(name): name for at, name in enumerate(names)}
    archive = zip_of({**dict.fromkeys(raw, content), **(others or {})})
    for placeholder, name in raw.items():
        archive = archive.replace(placeholder.encode(), name)
    return archive


def patch_directory(archive: bytes, offset: int, value: bytes) -> bytes:
    """Overwrite a field of the first record of a zip's directory."""
    at = archive.index(b"PK\1\2") + offset
    return archive[:at] + value + archive[at + len(value) :]


def tar_of(files: Files, *others: tarfile.TarInfo, form: int = tarfile.PAX_FORMAT) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=form) as archive:
        for info in others:
            archive.addfile(info)
        for name, content in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


def tar_entry(name: str, kind: bytes, target: str = "") -> tarfile.TarInfo:
    info = tarfile.TarInfo(name)
    info.type, info.linkname = kind, target
    return info


def save(path: Path, content: bytes) -> str:
    make_folder(path.parent, {path.name: content})
    return str(path)


def contents(tree: Tree) -> dict[str, bytes]:
    return {member.name: b"".join(member.chunks()) for member in tree.members}


def flip(data: bytes, at: int) -> bytes:
    changed = bytearray(data)
    changed[at] ^= 0x55
    return bytes(changed)


def outcome(path: str, limits: SourceLimits = LIMITS) -> tuple[dict[str, bytes], list[str]]:
    """What could be read, and every refusal."""
    with open_sources([path], limits) as tree:
        read, refusals = {}, list(map(str, tree.refused))
        for member in tree.members:
            try:
                read[member.name] = b"".join(member.chunks())
            except InputError as error:
                refusals.append(str(error))
        return read, refusals
