"""A damaged archive is read or refused with an `InputError`, and every name stays inside its source."""

import bz2
import gzip
import lzma
import os
import sys
import tarfile
import tempfile
import zipfile
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["pipeline", "tarfile", "backports", "zipfile"]):
    # These would be imported later, uninstrumented.
    import pipeline.sources.archives.tars
    import pipeline.sources.archives.zips  # noqa: F401
    from fleetline import InputError
    from pipeline.sources import find_inputs, open_sources, pair_outputs
    from tests.support.archives import SHIPS, SHIPS_KEY, tar_entry, tar_of, zip_of, zstd
    from tests.support.rar_and_7z import rar4_of, rar5_of, seven_zip_of

# The process that unpacks rar and 7z has too little address space for ASan.
os.environ.pop("LD_PRELOAD", None)

FILES = {"a/1.in": SHIPS, "a/1.ans": SHIPS_KEY}
TAR = tar_of(FILES, tar_entry("b", tarfile.SYMTYPE, "a"), tar_entry("2.in", tarfile.LNKTYPE, "a/1.in"))
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
SOUND = [
    *(zip_of(FILES, method) for method in METHODS),
    zip_of({"inner.zip": zip_of(FILES)}, zipfile.ZIP_STORED),
    TAR[:4096],
    *(codec.compress(TAR) for codec in (gzip, bz2, lzma, zstd)),
    rar4_of({b"1.in": SHIPS}),
    rar5_of(FILES),
    seven_zip_of(FILES),
]
FILE = tempfile.NamedTemporaryFile()  # noqa: SIM115 - one for the whole process


def damaged(data):
    """Random bytes seldom pass for an archive, so they edit a sound one, or name a sound one's members."""
    number = data.ConsumeIntInRange
    if (choice := number(0, len(SOUND))) == len(SOUND):
        names = data.ConsumeUnicodeNoSurrogates(200).replace("\0", "").split("\n")
        return tar_of(dict.fromkeys(names[1:], SHIPS), tar_entry(names[0], tarfile.SYMTYPE, names[-1]))
    archive = bytearray(SOUND[choice])
    while data.remaining_bytes():
        at, patch = number(0, len(archive)), data.ConsumeBytes(number(0, 8))
        archive[at : at + (len(patch) or number(0, 600))] = patch
    return archive


def check(raw: bytes) -> None:
    FILE.seek(0), FILE.truncate(), FILE.write(damaged(atheris.FuzzedDataProvider(raw))), FILE.flush()
    with open_sources([FILE.name]) as tree:
        inputs = find_inputs(tree).inputs
        pair_outputs(inputs, tree)
        assert len({each.answer for each in inputs}) == len(inputs)
        for name in (*(member.name for member in tree.members), *(each.answer for each in inputs)):
            assert not {"", ".", ".."} & set(name.split("/"))
        for member in tree.members:
            with suppress(InputError):
                assert sum(map(len, member.chunks())) == member.size


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
