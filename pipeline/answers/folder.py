"""Reads and writes files in the folder that `--out` names.

No symbolic link inside it is followed, so nothing outside it is read or written.
"""

import fcntl
import hashlib
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from fleetline.formats.reader import CHUNK
from pipeline.answers.ownership import Present
from pipeline.sources.names import for_system

_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW


class Obstacle(Exception):
    """A link or a file is where an answer's path needs a folder. The message says which."""


class AnswerFolder:
    """An open folder of answer files. All paths are relative to it.

    A file is first written as a draft, a temporary file in the same folder, and then renamed into place.
    """

    def __init__(self, root: str, descriptor: int) -> None:
        self.root = root
        self._top = descriptor
        self._folder, self._descriptor = "", os.dup(descriptor)  # cached, since files come folder by folder

    def close(self) -> None:
        os.close(self._descriptor)

    def digest_at(self, path: str) -> str | Present:
        """Return the SHA-256 of the file at this path, or what is there instead of a readable file.

        Raise `Obstacle` if one of the path's folders is a link or a file.
        """
        try:
            folder, name = self._enter(path, create=False)
            mode = os.lstat(name, dir_fd=folder).st_mode
            if not stat.S_ISREG(mode):
                return Present.FOLDER if stat.S_ISDIR(mode) else Present.OTHER
            descriptor = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
        except FileNotFoundError:
            return Present.NOTHING
        except PermissionError:
            return Present.OTHER
        digest = hashlib.sha256()
        try:
            while chunk := os.read(descriptor, CHUNK >> 4):
                digest.update(chunk)
        finally:
            os.close(descriptor)
        return digest.hexdigest()

    def draft(self, path: str, texts: Iterable[bytes]) -> str:
        """Write the draft for this path, creating its folders, and return the draft's SHA-256.

        Raise `Obstacle` if one of the path's folders is a link or a file.
        """
        digest = hashlib.sha256()
        with self._errors_naming(path):
            folder, name = self._enter(path, create=True)
            flags, draft = os.O_WRONLY | os.O_CREAT | os.O_EXCL, _draft_of(name)
            try:
                descriptor = os.open(draft, flags, 0o666, dir_fd=folder)
            except FileExistsError:  # left by a writer that was killed
                os.unlink(draft, dir_fd=folder)
                descriptor = os.open(draft, flags, 0o666, dir_fd=folder)
            try:
                for text in texts:
                    digest.update(text)
                    while text:
                        text = text[os.write(descriptor, text) :]
            finally:
                os.close(descriptor)
        return digest.hexdigest()

    def publish(self, path: str) -> None:
        """Rename the draft into place, atomically replacing any file that is there."""
        with self._errors_naming(path):
            folder, name = self._enter(path, create=False)
            os.replace(_draft_of(name), name, src_dir_fd=folder, dst_dir_fd=folder)

    def discard_draft(self, path: str) -> None:
        with suppress(OSError, Obstacle):
            folder, name = self._enter(path, create=False)
            os.unlink(_draft_of(name), dir_fd=folder)

    def remove(self, path: str) -> None:
        with self._errors_naming(path):
            folder, name = self._enter(path, create=False)
            os.unlink(name, dir_fd=folder)

    @contextmanager
    def _errors_naming(self, path: str) -> Iterator[None]:
        """Put the answer's full path into any `OSError`, in place of a relative or temporary name."""
        try:
            yield
        except OSError as error:
            raise OSError(error.errno, error.strerror, os.path.join(self.root, path)) from None

    def _enter(self, path: str, create: bool) -> tuple[int, str]:
        """Return a descriptor of the file's folder, valid until the next call, and the file's base name."""
        folder, _, name = for_system(path).rpartition("/")
        if folder != self._folder:
            previous = self._descriptor
            self._folder, self._descriptor = folder, self._open(folder.split("/") if folder else [], create)
            os.close(previous)
        return self._descriptor, name

    def _open(self, parts: list[str], create: bool) -> int:
        """Open a subfolder one level at a time, so that no link is followed. Return its descriptor."""
        descriptor = os.dup(self._top)
        for depth, part in enumerate(parts, 1):
            above = descriptor
            try:
                if create:
                    with suppress(FileExistsError):
                        os.mkdir(part, dir_fd=above)
                mode = os.lstat(part, dir_fd=above).st_mode
                if not stat.S_ISDIR(mode):
                    what = "a link" if stat.S_ISLNK(mode) else "not a folder"
                    raise Obstacle(f"{os.path.join(self.root, *parts[:depth])} is {what}")
                descriptor = os.open(part, _FOLDER, dir_fd=above)
            finally:
                os.close(above)
        return descriptor


@contextmanager
def lock_folder(path: str) -> Iterator[AnswerFolder]:
    """Create the folder if needed, wait for an exclusive lock on it, and yield it.

    With one writer at a time, drafts can have fixed names, so those that a killed writer left are found
    again.
    """
    os.makedirs(path, exist_ok=True)
    root = os.path.realpath(path)
    descriptor = os.open(root, _FOLDER)
    folder = AnswerFolder(root, descriptor)
    try:
        with suppress(OSError):  # some network disks cannot lock a folder
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield folder
    finally:
        folder.close()
        os.close(descriptor)


def _draft_of(name: str) -> str:
    return f".{name}.fleetline-tmp"
