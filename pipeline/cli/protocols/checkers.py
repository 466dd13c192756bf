"""The protocols of `check`. Each follows the source of the tool that it is named after."""

import os
import sys
from abc import abstractmethod
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import ClassVar

from fleetline.errors import UsageError
from pipeline.cli.protocols.calls import (
    ICPC_ACCEPTED,
    ICPC_REJECTED,
    TESTLIB_FAIL,
    Call,
    is_option,
    refuse_misspelt,
    take_options,
)

# For each grade: testlib's exit status, its first words on standard error, and its outcome in XML.
_TESTLIB = {
    "AC": (0, "ok", "accepted"),
    "WA": (1, "wrong answer", "wrong-answer"),
    "PE": (2, "wrong output format", "presentation-error"),
    "FAIL": (TESTLIB_FAIL, "FAIL", "fail"),
}
_TESTLIB_OPTIONS = "--testset", "--group"
_XML_FLAGS = "-appes", "-APPES"
_ICPC_FLAGS = "case_sensitive", "space_change_sensitive"


class CheckerCall(Call):
    """A call of a checker. `read` sets the paths, of which "-" is standard input."""

    form: ClassVar[str]  # the tool's arguments, for a message
    puzzles = output = "-"
    key: str | None = None  # set only if the protocol can report that the key is wrong
    case_sensitive = space_change_sensitive = False

    @abstractmethod
    def reply(self, grade: str, lines: list[str]) -> int:
        """Report the grade, which is AC, WA or PE, with a message. Return the exit status."""

    def _fits(self, words: Sequence[str], most: int = sys.maxsize) -> bool:
        """Return whether the words can be paths, and raise `UsageError` if their number is wrong.

        Click refuses an unknown option. No file may be written then, since the option's value would have
        shifted the paths, perhaps the key into the place of the report.
        """
        if any(map(is_option, words)):
            return False
        if not 3 <= len(words) <= most:
            raise UsageError(f"this protocol is called as: fleetline check {self.form}")
        return True


class Icpc(CheckerCall):
    """An output validator of the ICPC's package format. Any status but 42 and 43 is a judge error.

    The key is not read. Tools test a key by passing it as an output, and it is then checked like one.
    """

    form = "INPUT ANSWER FEEDBACK_DIR [ARGUMENT]... < OUTPUT"
    _feedback: str | None = None

    def read(self, words: list[str], options: Collection[str]) -> list[str]:
        if self._fits(words[:3]):
            self.puzzles, _, self._feedback, *arguments = words
            refuse_misspelt(arguments, options)
            self.case_sensitive, self.space_change_sensitive = (flag in arguments for flag in _ICPC_FLAGS)
            self._ignored = [word for word in arguments if word not in _ICPC_FLAGS]
            return words[:3]
        return words

    def reply(self, grade: str, lines: list[str]) -> int:
        # Nothing goes to standard error, since BAPCtools would show that in place of the message.
        note = [f"ignored the arguments {' '.join(self._ignored)!r}"] if self._ignored else []
        self._write("judgemessage.txt", "\n".join([*lines, *note]))
        return ICPC_ACCEPTED if grade == "AC" else ICPC_REJECTED

    def fail(self, cause: str) -> None:
        with suppress(OSError):
            self._write("judgemessage.txt", cause)
            self._write("judgeerror.txt", cause)  # Hydro reads only this after a judge error
        super().fail(cause)

    def _write(self, name: str, text: str) -> None:
        if self._feedback is not None:
            with open(os.path.join(self._feedback, name), "w", encoding="utf-8") as file:
                print(text, file=file)


class Testlib(CheckerCall):
    """A testlib checker. Its verdict comes first on standard error, where Hydro looks for it."""

    form = "[--testset NAME] [--group NAME] INPUT OUTPUT ANSWER [REPORT [-appes]]"
    failure_status = TESTLIB_FAIL
    _report: str | None = None

    def read(self, words: list[str], options: Collection[str]) -> list[str]:
        _, words = take_options(words, _TESTLIB_OPTIONS)
        self._xml = len(words) == 5 and words[4] in _XML_FLAGS
        words = words[:4] if self._xml else words
        if self._fits(words, most=4):
            self.puzzles, self.output, self.key = words[:3]
            self._report = words[3] if words[3:] else None
        return words

    def reply(self, grade: str, lines: list[str]) -> int:
        status, first_words, outcome = _TESTLIB[grade]
        self._write_report(outcome, lines)  # first, so that a failure to write it is all that is said
        print(first_words, "\n".join(lines), file=sys.stderr, flush=True)
        return status

    def fail(self, cause: str) -> None:
        with suppress(OSError):
            self._write_report("fail", [cause])
        super().fail(cause)

    def _write_report(self, outcome: str, lines: list[str]) -> None:
        from html import escape

        if self._report is None:
            return
        text, encoding = "\n".join(lines), "utf-8"
        if self._xml:
            encoding = "windows-1251"
            result = f'<result outcome = "{outcome}">{escape("; ".join(lines))}</result>'
            text = f'<?xml version="1.0" encoding="{encoding}"?>{result}'
        with open(self._report, "w", encoding=encoding, errors="xmlcharrefreplace") as file:
            print(text, file=file)


class Cms(CheckerCall):
    """A checker of CMS. It prints a score and exits with 0; any other status fails the evaluation."""

    form = "--protocol cms INPUT ANSWER OUTPUT"

    def read(self, words: list[str], options: Collection[str]) -> list[str]:
        if self._fits(words):
            self.puzzles, _, self.output = words[:3]
        return words

    def reply(self, grade: str, lines: list[str]) -> int:
        # The contestant sees the first line, so the findings, which give answers away, go to the admins.
        # They are ASCII, because CMS fails on characters such as a degree sign quoted from the output.
        print("translate:success" if grade == "AC" else "translate:wrong", file=sys.stderr)
        for line in lines:
            print("ADMIN_MESSAGE:", line.encode("ascii", "backslashreplace").decode(), file=sys.stderr)
        print("1.0" if grade == "AC" else "0.0", flush=True)
        return 0


class Hustoj(Testlib):
    """A special judge of HUSTOJ, which takes testlib's statuses but gives the key before the output.

    No status means a judge error to it. So the key is not read, since a wrong one would fail every program.
    """

    form = "--protocol hustoj INPUT ANSWER OUTPUT"

    def read(self, words: list[str], options: Collection[str]) -> list[str]:
        if self._fits(words, most=3):
            self.puzzles, _, self.output = words
        return words


PROTOCOLS: dict[str, type[Call]] = {"icpc": Icpc, "testlib": Testlib, "cms": Cms, "hustoj": Hustoj}


def recognise(words: Sequence[str]) -> str:
    """Tell the protocol from the arguments. CMS's and HUSTOJ's look like testlib's, and must be named."""
    if not set(words).isdisjoint(_TESTLIB_OPTIONS):
        return "testlib"
    paths = [word for word in words if not is_option(word)]
    if len(paths) < 3:
        return "plain"
    return "icpc" if os.path.isdir(paths[2]) or paths[2].endswith("/") else "testlib"
