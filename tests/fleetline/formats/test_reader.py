"""Inputs as people save them read like the clean file, and all else is refused with its place and cause."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fleetline.errors import InputError
from fleetline.formats.contents import Content, content_of
from fleetline.formats.decoding import MAX_LINE
from fleetline.formats.reader import Reader, read_clean
from tests.support.archives import JIGSAW, SHIPS


def read(chunks: Iterable[bytes]) -> tuple[str | None, bytes, list[str], str | None]:
    """The kind, the packed puzzles, the warnings and the refusal."""
    reader, packed, refusal = Reader(chunks, "f"), b"", None
    try:
        for batch in reader:
            packed += batch.packed
    except InputError as error:
        refusal = str(error)
    return reader.kind, packed, reader.warnings, refusal


def each_line(before: str, after: str, encoding: str = "utf-8") -> Callable[[str], bytes]:
    return lambda text: "".join(f"{before}{line}{after}\n" for line in text.splitlines()).encode(encoding)


def between_cells(space: str) -> Callable[[str], bytes]:
    return lambda text: re.sub(r"(?m)^[xo.01]{3,}$", lambda row: space.join(row[0]), text).encode()


def full_width(text: str) -> str:
    return text.translate({**{c: c + 0xFEE0 for c in range(0x21, 0x7F)}, 0x20: 0x3000})


def unterminated(text: str) -> str:
    return text[: text.rindex("\n", 0, -1)]


FORMS: dict[str, Callable[[str], bytes]] = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "CRLF converted twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "Ctrl-Z on its own line": lambda text: f"{text}\x1a".encode(),
    "Ctrl-Z after the terminator": lambda text: f"{text.rstrip()}\x1a".encode(),
    "Ctrl-Z after the last row": lambda text: f"{unterminated(text)}\x1a".encode(),
    "UTF-8 BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 LE without a BOM": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE without a BOM": lambda text: text.encode("utf-16-be"),
    "UTF-16 and a one-byte Ctrl-Z": lambda text: text.encode("utf-16") + b"\x1a",
    "UTF-32": lambda text: text.encode("utf-32"),
    "spaces around lines": each_line("  ", " "),
    "tabs around lines": each_line("\t", "\t"),
    "form feeds around lines": each_line("\f", "\f"),
    "no-break spaces around lines": each_line("\xa0", "\xa0"),
    "no-break spaces in Latin-1": each_line("\xa0", "\xa0", "latin-1"),
    "blank lines everywhere": each_line("\n \n", "\n"),
    "spaces between cells": between_cells(" "),
    "tabs between cells": between_cells("\t"),
    "no-break spaces between cells": between_cells("\xa0"),
    "capitals": lambda text: text.upper().encode(),
    "full-width": lambda text: full_width(text).encode(),
    "full-width in GBK": lambda text: full_width(text).encode("gbk"),
    "ellipses": lambda text: text.replace("...", "…").encode(),
    "ellipses in Windows-1252": lambda text: text.replace("...", "…").encode("cp1252"),
    "ellipses in GBK": lambda text: text.replace("...", "…").encode("gbk"),
    "no terminator": lambda text: unterminated(text).encode(),
}
CLEAN = pytest.mark.parametrize("clean", [SHIPS, JIGSAW], ids=["ships", "jigsaw"])


def test_the_kind_and_the_number_of_puzzles_come_from_the_content() -> None:
    for text, kind in (SHIPS, "ships"), (JIGSAW, "jigsaw"):
        assert [(batch.kind.name, batch.size) for batch in Reader([text], "f")] == [(kind, 2)]


@CLEAN
@pytest.mark.parametrize("form", FORMS)
def test_a_saved_form_reads_like_the_clean_file(clean: bytes, form: str) -> None:
    saved = FORMS[form](clean.decode())
    assert read([saved]) == read([clean])
    assert read(saved[at : at + 1] for at in range(len(saved))) == read([clean])
    assert content_of([saved]) is Content.PUZZLES


@CLEAN
@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Sample Input", "ascii"),
        ("Entrée", "latin-1"),
        *(("样例输入", encoding) for encoding in ("utf-8", "gbk", "utf-16", "utf-16-le", "utf-16-be")),
    ],
)
def test_a_title_is_ignored_with_a_warning(clean: bytes, title: str, encoding: str) -> None:
    saved = f"\n{title}\n{clean.decode()}".encode(encoding)
    assert read([saved]) == (*read([clean])[:2], [f"2: ignored the title '{title}'"], None)
    assert content_of([saved]) is Content.PUZZLES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "gbk"])
@pytest.mark.parametrize(
    "text",
    [
        "1\xa01\n.",
        "1 1\n\xa0x\n",
        "1 1\xa0\xa0\nx\n",
        "4 1\n…x\n",
        "6 1\r\n……\r\n",
        "1 1\nｘ\n",
        "1\u30001\n。\n",
        "１\n1 1\n1\n",
        "Größe\n1\xa01\nx\n",
        "ação\n3 1\n…\n",
        "测试\n1 1\nｘ\n",
        "以上不算\n1 1\nx\n",  # in UTF-16, two of these hold the bytes of line ends
    ],
)
def test_a_tiny_file_is_decoded_rightly(text: str, encoding: str) -> None:
    saved = text.encode(encoding, "ignore")
    assert read([saved]) == read([saved.decode(encoding).encode()])
    assert saved.decode(encoding) != text or read([saved])[3] is None


@pytest.mark.parametrize(("encoding", "row"), [("utf-8", "…x"), ("cp1252", "…x"), ("gbk", "．．．ｘ")])
def test_the_first_character_that_is_not_ascii_may_come_late(encoding: str, row: str) -> None:
    start = b"1 1\nx\n" * (MAX_LINE // 6 - 1) + b"    4 1\n"  # the first chunk ends within the row
    saved = start + f" {row}\n".encode(encoding)
    assert read([saved[:MAX_LINE], saved[MAX_LINE:]]) == read([start + b"...x\n"])


def test_a_file_has_one_encoding() -> None:
    assert "f:4: unknown character" in str(read(["3 1\n…\n".encode(), "3 1\n…\n".encode("cp1252")])[3])


def test_either_order_of_the_header_is_read_game_by_game() -> None:
    reader = Reader([b"3 2\nxo.\n...\n2 3\nxo.\n...\n1 1\nx\n"], "f")
    (batch,) = reader
    assert batch.packed == read([b"3 2\nxo.\n...\n" * 2 + b"1 1\nx\n"])[1]
    assert (reader.cols_first, reader.rows_first) == (1, 1)


def test_text_after_the_terminator_is_counted_in_a_warning() -> None:
    warning = "8: ignored 7 lines after the terminator; is a second file glued on?"
    assert read([SHIPS + SHIPS]) == (*read([SHIPS])[:2], [warning], None)


NO_HEADER = "expected a board's size (two numbers) or a jigsaw's number of pieces, found"
TWO = "as two numbers, found"
NO_COUNT = "(if this is a jigsaw, the number of pieces is missing above this piece's size)"
REFUSALS = {
    b"": "1: the file is empty",
    b"\xef\xbb\xbf \r\n\r\n": "1: the file is empty",
    b"\x7fELF\2\1\1\0\0\0\0": "1: this is binary data, not text",
    b"2 2\n..\n.\0\n": "3: this is binary data, not text",
    b"Dear reader,\nhello\n": f"1: {NO_HEADER} 'Dear reader,'",
    b"2,2\n..\n..\n2 2\n..\n..\n": f"1: {NO_HEADER} '2,2'",
    b"3 3\n...\n..\n...\n": "3: this row is too short: 2 cells, expected 3",
    b"3 3\r\n\r\n...\r....\r...\r": "4: this row is too long: 4 cells, expected 3",
    b"3 2\n....\n...\n": "2: this row is too long: 4 cells, expected 3 or 2",
    b"4 3\n...\n....\n....\n": "2: this row is too short: 3 cells, expected 4",
    b"3 3\n...\n...\n0 0\n": "4: a row is missing: the board has only 2 of its 3 rows",
    b"3 3\n...\n...\n": "3: the file ends early: the board has only 2 of its 3 rows",
    b"1 1\n.\n.\n": (
        f"3: expected a board's size {TWO} '.'; is there a row too many above, or a size missing?"
    ),
    b"3 1\nx0.\n": "2: unknown character '0' in 'x0.'; did you mean the letter o?",
    b"1 2\n01\n": f"2: unknown character '0' in '01'; did you mean the letter o? {NO_COUNT}",
    b"1 2\n11\n": f"2: unknown character '1' in '11'; a row holds only x, o and . {NO_COUNT}",
    b"1 2\n0 1\n": f"2: a row is missing: the board has only 0 of its 2 rows {NO_COUNT}",
    b"1\n1 1\n1\n1 2\n11\n": (
        "4: expected the number of pieces, from 1 to 5, found '1 2';"
        " is that number missing, or is there a piece too many above?"
    ),
    b"3 1\nx?.\n": "2: unknown character '?' in 'x?.'; a row holds only x, o and .",
    b"23\n..\n..\n..\n": f"1: expected a board's size {TWO} '23'; did you mean '2 3'?",
    b"1 1\n.\n1016\n": f"3: expected a board's size {TWO} '1016'; did you mean '10 16'?",
    b"17 2\n": "1: a board's sides are from 1 to 16, found '17 2'",
    b"0 2\n": "1: a board's sides are from 1 to 16, found '0 2'",
    b"1\n23\n111\n111\n": f"2: expected the size of piece 1 {TWO} '23'; did you mean '2 3'?",
    b"1\n1 2\n00\n0\n": "2: piece 1 has no cell: it needs at least one 1",
    b"1\n1 2\n1o\n": "3: unknown character 'o' in '1o'; did you mean the digit 0?",
    b"1\n2 2\n11\n111\n": "4: this row is too long: 3 cells, expected 2",
    b"2\n2 2\n11\n2 3\n": "4: a row is missing: piece 1 has only 1 of its 2 rows",
    b"2\n1 1\n1\n": "3: the file ends early: piece 2 is missing",
    b"1\n1 5\n11111\n": "2: a piece's sides are from 1 to 4, found '1 5'; --board allows more",
    b"6\n1 1\n1\n": "1: expected the number of pieces, from 1 to 5, found '6'; --board allows more",
    b"1\n1 2\n11\n00\n1\n1 1\n1\n": (
        "4: expected the number of pieces, from 1 to 5, found '00'; is there a row too many above?"
    ),
}


@pytest.mark.parametrize("text", REFUSALS)
def test_a_fault_is_refused_with_its_line_and_cause(text: bytes) -> None:
    assert read([text])[3] == f"f:{REFUSALS[text]}"
    assert read(text[at : at + 1] for at in range(len(text)))[3] == f"f:{REFUSALS[text]}"


@pytest.mark.parametrize("step", [4096, MAX_LINE - 1, 4 * MAX_LINE])
@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_the_limit_on_a_line_is_exact(step: int, end: bytes) -> None:
    for length, refusal in (MAX_LINE, None), (MAX_LINE + 1, "f:3: a line is longer than 1 MiB"):
        text = end.join([b"1 1", b"x", b" " * length, b"1 1", b"x"])
        assert read(text[at : at + step] for at in range(0, len(text), step))[3] == refusal


def test_a_line_full_of_ctrl_z_is_refused_without_a_quadratic_search() -> None:
    assert "unknown character '\\x1a'" in str(read([b"1 1\n" + b"\x1a" * 1_000_000 + b"x\n"])[3])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "gbk"])
@pytest.mark.parametrize("text", ["1 1\nx\n", "3 1\n…\n"])
def test_a_puzzle_is_given_before_the_next_chunk_is_asked_for(text: str, encoding: str) -> None:
    def pipe() -> Iterator[bytes]:
        yield text.encode(encoding)
        raise AssertionError("the reader waited for more")

    assert next(iter(Reader(pipe(), "f"))).size == 1


SCRAPS = [b"", *b"0 1 23 x . \0 \x1a \xff \xe2\x80\xa6 \xa0 Title".split(b" "), b" ", b"\n", b"\r", b"\r\n"]


@st.composite
def mangled(draw: st.DrawFn) -> bytes:
    text = draw(st.sampled_from([SHIPS, JIGSAW, SHIPS + JIGSAW, *filter(bytes.isascii, REFUSALS)]))
    if text.count(b"\n") > 1:
        text = FORMS[draw(st.sampled_from(list(FORMS)))](text.decode())
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(st.sampled_from(SCRAPS)) + text[at + draw(st.integers(0, 2)) :]
    return text


@settings(derandomize=True, deadline=None, max_examples=500)
@given(mangled(), st.lists(st.integers(0, 120), max_size=12))
def test_where_the_chunks_are_cut_changes_nothing(text: bytes, cuts: list[int]) -> None:
    # A damaged file is in no encoding, and which one it is taken for depends on how much has arrived.
    text = text.replace(b"\0", b"").decode(errors="ignore").encode()
    chunks = [text[start:end] for start, end in pairwise([0, *sorted(cuts), None])]
    assert read(chunks) == read([text])


@settings(derandomize=True, deadline=None, max_examples=300)
@given(mangled())
@example(b"1\n1 2\n11\n00")
@example(b"1 2\r\nx\r\n.\r\n2 1\nx\n.\n0 0\n\n")
def test_the_short_way_agrees_with_the_reader_or_stands_aside(text: bytes) -> None:
    if found := read_clean(text):
        reader = Reader([text], "f")
        packed = b"".join(batch.packed for batch in reader)
        kind, scan = found
        assert (kind, scan.packed, scan.size) == (reader.kind, packed, reader.cases)
        assert (scan.cols_first, scan.rows_first) == (reader.cols_first, reader.rows_first)
        assert reader.warnings == []


@CLEAN
def test_clean_files_take_the_short_way(clean: bytes) -> None:
    assert read_clean(clean) == read_clean(clean.replace(b"\n", b"\r\n")) is not None
