"""The likely causes of a failure that an option can cure. Each is a clause that ends with what to add."""

import re
import shlex
from collections.abc import Sequence

from fleetline.formats.headers import HeaderOrder
from workers.judge import crashes
from workers.judge.command import Program
from workers.judge.runner import Ending, FileNames

NOT_CLEAN = "the input is not in the judge's format; to give it the clean form, add --clean-input"

_INPUT_NAME = re.compile(rb"(?<![\w./-])(?:[\w-]{1,40}\.inp?|in(?:put)?\d*\.txt)(?![\w.(])", re.IGNORECASE)
_OUTPUT_NAME = re.compile(rb"(?<![\w./-])(?:[\w-]{1,40}\.out|out(?:put)?\d*\.txt)(?![\w.(])", re.IGNORECASE)


def header_order(order: HeaderOrder) -> str:
    return f"it reads the other header order; add --header-order {order}"


def named_files(program: Program, names: FileNames, ending: Ending, left: Sequence[str]) -> str | None:
    """Return a hint if a program that gave no output seems to use other files than it was given.

    `left` names the files that it left in its folder.
    """
    options = []
    made = [name for name in left if name not in names]
    if not (names.input or ending.read_stdin):
        words = [crashes.named_error(ending.stderr).encode(), *program.own_contents()]
        if found := _first(_INPUT_NAME, words):
            options += ["--input-file", found]
            made += [] if names.output else filter(None, [_first(_OUTPUT_NAME, words)])
        elif ending.status == 0 and not made:
            return "it never read its standard input; if it opens a file, name that with --input-file"
    if made and names.output not in left:
        options += ["--output-file", made[0]]
    if options:
        return f"it reads or writes a file of its own; add {shlex.join(options)}"
    if names.output and names.output not in left and ending.status == 0:
        return f"it wrote no file {names.output}; if it prints its answers, leave out --output-file"
    return None


def _first(pattern: re.Pattern[bytes], texts: Sequence[bytes]) -> str | None:
    found = (match[0].decode() for text in texts for match in pattern.finditer(text))
    return next((name for name in found if name not in ("System.in", "System.out", "a.out")), None)
