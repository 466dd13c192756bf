"""Any bytes are read or refused with an `InputError`, and how they arrive makes no difference."""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["fleetline", "tomllib"]):
    import fleetline
    from fleetline import InputError, Rules
    from fleetline.formats.contents import content_of
    from fleetline.formats.reader import Reader
    from fleetline.formats.rules_files import parse_board, parse_fleet
    from fleetline.kinds import JIGSAW, SHIPS, Kind
    from fleetline.model.rules import DEFAULT_RULES, from_json, to_json


def reading(chunks: list[bytes], rules: Rules) -> tuple[Kind, bytes] | None:
    reader = Reader(chunks, "input", rules)
    try:
        packed = b"".join(batch.packed for batch in reader)
    except InputError as refusal:
        assert refusal.line is not None and refusal.line >= 1
        return None
    return reader.kind, packed


def check(data: bytes) -> None:
    content_of([data])
    rules = Rules(board=()) if len(data) % 2 else DEFAULT_RULES
    whole = reading([data], rules)
    in_pieces = reading([data[at : at + 7] for at in range(0, len(data), 7)], rules)
    # Other encodings are told from what has arrived, so a damaged file may be taken for different ones.
    if b"\0" not in data and data.decode(errors="ignore").encode() == data:
        assert in_pieces == whole
    if whole and whole[1]:
        kind, packed = whole
        puzzles = [kind.unpack(one) for one in kind.compiled(rules).cut(packed)]
        assert reading([fleetline.format_input(puzzles).encode()], rules) == whole
    with suppress(InputError):
        JIGSAW.compiled(Rules(board=parse_board(data, "board")))
    with suppress(InputError):
        fleet = parse_fleet(data, "fleet")
        assert from_json(to_json(fleet)) == fleet
        SHIPS.compiled(fleet)
    from_json.cache_clear()


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
