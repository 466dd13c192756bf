import pytest

from fleetline import InputError, Rules
from fleetline.formats.validator import validate

SHIPS, JIGSAW = b"3 1\nxo.\n\n1 2\nx\n.\n\n0 0\n", b"2\n1 2\n11\n2 1\n1\n1\n0\n"


@pytest.mark.parametrize("text", [SHIPS, SHIPS.replace(b"\n\n", b"\n"), b"1 3\nxo.\n0 0\n", JIGSAW])
def test_the_judges_exact_format_is_strictly_valid(text):
    assert validate([text[:5], text[5:]], "f", Rules(), strict=True).cases


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SHIPS.replace(b"\n", b"\r\n"), 1, r"found '3 1\r\n'"),
        (b"\xef\xbb\xbf" + SHIPS, 1, r"found '\xef"),
        (b"Sample Input\n" + SHIPS, 1, "found 'Sample"),
        (SHIPS.replace(b"3 1", b"03 1"), 1, "found '03 1"),
        (SHIPS.replace(b"xo.", b"Xo."), 2, "found 'Xo."),
        (SHIPS.replace(b"xo.", b"xo. "), 2, "found 'xo. "),
        (SHIPS.replace(b"\n\n1", b"\n\n\n1"), 4, "expected '1 2"),
        (SHIPS.replace(b"1 2", b"2 1"), 4, "headed 'rows cols'; expected 'cols rows'"),
        (SHIPS[:-1], 8, "found '0 0'"),
        (SHIPS[:-4], 8, "found the end of the file"),
        (SHIPS + b"\n", 9, "expected the end of the file"),
        (JIGSAW.replace(b"11\n", b"11\n\n"), 4, "expected '2 1"),
        (b"0 0\n", 1, "no puzzle"),
    ],
)
def test_strictness_names_the_first_line_that_is_readable_but_not_exact(text, line, cause):
    validate([text], "f", Rules())
    with pytest.raises(InputError) as refusal:
        validate([text], "f", Rules(), strict=True)
    assert refusal.value.line == line and cause in refusal.value.cause


@pytest.mark.parametrize("strict", [False, True])
def test_a_header_order_can_be_demanded(strict):
    validate([SHIPS], "f", Rules(), strict=strict, order="cols-rows")
    with pytest.raises(InputError, match="'rows cols'"):
        validate([SHIPS], "f", Rules(), strict=strict, order="rows-cols")
