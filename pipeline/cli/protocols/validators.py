"""The protocols of `validate`. Each follows the source of the tool that it is named after."""

import os
from abc import abstractmethod
from collections.abc import Collection, Sequence
from pathlib import Path

from pipeline.cli.protocols.calls import (
    ICPC_ACCEPTED,
    ICPC_REJECTED,
    TESTLIB_FAIL,
    Call,
    refuse_misspelt,
    take_options,
)
from pipeline.terminal.text import say

_OVERVIEW = "--testOverviewLogFileName"
_TESTLIB_OPTIONS = (
    "--testset",
    "--group",
    _OVERVIEW,
    "--testMarkupFileName",
    "--testCase",
    "--testCaseFileName",
)


def _names_a_file(word: str) -> bool:
    return word == "-" or word.endswith(".in") or (os.path.exists(word) and not os.path.isdir(word))


class ValidatorCall(Call):
    """A call of a validator. A tool gives it the input on standard input, and may add any arguments."""

    def read(self, words: list[str], options: Collection[str]) -> list[str]:
        """Return the words if any names a file to validate. Otherwise they are the tool's, and ignored."""
        refuse_misspelt(words, options)
        files = any(map(_names_a_file, words))
        self._ignored = [] if files else words
        return words if files else []

    @abstractmethod
    def reply(self, faults: list[str]) -> int:
        """Report the inputs' faults, of which valid inputs have none. Return the exit status."""

    def _say(self, lines: list[str]) -> None:
        for line in lines:
            say(line)
        if self._ignored:
            say(f"validated standard input, and ignored the arguments {' '.join(self._ignored)!r}")


class Icpc(ValidatorCall):
    """An input validator of the ICPC's package format."""

    def reply(self, faults: list[str]) -> int:
        self._say(faults)
        return ICPC_REJECTED if faults else ICPC_ACCEPTED


class Testlib(ValidatorCall):
    """A testlib validator. It has one status for an invalid input and for its own failure."""

    failure_status = TESTLIB_FAIL

    def read(self, words: list[str], options: Collection[str]) -> list[str]:
        values, words = take_options(words, _TESTLIB_OPTIONS)
        self._overview = values.get(_OVERVIEW)
        return super().read(words, options)

    def reply(self, faults: list[str]) -> int:
        if not faults and self._overview not in (None, "", "stdout", "stderr"):
            Path(self._overview).write_bytes(b"")  # it lists named variables, and Fleetline has none
        self._say([f"FAIL {fault}" for fault in faults])
        return TESTLIB_FAIL if faults else 0


PROTOCOLS: dict[str, type[Call]] = {"icpc": Icpc, "testlib": Testlib}


def recognise(words: Sequence[str]) -> str:
    """Tell the protocol from the arguments: testlib's options, a file, or none of these."""
    if not set(words).isdisjoint(_TESTLIB_OPTIONS):
        return "testlib"
    return "plain" if words else "icpc"
