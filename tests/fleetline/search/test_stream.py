"""`solve` gives the same output in any number of threads, and the same as puzzle by puzzle."""

import io
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

import fleetline
from fleetline.formats import reader
from fleetline.model.rules import DEFAULT_RULES
from fleetline.search.solver import solve_stream
from tests.support import corpus


def one_by_one(text):
    return fleetline.format_output(map(fleetline.solve, fleetline.parse(text))).encode()


@pytest.mark.parametrize("jobs", [1, 2, 5])
@pytest.mark.parametrize("chunk", [100, 5000, 1 << 20])
@pytest.mark.parametrize(("family", "count"), [("endgame", 300), ("jigsaw", 1500)])
def test_threads_give_the_answers_in_order(family, count, chunk, jobs, monkeypatch):
    monkeypatch.setattr(reader, "CHUNK", chunk)
    text, out = corpus.text(family, count), io.BytesIO()
    assert solve_stream(io.BytesIO(text.encode()), "a.in", out, DEFAULT_RULES, None, jobs) == ([], 0)
    assert out.getvalue() == one_by_one(text)


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_puzzles_before_a_fault_are_answered(jobs):
    good, out = corpus.text("endgame", 50).removesuffix("0 0\n"), io.BytesIO()
    with pytest.raises(fleetline.InputError):
        solve_stream(io.BytesIO(f"{good}2 2\n..\n.?\n".encode()), "a.in", out, DEFAULT_RULES, None, jobs)
    assert out.getvalue() == one_by_one(good)


def test_threads_answer_a_pipe_without_waiting_for_more():
    boards = corpus.text("endgame", 3).removesuffix("0 0\n")
    with (
        ThreadPoolExecutor(1) as pool,
        open((asking := os.pipe())[0], "rb") as source,
        open((answering := os.pipe())[0], "rb") as answers,
        open(answering[1], "wb") as out,
    ):
        solving = pool.submit(solve_stream, source, "stdin", out, DEFAULT_RULES, None, 2)
        with open(asking[1], "wb", buffering=0) as questions:
            questions.write(boards.encode())
            assert answers.read(len(expected := one_by_one(boards))) == expected
        assert solving.result() == ([], 0)


def test_a_jigsaw_with_margins_and_pieces_in_several_parts_gets_the_same_answer():
    text = "3\n4 4\n1001\n0000\n0000\n1001\n4 4\n0110\n1001\n1001\n0110\n3 4\n0000\n0011\n0011\n0\n"
    out = io.BytesIO()
    solve_stream(io.BytesIO(text.encode()), "a.in", out, DEFAULT_RULES, None)
    assert out.getvalue() == b"1221\n2332\n2332\n1221\n" == one_by_one(text)
