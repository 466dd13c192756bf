"""A submitted program: its command, and the contents of every file that the command names."""

import hashlib
import os
import re
import shlex
import shutil
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from fleetline.errors import UsageError

_OPERATORS = {"|", "||", "&&", ";", "&", "<", ">", ">>", "2>", "2>&1"}
_SHELLS = {"sh", "bash", "dash", "zsh", "ksh"}
_SCRIPT_OPTION = re.compile(r"-[a-z]*c[a-z]*")
# A word that the shell does not expand, and does not write to.
_SHELL_WORD = re.compile(
    r"""(?<![^\s;|&<(])(?<!>\s)(?:[^\s;|&<>()'"$`\\]|"[^"$`\\]*"|'[^']*')++(?![^\s;|&<>)])"""
)


class Program(NamedTuple):
    argv: tuple[str, ...]  # with absolute paths, since it runs in a scratch folder
    files: tuple[tuple[str, str], ...]  # each path with its SHA-256

    def difference(self) -> str:
        """Why this machine does not have the very same program. Empty if it has."""
        for path, digest in self.files:
            try:
                if _digest(path) != digest:
                    return f"{path} is not the file that was submitted: its hash differs"
            except OSError as error:
                return f"{path}: {error.strerror}"
        return ""


def find_program(command: str) -> Program:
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
    argv = [_executable(os.path.expanduser(words[0]))]
    named = _Named(argv[0])
    for before, word in pairwise(words):
        option, equals, value = word.partition("=")
        if _SCRIPT_OPTION.fullmatch(before) and _SHELLS.intersection(map(os.path.basename, argv)):
            argv.append(_SHELL_WORD.sub(named.anchored_in_script, word))
        elif equals and option.startswith("-"):
            argv.append(f"{option}={named.anchored(value)}")
        else:
            argv.append(word if before == "-m" else named.anchored(word))
    try:
        return Program(tuple(argv), tuple((path, _digest(path)) for path in named.files))
    except OSError as error:
        raise UsageError(f"cannot read {error.filename}, which the command names: {error.strerror}") from None


class _Named:
    """Gathers the files that a command's words may mean: here, in a folder that it names, or on the PATH."""

    def __init__(self, executable: str) -> None:
        self.files = [executable]
        self._folders: list[str] = []
        self._base = ""  # where a script has changed to
        self._after_cd = False

    def anchored(self, word: str) -> str:
        path = os.path.abspath(os.path.expanduser(word))
        if word and os.path.isfile(path):
            self.files.append(path)
        elif word not in ("", "/") and os.path.isdir(path):
            self._folders.append(path)
        else:
            self._look_further(word)
            return word
        return path

    def anchored_in_script(self, match: re.Match[str]) -> str:
        word = os.path.expanduser("".join(shlex.split(match[0])))
        after_cd, self._after_cd = self._after_cd, word == "cd"
        for path in (os.path.join(self._base, word), word):
            if after_cd and os.path.isdir(path):
                self._base = os.path.abspath(path)
                return shlex.quote(self._base)
            if os.path.isfile(path):
                return shlex.quote(self.anchored(path))
        self._look_further(word)
        return match[0]

    def _look_further(self, word: str) -> None:
        places = [*(os.path.join(folder, word) for folder in self._folders), shutil.which(word) or ""]
        self.files += [os.path.abspath(p) for p in places if os.path.isfile(p) and os.access(p, os.R_OK)]


def _executable(name: str) -> str:
    if found := shutil.which(name):
        return os.path.abspath(found)
    if not os.path.isfile(name):
        raise UsageError(f"there is no program {name!r}; give its path, or put it on the PATH")
    if os.access(name, os.X_OK):
        return os.path.abspath(name)
    raise UsageError(f"{name} is not executable; compile it, name its interpreter first, or chmod +x it")


def _digest(path: str) -> str:
    status = os.stat(path)
    return _hashed(path, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@lru_cache(maxsize=256)
def _hashed(path: str, _version: tuple[int, ...]) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
