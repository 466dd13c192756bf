"""Decodes text in any common encoding into UTF-8 lines that each end in a line feed."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from fleetline.errors import InputError

MAX_LINE = 1 << 20

# Maps full-width characters, unusual spaces and punctuation to ASCII, and removes invisible characters.
_LOOK_ALIKES: dict[int, int | str | None] = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " "),
    **dict.fromkeys([0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF]),
    0x2026: "...",
    0x3002: ".",
}
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile(rb"[\r\n]")
_SAMPLE = 256  # bytes from which an encoding is guessed
# Matches a first line that cannot be in a wide encoding (UTF-16 or UTF-32), where a line end has a zero byte
# beside it. Deciding from one line means that a pipe's first answer need not wait for `_SAMPLE` bytes.
_NOT_WIDE = re.compile(rb"(?!\xff\xfe|\xfe\xff)[^\0\r\n]{0,250}[\r\n][^\0]")


class LongLine(InputError):
    """A line is longer than `MAX_LINE`. The reader adds the line number, which only it knows."""


def normalise(chunks: Iterable[bytes], name: str) -> Iterator[bytes]:
    """Decode a file's chunks, and yield blocks of whole UTF-8 lines. Line numbers do not change.

    A line longer than `MAX_LINE` raises `LongLine`, without a line number.
    """
    rest = b""
    for chunk in _recode_if_wide(chunks):
        text = rest + chunk
        # No chunk is longer than `MAX_LINE`, so only the first line, which may span chunks, can be too long.
        if len(text) > MAX_LINE and not _LINE_END.search(text, 0, MAX_LINE + 1):
            raise LongLine(name, None, f"a line is longer than {MAX_LINE >> 20} MiB")
        # A carriage return at the very end may be half of a CRLF.
        end = text.rfind(b"\n") + 1
        end = text.rfind(b"\r", end, -1) + 1 or end
        rest = text[end:]
        if end:
            yield _clean_lines(text[:end])
    if rest := rest.rstrip(b"\x1a"):  # Ctrl-Z, the end-of-file mark of DOS
        yield _clean_lines(rest + b"\n")


def _recode_if_wide(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Recode UTF-16 and UTF-32 as UTF-8, and pass other encodings on. No chunk exceeds `MAX_LINE`."""
    source = iter(chunks)
    head = b""
    for chunk in source:
        head += chunk
        if len(head) >= _SAMPLE or _NOT_WIDE.match(head):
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
    """Return which form of UTF-16 or UTF-32 a file's first bytes are in, or None if neither."""
    if _NOT_WIDE.match(head):
        return None
    sample = head[:_SAMPLE]
    for mark, encoding in _BYTE_ORDER_MARKS:
        if sample.startswith(mark):
            return encoding
    # Without a byte order mark, UTF-16 can be recognised by the zero byte in most of its characters.
    even, odd, quarter = sample[::2].count(0), sample[1::2].count(0), len(sample) // 4
    if odd > quarter and even * 4 < odd:
        return "utf-16-le"
    return "utf-16-be" if even > quarter and odd * 4 < even else None


def _clean_lines(lines: bytes) -> bytes:
    """Return whole lines as UTF-8, with LF line ends, no trailing Ctrl-Z and no look-alike characters."""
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
    """Decode one line as UTF-8 if possible, or else guess between Windows-1252 and Chinese GBK."""
    # In GBK, non-ASCII bytes come in pairs. In Windows-1252 text they stand alone, except for runs of
    # no-break spaces and ellipses.
    western = not re.search(rb"[\x80-\xff]{2}", line.translate(None, b"\xa0\x85"))
    for encoding in ("utf-8", "cp1252" if western else "gb18030"):
        try:
            return line.decode(encoding)
        except UnicodeDecodeError:
            continue
    return line.decode("latin-1")
