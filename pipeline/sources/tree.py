"""Turns the sources that a user names into one list of files."""

import os
import stat
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from copy import copy
from dataclasses import dataclass, field
from operator import attrgetter
from typing import IO

from fleetline.errors import InputError, UsageError
from fleetline.formats.reader import chunks_of
from pipeline.sources.archives.compression import codec_of, expand_file
from pipeline.sources.archives.marks import HEAD, form_of
from pipeline.sources.folders import clutter_in, list_folder
from pipeline.sources.limits import LIMITS, MAX_NAME, Allowance, PastLimit, SourceLimits
from pipeline.sources.links import resolve_links
from pipeline.sources.members import DiskFile, Entry, Link, Member, NoFile, Slice, UnreadableMember
from pipeline.sources.names import (
    Numbering,
    clean,
    natural,
    shown_path,
    split_ending,
)
from pipeline.sources.skips import Skip
from pipeline.sources.storage import CUT_SHORT, SPLIT, Region, Storage, Unreadable, cannot_read

_COMPRESSED = {
    ".gz": "",
    ".bz2": "",
    ".xz": "",
    ".zst": "",
    ".tgz": ".tar",
    ".tbz": ".tar",
    ".tbz2": ".tar",
    ".txz": ".tar",
    ".tzst": ".tar",
}
_ENDINGS = {".zip": "zip", ".tar": "tar", ".7z": "7zip", ".rar": "rar"}
# The first part of a split archive is opened too, so that it is refused rather than skipped.
_FIRST_PARTS = (".7z.001", ".zip.001", ".z01")
_ARCHIVES = (*_ENDINGS, *_COMPRESSED, *_FIRST_PARTS)


@dataclass
class Tree:
    """All the files of a command's sources, with every archive replaced by its contents."""

    members: list[Member] = field(default_factory=list)  # in natural order
    skipped: list[tuple[str, Skip]] = field(default_factory=list)  # a name, and why
    refused: list[InputError] = field(default_factory=list)
    named: set[Member] = field(default_factory=set)  # the members that the user named directly
    folders: list[str] = field(default_factory=list)  # those that are listed as such, and the inner archives


@contextmanager
def open_sources(paths: Sequence[str], limits: SourceLimits = LIMITS) -> Iterator[Tree]:
    """Yield the tree of these files, folders, archives and `-`.

    Its members can be read until the block ends.
    """
    sources = _name_sources(paths)
    with closing(Storage()) as storage:
        yield _Lister(storage, limits).tree_of(sources)


def without_archive_ending(name: str) -> str:
    """Return a name without its ending, if that is an archive's: `a.tar.gz` becomes `a`."""
    while name.lower().endswith(_ARCHIVES) and (stem := split_ending(name)[0]):
        name = stem
    return name


def is_archive_file(path: str) -> bool:
    """Return whether a regular file is an archive or compressed, by its first bytes or its ending."""
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        head = file.read(HEAD)
    return bool(form_of(head) or codec_of(head)) or path.lower().endswith(_ARCHIVES)


def _name_sources(paths: Sequence[str]) -> dict[str, str]:
    """Return a name for each distinct source: the shortest end of its path that tells it from the others."""
    parts: dict[str, list[str]] = {}
    for path in paths:
        if path == "-":
            parts[path] = ["stdin"]
            continue
        try:
            os.stat(path)
        except OSError as error:
            reason = "no such file or folder" if isinstance(error, FileNotFoundError) else cannot_read(error)
            raise UsageError(f"{shown_path(path)}: {reason}") from None
        whole = os.path.abspath(path)
        # `abspath` drops `link/..` without following the link, and so may name the wrong file.
        whole = os.path.realpath(path) if ".." in path.split("/") else whole
        parts[whole] = clean(shown_path(whole)).split("/")
    names: dict[str, str] = {}
    depth = 0
    while len(names) < len(parts):
        depth += 1
        tails = {path: "/".join(parts[path][-depth:]) for path in parts if path not in names}
        counts = Counter(tails.values())
        names |= {
            path: tail for path, tail in tails.items() if counts[tail] == 1 or depth >= len(parts[path])
        }
    return dict(sorted(names.items()))


class _Lister:
    """Builds a `Tree` by walking folders and opening archives, within the limits."""

    def __init__(self, storage: Storage, limits: SourceLimits) -> None:
        self._tree = Tree()
        self._storage = storage
        self._allowance = Allowance(limits)

    def tree_of(self, sources: dict[str, str]) -> Tree:
        for path, name in sources.items():
            with self._all_or_nothing(name, outermost=True):
                self._add_source(path, name, f"{name}/" if len(sources) > 1 else "")
        tree = self._tree
        _make_unique(tree.members)
        tree.members.sort(key=lambda member: natural(member.name))
        tree.skipped = sorted(set(tree.skipped), key=lambda skip: (natural(skip[0]), skip))
        tree.refused.sort(key=lambda error: (natural(error.file), error.file))
        return tree

    @contextmanager
    def _all_or_nothing(self, name: str, outermost: bool) -> Iterator[None]:
        """If reading a source or archive fails, undo all that was added for it and record it as refused.

        The part before a fault may be damaged too, so none of it is kept. `PastLimit` is passed on to the
        outermost archive or source.
        """
        tree = self._tree
        members, skipped, refused = len(tree.members), len(tree.skipped), len(tree.refused)
        allowance, spooled = copy(self._allowance), self._storage.spooled
        try:
            yield
        except (Unreadable, InputError, PastLimit) as error:
            if outermost:
                self._allowance = allowance
            elif isinstance(error, PastLimit):
                raise
            del tree.members[members:], tree.skipped[skipped:], tree.refused[refused:]
            self._storage.truncate(spooled)
            cause = error.cause if isinstance(error, InputError) else str(error)
            if cause == CUT_SHORT and name.lower().endswith(_FIRST_PARTS):
                cause = SPLIT
            tree.refused.append(InputError(name, None, cause))

    def _add_source(self, path: str, name: str, prefix: str) -> None:
        member: Member
        if path == "-":
            if sys.stdin is None:
                raise UsageError("standard input is closed; name a file instead of -")
            member = self._spool_pipe(sys.stdin.buffer, name)
        elif stat.S_ISDIR((status := os.stat(path)).st_mode):
            self._add_all(self._list_folder(os.path.realpath(path), name, prefix), prefix, 0)
            return
        elif stat.S_ISREG(status.st_mode):
            member = DiskFile(name, status.st_size, os.path.realpath(path))
        elif stat.S_ISFIFO(status.st_mode):
            with _open_pipe(path) as pipe:
                member = self._spool_pipe(pipe, name)
        else:
            raise Unreadable("is a device or a socket, not a file")
        self._unpack(member, prefix, 0, named=True)

    def _spool_pipe(self, pipe: IO[bytes], name: str) -> Member:
        """Copy a pipe into the temporary file, and return it as a member."""

        def limited(most: int) -> Iterator[bytes]:
            size = 0
            for chunk in chunks_of(pipe):
                size += len(chunk)
                if size > most:
                    raise PastLimit(f"more than {most >> 20:,} MiB came through a pipe; save it as a file")
                yield chunk

        region = self._storage.spool(limited(self._allowance.limits.piped))
        return Slice(name, region.size, region)

    def _list_folder(self, root: str, source: str, prefix: str) -> Iterator[Entry]:
        for name, found in list_folder(root):
            if isinstance(found, OSError):
                place = prefix + clean(name) if name else source
                self._tree.refused.append(InputError(place, None, cannot_read(found)))
            else:
                yield name, found

    def _add_all(self, entries: Iterable[Entry], prefix: str, depth: int) -> None:
        """Add the entries of one folder or archive: first its files, then its links, then its archives."""
        tree = self._tree
        archives: list[Member] = []
        links: dict[str, str | None] = {}
        first = len(tree.members)
        for raw, found in entries:
            inner = clean(raw)
            name = prefix + inner
            self._allowance.count(name)
            if clutter := clutter_in(inner):
                tree.skipped.append((prefix + clutter, Skip.CLUTTER))
            elif found is None:
                tree.folders.append(name)
            elif len(name.encode()) > MAX_NAME:
                cause = f"its name is longer than {MAX_NAME:,} bytes; rename it"
                tree.refused.append(InputError(f"{name[:100]}...", None, cause))
            elif isinstance(found, Link):
                links[name] = found.target and prefix + found.target
            else:
                found.name = name
                is_archive = name.lower().endswith(_ARCHIVES) and not isinstance(found, NoFile)
                (archives if is_archive else tree.members).append(found)
        if links:
            tree.members += [
                self._linked(*pair, depth) for pair in resolve_links(links, tree.members[first:])
            ]
        for archive in sorted(archives, key=attrgetter("name")):
            tree.folders.append(archive.name)
            with self._all_or_nothing(archive.name, outermost=depth == 0):
                self._unpack(archive, f"{archive.name}/", depth, named=False)

    def _linked(self, name: str, target: Member | None, depth: int) -> Member:
        """Return a copy of a link's target under the link's name.

        In an archive, its size counts against the limit.
        """
        if target is None:
            return NoFile(name, Skip.LINK)
        self._allowance.count(name)
        if len(name.encode()) > MAX_NAME:
            raise Unreadable(f"a link makes a name longer than {MAX_NAME:,} bytes; remove it")
        if depth and not self._allowance.spend(target.size):
            return UnreadableMember(name, self._allowance.too_large())
        member = copy(target)
        member.name = name
        return member

    def _unpack(self, member: Member, prefix: str, depth: int, named: bool) -> None:
        """Add an archive's contents to the tree, or add the member itself if it is no archive.

        The first bytes decide the format, and the name's ending only if they match none.
        """
        region = self._region_of(member)
        head = region.read(0, HEAD)
        stem, ending = split_ending(member.name)
        ending = ending.lower()
        form = form_of(head) or _ENDINGS.get(ending, "")
        codec = None if form_of(head) else codec_of(head)
        if not (form or codec or ending in _COMPRESSED):
            self._tree.members.append(member)
            if named:
                self._tree.named.add(member)
            return
        if depth >= (most := self._allowance.limits.nesting):
            raise Unreadable(f"archives are nested more than {most} deep; unpack it first")
        if depth == 0:
            self._allowance.expanded += self._allowance.limits.ratio * member.size
        if codec:
            plain = self._storage.spool(self._allowance.metered(expand_file(codec, region)))
            name = clean(stem + _COMPRESSED[ending]) if ending in _COMPRESSED else member.name
            self._unpack(Slice(name, plain.size, plain), prefix, depth + 1, named)
        elif form:
            self._add_all(self._list_archive(form, region), prefix, depth + 1)
        else:
            raise Unreadable(f"is not compressed as its ending says; if it is plain text, drop the {ending}")

    def _list_archive(self, form: str, region: Region) -> Iterator[Entry]:
        if form == "zip":
            from pipeline.sources.archives.zips import list_zip

            return list_zip(region, self._allowance)
        if form == "tar":
            from pipeline.sources.archives.tars import list_tar

            return list_tar(region, self._allowance)
        from pipeline.sources.archives.rar_and_7z import unpack

        return unpack(form, region, self._allowance, self._storage)

    def _region_of(self, member: Member) -> Region:
        """Return a region for random access to a member.

        A zip's member is first copied to the temporary file.
        """
        if isinstance(member, DiskFile):
            return self._storage.on_disk(member.path, member.size)
        return member.region if isinstance(member, Slice) else self._storage.spool(member.chunks())


def _open_pipe(path: str) -> IO[bytes]:
    try:
        return open(path, "rb")
    except OSError as error:
        raise Unreadable(cannot_read(error)) from None


def _make_unique(members: list[Member]) -> None:
    """Sort the members by name, and rename the repeats by numbering them.

    Repeats are numbered in the order of their real paths on disk, and then in the order in which their
    archive was listed. That is from last to first, so the copy that extracting would leave keeps its name.
    """
    members.sort(key=attrgetter("name"))
    taken = {member.name for member in members}
    if len(taken) == len(members):
        return
    members.sort(key=lambda member: (member.name, member.path or "\U0010ffff"))
    numbering, previous = Numbering(), None
    for member in members:
        if member.name == previous:
            member.name = numbering.free(member.name, taken)
            taken.add(member.name)
        else:
            previous = member.name
