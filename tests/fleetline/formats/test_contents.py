"""Puzzles, answers and texts that quote a sample are told apart."""

import pytest

from fleetline.formats.contents import Content, Hint, content_of
from tests.support.archives import JIGSAW, JIGSAW_KEY, SHIPS, SHIPS_KEY

STORY = b"Probably everyone who ever attended school knows the game where two players place a set of ships.\n"
CONTENTS = {
    Content.PUZZLES: [
        b"a line of the title\n" * 20 + SHIPS,
        b"# made by gen.py\n" * 30 + JIGSAW,
        b"Game #1\n" + SHIPS,
        STORY * 10 + SHIPS + b"The end\n",
        b"Input:\n" + SHIPS + b"Output:\n" + SHIPS_KEY,
        b"Sample Input\n" + SHIPS + b"The end\n",
        STORY + SHIPS[:-4] * 50 + b"The end\n",
        b"\n" * 50_000 + SHIPS,
        SHIPS + b"Sample Output\n" + SHIPS_KEY,
        b"Ships\nSample Input\n" + SHIPS + b"Sample Output\n" + SHIPS_KEY,
        # Damaged:
        b"3 2\nx0.\n.0.\n",
        b"3,2\nxo.\n...\n",
        b"32\nxo.\n...\n",
        b"17 17\n....",
        b"1 2\n01\n0\n",
        b"9\n1 4\n1111\n",
        b"2\n1 4\n1121\n2 2\n11\n11\n",
        b"3 2\nxo.\n\0\0\0",
    ],
    Content.SAMPLE: [
        STORY + b"Sample Input\n" + SHIPS + b"Sample Output\n" + SHIPS_KEY,
        STORY * 4 + JIGSAW + STORY,
        STORY + JIGSAW + JIGSAW_KEY,
        STORY * 30 + SHIPS,
    ],
    Content.ANSWERS: [
        SHIPS_KEY,
        JIGSAW_KEY,
        b"1111\n1111\n1111\n1111\n",
        b"1 1 2 2\n1 1 2 2\n",
        b"11A.B\n1AABB\n",
        b"no solution possible",
        b"YES\nNO\n",
        b"1\nno.\n2\nyes.\n",
        b"Sample Output\n" + JIGSAW_KEY,
        SHIPS_KEY.decode().encode("utf-16"),
    ],
    Content.OTHER: [b"", b"2024\n", b"1 2\n3 4\n", b"3\n1 2\n3 4\n", b"10\n20\n", b"\0\1\2\n" + SHIPS, STORY],
}


@pytest.mark.parametrize("content", CONTENTS)
def test_a_file_is_recognised_by_its_start(content: Content) -> None:
    assert [text[:60] for text in CONTENTS[content] if content_of([text]) is not content] == []


def test_a_name_that_suggests_source_code_tips_the_balance() -> None:
    commented = b"/*\n" + SHIPS + b"*/\nint main() {}\n"
    assert content_of([commented], lambda: Hint.DOCUMENT) is Content.SAMPLE
    assert content_of([b"Test 1\n" + SHIPS], lambda: Hint.DOCUMENT) is Content.PUZZLES
