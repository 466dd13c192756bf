"""Any output gets its findings in order, and strictness adds only faults of layout."""

import io
import sys

import atheris

with atheris.instrument_imports(include=["fleetline"]):
    import fleetline
    from fleetline import Verdict

CORPORA = [list(fleetline.generate(family, 4, yes=0.5)) for family in ("endgame", "jigsaw")]
INPUTS = [fleetline.format_input(puzzles).encode() for puzzles in CORPORA]
KEYS = [fleetline.format_output(map(fleetline.solve, puzzles)).encode() for puzzles in CORPORA]


def check(raw: bytes) -> None:
    data = atheris.FuzzedDataProvider(raw)
    number = data.ConsumeIntInRange
    which = number(0, 1)
    output = bytearray(KEYS[which])
    while data.remaining_bytes():
        at = number(0, len(output))
        output[at : at + number(0, 30)] = data.ConsumeBytes(number(0, 30))
    lenient, strict = (
        list(fleetline.check(io.BytesIO(INPUTS[which]), io.BytesIO(output), strict=flag))
        for flag in (False, True)
    )
    assert lenient == [finding for finding in strict if finding.verdict != Verdict.PE]
    cases = [finding.case for finding in strict if finding.case]
    assert cases == sorted(set(cases))
    if which == 0:  # Ships has only one right output
        assert (not strict) == (output == KEYS[0])


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
