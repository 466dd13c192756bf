"""Parses a submitted program's command, and hashes every file that the command names."""

import hashlib
import os
import re
import shlex
import shutil
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import combinations, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from fleetline.errors import UsageError

_OPERATORS = {"|", "||", "&&", ";", "&", "<", ">", ">>", "2>", "2>&1"}
_SHELLS = {"sh", "bash", "dash", "zsh", "ksh"}
_SCRIPT_OPTION = re.compile(r"-[a-z]*c[a-z]*")  # a shell's -c, alone or among other letters
_CLASS_PATH = {"-cp", "-classpath", "--class-path"}
_CHANGES_FOLDER = {"cd", "-C", "--chdir"}
_LITERAL = r"""(?:[^\s;|&<>()'"$`\\]|"[^"$`\\]*"|'[^']*')++"""  # a word with nothing to expand
_SHELL_WORD = re.compile(rf"(?<![^\s;|&<(]){_LITERAL}(?![^\s;|&<>)])")
_WRITTEN = re.compile(rf">\s*({_LITERAL})")  # the target of a redirection
_ZIPPED = ".jar", ".pyz", ".zip"
_LARGEST_READ = 1 << 24  # bytes of a program's file that is searched for names


class Program(NamedTuple):
    """A submitted program: its command, and the files that the command names."""

    argv: tuple[str, ...]  # with absolute paths, since it runs in a scratch folder
    files: tuple[tuple[str, str], ...]  # each path with its SHA-256
    folders: tuple[str, ...] = ()  # those that the command names
    # `reuse.identify` sets the last two.
    identified: bool = False  # whether it is known to read no other files
    surroundings: str = ""

    @staticmethod
    def from_stored(fields: list[Any]) -> "Program":
        argv, files, folders, *rest = Program(*fields)
        return Program(tuple(argv), tuple(map(tuple, files)), tuple(folders), *rest)  # type: ignore[arg-type]

    def own_files(self) -> list[str]:
        """Return its files, without the installed interpreters and tools that it uses."""
        paths = [path for path, _ in self.files]
        if self.identified and len(paths) == 1:
            return paths
        installed = set(os.get_exec_path())
        if not self.identified:  # a `bin` may then be a virtual environment's, which is too large to search
            installed.update(folder for folder in map(os.path.dirname, paths) if folder.endswith("/bin"))
        return [path for path in paths if os.path.dirname(path) not in installed]

    def own_contents(self) -> list[bytes]:
        """Return the bytes of its own files, and of the files in its jars, to search them for names."""
        contents = []
        for path in map(Path, self.own_files()):
            with suppress(OSError):
                if path.stat().st_size <= _LARGEST_READ:
                    contents += [path.read_bytes(), *(_packed_in(path) if path.suffix in _ZIPPED else [])]
        return contents

    def difference(self) -> str:
        """Return how the program on this machine differs from the submitted one, or "" if it does not."""
        for path, digest in self.files:
            try:
                if _digest(path) != digest:
                    return f"{path} is not the file that was submitted: its hash differs"
            except OSError as error:
                return f"{path}: {error.strerror}"
        return ""


def find_program(command: str) -> Program:
    """Turn the command given to `--exec` into a `Program`. Raise `UsageError` if it cannot be run."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise UsageError(f"cannot read the command {command!r}: {str(error).lower()}") from None
    if not words:
        raise UsageError("--exec needs a command, such as './solver' or 'python3 solver.py'")
    if _OPERATORS.intersection(shlex.split(command, posix=False)):
        raise UsageError(
            f"--exec uses no shell and feeds the input itself; to use one, write sh -c {shlex.quote(command)}"
        )
    _refuse_split_path(words)
    argv = [_executable(os.path.expanduser(words[0]))]
    named = _Named(argv[0])
    for before, word in pairwise(words):
        option, equals, value = word.partition("=")
        if _SCRIPT_OPTION.fullmatch(before) and _SHELLS.intersection(map(os.path.basename, argv)):
            argv.append(named.script(word))
        elif equals and option.startswith("-"):
            argv.append(f"{option}={named.word(value, option)}")
        else:
            argv.append(word if before == "-m" else named.word(word, before))
    return Program(tuple(argv), hashed(named.files), tuple(named.folders))


def hashed(paths: Iterable[str]) -> tuple[tuple[str, str], ...]:
    """Return each path with its file's SHA-256. Raise `UsageError` if one cannot be read."""
    try:
        return tuple((path, _digest(path)) for path in paths)
    except OSError as error:
        raise UsageError(f"cannot read {error.filename}, which the command names: {error.strerror}") from None


class _Named:
    """Collects the files that a command's words may refer to.

    It looks in the current folder, in the folders that the command names, and on the PATH.
    """

    def __init__(self, executable: str) -> None:
        self.files = [executable]
        self.folders: list[str] = []
        self._entered: list[str] = []  # the folders that the command changes to

    def word(self, word: str, before: str) -> str:
        """Return the word, made an absolute path if it names a file or a folder."""
        if before in _CLASS_PATH and ":" in word:
            return ":".join(self.word(part, before) for part in word.split(":"))
        path = os.path.expanduser(word)
        if os.path.isdir(path) and word != "/":
            return self._folder(path, before)
        return self._file(path) or word

    def script(self, text: str) -> str:
        """Return a `sh -c` script with absolute paths in place of the names of existing files.

        The script may make files and folders of its own, and their names are left as they are.
        """
        written, earlier = {_path_of(word) for word in _WRITTEN.findall(text)}, [""]

        def anchored(match: re.Match[str]) -> str:
            path, before, found = _path_of(match[0]), earlier[-1], None
            enters_ours = before == "cd" and earlier.count("cd") == 1 and "mkdir" not in earlier
            if os.path.isdir(path) and (os.path.isabs(path) or enters_ours):
                folder = self._folder(path, before)
                found = folder if enters_ours else None
            elif path not in written and before != "cd":
                found = self._file(path)
            earlier.append(path)
            return shlex.quote(found) if found else match[0]

        return _SHELL_WORD.sub(anchored, text)

    def _folder(self, path: str, before: str) -> str:
        self.folders.append(path := os.path.abspath(path))
        if before in _CHANGES_FOLDER:
            self._entered.append(path)
        return path

    def _file(self, path: str) -> str | None:
        """Record the files that a path may mean. Return its absolute path if it exists as given.

        Otherwise return None, and leave the command to find the file by itself.
        """
        if not os.path.isfile(path):
            places = [*(os.path.join(folder, path) for folder in self.folders), shutil.which(path) or ""]
            self.files += [os.path.abspath(p) for p in places if os.path.isfile(p) and os.access(p, os.R_OK)]
            return None
        for folder in self._entered:
            if os.path.isfile(other := os.path.join(folder, path)) and not os.path.samefile(path, other):
                raise UsageError(f"{path} is one file here and another in {folder}; give its absolute path")
        self.files.append(os.path.abspath(path))
        return self.files[-1]


def _packed_in(path: Path) -> list[bytes]:
    """Return the bytes of the files in a zip, or nothing if it is unreadable or too large."""
    import zipfile
    import zlib

    with suppress(zipfile.BadZipFile, zlib.error, RuntimeError, EOFError), zipfile.ZipFile(path) as packed:
        if sum(each.file_size for each in packed.infolist()) <= 4 * _LARGEST_READ:
            return [packed.read(each) for each in packed.infolist()]
    return []


def _path_of(shell_word: str) -> str:
    return os.path.expanduser("".join(shlex.split(shell_word)))


def _executable(name: str) -> str:
    if found := shutil.which(name):
        return os.path.abspath(found)
    if os.path.isfile(name) and os.access(name, os.X_OK):
        return os.path.abspath(name)
    if os.path.isfile(name):
        raise UsageError(f"{name} is not executable; compile it, name its interpreter first, or chmod +x it")
    if os.path.isdir(name):
        raise UsageError(f"{name} is a folder; name the program in it, or use --outputs if it holds outputs")
    raise UsageError(f"there is no program {name!r}; give its path, or put it on the PATH")


def _refuse_split_path(words: list[str]) -> None:
    """Raise `UsageError` if several words that name no file are together the path of one."""
    for first, last in combinations(range(len(words)), 2):
        path = " ".join(words[first : last + 1])
        if os.path.exists(os.path.expanduser(path)) and not (
            os.path.isfile(words[first]) or shutil.which(words[first])
        ):
            quoted = shlex.join([*words[:first], os.path.expanduser(path), *words[last + 1 :]])
            raise UsageError(
                f'the path {path!r} holds a space, so it needs quotes of its own: --exec "{quoted}"'
            )


def _digest(path: str) -> str:
    status = os.stat(path)
    return _hashed(path, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@lru_cache(maxsize=4096)
def _hashed(path: str, _version: tuple[int, ...]) -> str:
    """Return a file's SHA-256. `_version` is only part of the cache's key, so a changed file is reread."""
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
