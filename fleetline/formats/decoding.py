"""Turns files as people save them into plain UTF-8 lines that end in a line feed."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from fleetline.errors import InputError

MAX_LINE = 1 << 20

_LOOK_ALIKES: dict[int, int | str | None] = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " "),
    **dict.fromkeys([0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF]),
    0x2026: "...",
    0x3002: ".",
}
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile(rb"[\r\n]")
_SAMPLE = 256  # bytes from which an encoding is guessed
# In UTF-16 a line end has a zero beside it. Deciding this early keeps a pipe's first answer from waiting.
_NARROW = re.compile(rb"(?!\xff\xfe|\xfe\xff)[^\0\r\n]{0,250}[\r\n][^\0]")


class LongLine(InputError):
    """A line past `MAX_LINE`. Only the reader knows its number."""


def normalise(chunks: Iterable[bytes], name: str) -> Iterator[bytes]:
    """Yield blocks of whole lines. Line numbers stay those of the original.

    Raises `LongLine`, without a line, on reaching a line longer than `MAX_LINE`.
    """
    rest = b""
    for chunk in _narrowed(chunks):
        text = rest + chunk
        # No chunk is longer than a line may be, so only a line that began before it can be too long.
        if len(text) > MAX_LINE and not _LINE_END.search(text, 0, MAX_LINE + 1):
            raise LongLine(name, None, f"a line is longer than {MAX_LINE >> 20} MiB")
        # A carriage return at the very end may be half of a CRLF.
        end = text.rfind(b"\n") + 1
        end = text.rfind(b"\r", end, -1) + 1 or end
        rest = text[end:]
        if end:
            yield _plain(text[:end])
    if rest := rest.rstrip(b"\x1a"):
        yield _plain(rest + b"\n")


def _narrowed(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Recode UTF-16 and UTF-32 as UTF-8, and leave the rest alone. No chunk exceeds `MAX_LINE`."""
    source = iter(chunks)
    head = b""
    for chunk in source:
        head += chunk
        if len(head) >= _SAMPLE or _NARROW.match(head):
            break
    whole = chain((head,), source)
    encoding = _wide_encoding(head)
    for chunk in whole if encoding is None else _recoded(whole, encoding):
        for at in range(0, len(chunk), MAX_LINE):
            yield chunk[at : at + MAX_LINE]


def _recoded(chunks: Iterable[bytes], encoding: str) -> Iterator[bytes]:
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    for chunk in chunks:
        yield decoder.decode(chunk).encode()
    if decoder.getstate()[0] != b"\x1a":
        yield decoder.decode(b"", final=True).encode()


def _wide_encoding(head: bytes) -> str | None:
    if _NARROW.match(head):
        return None
    sample = head[:_SAMPLE]
    for mark, encoding in _MARKS:
        if sample.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows itself by a zero beside most characters.
    even, odd, quarter = sample[::2].count(0), sample[1::2].count(0), len(sample) // 4
    if odd > quarter and even * 4 < odd:
        return "utf-16-le"
    return "utf-16-be" if even > quarter and odd * 4 < even else None


def _plain(lines: bytes) -> bytes:
    if b"\r" in lines:
        lines = lines.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if b"\x1a" in lines:
        lines = re.sub(rb"(?m)(?<!\x1a)\x1a++$", b"", lines)
    if lines.isascii():
        return lines
    try:
        text = lines.decode()
    except UnicodeDecodeError:
        text = "\n".join(map(_decode_line, lines.split(b"\n")))
    return text.translate(_LOOK_ALIKES).encode()


def _decode_line(line: bytes) -> str:
    # GBK's bytes come in pairs. Windows-1252 has runs only of its no-break space and its ellipsis.
    western = not re.search(rb"[\x80-\xff]{2}", line.translate(None, b"\xa0\x85"))
    for encoding in ("utf-8", "cp1252" if western else "gb18030"):
        try:
            return line.decode(encoding)
        except UnicodeDecodeError:
            continue
    return line.decode("latin-1")
