"""The kinds of member. A member is one file of a source, whether on disk, in an archive or from a pipe."""

import hashlib
import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fleetline.errors import InputError
from fleetline.formats.reader import CHUNK
from pipeline.sources.skips import Skip
from pipeline.sources.storage import Region, Unreadable, cannot_read, open_plain


class Member(ABC):
    __slots__ = ("name", "size")

    name: str  # a clean relative path, unique in its tree
    size: int

    @property
    def path(self) -> str | None:
        """The absolute path, if this is a plain file on disk."""
        return None

    @abstractmethod
    def chunks(self) -> Iterator[bytes]:
        """Yield the content, at most 1 MiB at a time. Raise `InputError` if it cannot be read."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}>"


class DiskFile(Member):
    """A regular file on disk.

    To save memory, its path is kept in two parts: a root that many files share, and the rest, which is nearly
    always the same string as its name.
    """

    __slots__ = ("_below", "_root")

    def __init__(self, name: str, size: int, root: str, below: str = "") -> None:
        self.name, self.size, self._root, self._below = name, size, root, below

    @property
    def path(self) -> str:
        return self._root + self._below

    def chunks(self) -> Iterator[bytes]:
        # A buffer of 1 MiB needs a memory mapping, which costs more than reading a small file.
        step = min(self.size + 4096, CHUNK)
        try:
            descriptor = open_plain(self.path)
            try:
                while chunk := os.read(descriptor, step):
                    yield chunk
            finally:
                os.close(descriptor)
        except OSError as error:
            raise InputError(self.name, None, cannot_read(error)) from None


class Slice(Member):
    """A member whose bytes lie uncompressed in a tar or in the temporary file."""

    __slots__ = ("_at", "_region")

    def __init__(self, name: str, size: int, region: Region, at: int = 0) -> None:
        self.name, self.size, self._region, self._at = name, size, region, at

    @property
    def region(self) -> Region:
        return Region(self._region.descriptor, self._region.start + self._at, self.size)

    def chunks(self) -> Iterator[bytes]:
        try:
            yield from self._region.chunks(self._at, self.size)
        except Unreadable as error:
            raise InputError(self.name, None, str(error)) from None


class InMemory(Member):
    """A small member that has been read already."""

    __slots__ = ("_content",)

    def __init__(self, name: str, content: bytes) -> None:
        self.name, self.size, self._content = name, len(content), content

    def chunks(self) -> Iterator[bytes]:
        if self._content:
            yield self._content


class UnreadableMember(Member):
    """A member that cannot be read, such as an encrypted one.

    That matters only if it is an input or a key.
    """

    __slots__ = ("cause",)

    def __init__(self, name: str, cause: str) -> None:
        self.name, self.size, self.cause = name, 0, cause

    def chunks(self) -> Iterator[bytes]:
        raise InputError(self.name, None, self.cause)


class NoFile(UnreadableMember):
    """A device, or a link that is not followed. It is an input only if it is named like one or has a key."""

    __slots__ = ()

    cause: Skip


class Link(NamedTuple):
    """A symbolic or hard link that is not resolved yet."""

    target: str | None  # from the top of its folder tree or archive; None if it leads out of that


# What a folder or an archive lists: a raw name, and what it is, or None for a folder.
Entry = tuple[str, Member | Link | None]


def digest_of(chunks: Iterable[bytes]) -> str:
    """Return the SHA-256 of a file's content, by which the store knows it."""
    digest = hashlib.sha256()
    for chunk in chunks:
        digest.update(chunk)
    return digest.hexdigest()
