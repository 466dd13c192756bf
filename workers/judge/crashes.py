"""Reads what a crashed program wrote on standard error, in the words of its language's runtime."""

import re

_LONGEST = 200  # characters of a quoted line

# What names the error in each runtime's report, the most telling first. The pattern's group is quoted.
_ERRORS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^==\d+==ERROR: (\w+Sanitizer: [\w-]+)",
        r"^Traceback \(most recent call last\):\n(?: .*\n)+(\S.*)",  # Python
        r"^Caused by: (.+)",  # Java
        r'Exception in thread "[^"\n]*" (.+)',  # Java
        r"^thread '.*'(?: \(\d+\))? (panicked at .*:\n.+|panicked at .+|has overflowed its stack)",  # Rust
        r"(terminate called .+(?:\n +what\(\): .*)?)",  # C++
        r"^(FATAL ERROR: .+)",  # Node
        r"^(.+)\n\(Use `node --trace-uncaught",  # Node, when what was thrown is no Error
        r"^([\w.]*(?:Error|Exception)(?: \[\w+\])?(?:: .*)?)$",  # Node, Java's launcher and Python's parser
        r"^((?:panic|fatal error): .+)",  # Go
    )
]
_SAYS_NOTHING = re.compile(r"(?:NOTE: )?Picked up \w+_OPTIONS: |Node\.js v\d|\s+at |\s*$")
_HEAP_FULL = re.compile(r"java\.lang\.OutOfMemoryError: Java heap space|FATAL ERROR: .* heap out of memory")


def _lines(stderr: bytes) -> list[str]:
    return [line[: 10 * _LONGEST] for line in stderr.decode(errors="replace").splitlines()]


def named_error(stderr: bytes) -> str:
    """Return the error that a language's runtime has reported, or "" if none has."""
    text = "\n".join(_lines(stderr))
    for pattern in _ERRORS:
        if found := pattern.findall(text):
            return " ".join(found[-1].split())[:_LONGEST]
    return ""


def last_line(stderr: bytes) -> str:
    """Return the last line that says anything, or "" if there is none."""
    telling = (line for line in reversed(_lines(stderr)) if not _SAYS_NOTHING.match(line))
    return next(telling, "").strip()[-_LONGEST:]


def heap_was_full(error: str) -> bool:
    """Return whether a named error says that the heap, which `runtimes` fits to the limit, was too small."""
    return bool(_HEAP_FULL.match(error))
