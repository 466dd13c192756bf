import codecs

import pytest

from fleetline import InputError, Rules, UsageError, load_rules
from fleetline.model.rules import DEFAULT_RULES, Ship, from_json, to_json
from tests.support.cli import ROOT

BENT = ROOT / "examples/rules/bent.toml"
RING = ROOT / "examples/rules/ring.board"
SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM and no final newline": lambda text: codecs.BOM_UTF8 + text.rstrip().encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Ctrl-Z": lambda text: text.encode() + b"\x1a",
    "indents and blank lines": lambda text: f"\n{text}".replace("\n", " \n\n\xa0\t").encode(),
    "full width": lambda text: text.replace("#", "＃").replace("...", "…").encode(),
    "curled quotes": lambda text: text.replace(' "', " “").replace('"\n', "”\n").encode(),
    "a GBK title": lambda text: f"# 棋盘和舰队\n{text}".encode("gbk"),
}
SHIP = '[[ship]]\nshape = "##"\n'


def test_a_fleet_file_gives_its_ships():
    hook, corner = Ship("hook", ("#..", "###"), flip=True), Ship("corner", ("#.", "##"), copies=2)
    rules = load_rules(BENT)
    assert rules == Rules((hook, corner, Ship("barge", ("###",), turn=False)), "corners")
    assert from_json(to_json(rules)) == rules


def test_keys_at_the_top_hold_for_every_ship(tmp_path):
    path = tmp_path / "fleet.toml"
    path.write_text(
        'touch = false\nmirror = true\nship = [{shape = ".../.xx/..."}, {shape = "#", mirror = false}]'
    )
    assert load_rules(path) == Rules((Ship("A", ("##",), flip=True), Ship("B", ("#",))), "none")


def test_names_and_sizes_need_no_file():
    assert load_rules() == load_rules("tetrominoes") == DEFAULT_RULES
    assert [len(ship.cells) for ship in load_rules("classic").ships] == [5, 4, 3, 3, 2]
    assert load_rules(board="3x2") == load_rules(board="3 × 2") == Rules(board=("###", "###"))
    assert load_rules(board="auto", flip=True) == Rules(board=(), flip=True)
    assert load_rules(turn=True) == Rules(board=("####",) * 4, turn=True)


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize(("option", "clean"), [("fleet", BENT), ("board", RING)])
def test_files_read_the_same_however_they_are_saved(tmp_path, option, clean, save):
    (tmp_path / "saved").write_bytes(save(clean.read_text()))
    assert load_rules(**{option: tmp_path / "saved"}) == load_rules(**{option: clean})


@pytest.mark.parametrize("text", ["1 1 1\n1 0 1", "XXX\nXOX", "My board\n\n###\n#.#"])
def test_a_board_may_be_drawn_with_other_marks_or_a_title(tmp_path, text):
    (tmp_path / "board").write_text(text)
    assert load_rules(board=tmp_path / "board").board == ("###", "#.#")


@pytest.mark.parametrize(
    ("option", "text", "place", "cause"),
    [
        ("fleet", "\n", 1, "empty"),
        ("fleet", "PK\3\4\0\0\1\2\3\4\5\6", 1, "binary"),
        ("fleet", "#" * 20_000, 1, "at most 16 KiB"),
        ("fleet", SHIP + "name = cruiser\n", 3, "not valid TOML"),
        ("fleet", "a = " + "[" * 5000, 1, "not valid TOML"),
        ("fleet", '\n[ship]\nshape = "#"\n', "", "double brackets"),
        ("fleet", SHIP + "\n" + SHIP + "copys = 2\n", "ship 2: ", "did you mean copies?"),
        ("fleet", SHIP + 'touch = "none"\n', "ship 1: ", "above the first"),
        ("fleet", 'turn = true\ntouch = "no"\n' + SHIP, "touch: ", '"corners"'),
        ("fleet", SHIP + "copies = true\n", "ship 1, copies: ", "whole number"),
        ("fleet", SHIP + "copies = 0\n", "ship 1, copies: ", "from 1 to 16"),
        ("fleet", SHIP + 'name = "a\\u0000"\n', "ship 1, name: ", "a name has"),
        ("fleet", (SHIP + 'name = "a"\n') * 2, "ship 2, name: ", "two ships are named 'a'"),
        ("fleet", SHIP + '[[ship]]\nname = "a"\n', "ship 2, shape: ", "needs a shape"),
        ("fleet", '[[ship]]\n\nshape = """\n#\n##\n"""\n', "ship 1, shape: ", "in the row '##'"),
        ("fleet", '[[ship]]\nshape = "..."\n', "ship 1, shape: ", "no cell"),
        ("fleet", "[[ship]]\nshape = []\n", "ship 1, shape: ", "no cell"),
        ("fleet", f'[[ship]]\nshape = "{"#" * 17}"\n', "ship 1, shape: ", "16x16"),
        ("fleet", (SHIP + "copies = 9\n") * 2, "ship 2: ", "at most 16 ships"),
        ("fleet", f'[[ship]]\nshape = "{"#" * 9}/{"#" * 9}"\ncopies = 15\n', "ship 1: ", "more cells"),
        ("fleet", SHIP * 16, "ship 15: ", "2^128"),
        ("board", "###\n\n##\n", 3, "2 long and the first is 3"),
        ("board", "###\n#?#\n", 2, "found '?'"),
        ("board", "###\n ###\n", 2, "spaced unlike"),
        ("board", "A title\n", 2, "no cell"),
        ("board", ("#" * 17 + "\n") * 16, 1, "17x16"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_wrong_file_is_refused_with_its_line_or_key_and_its_cause(tmp_path, option, text, place, cause):
    path = tmp_path / "rules"
    path.write_text(text)
    with pytest.raises(InputError) as refusal:
        load_rules(**{option: path})
    assert str(refusal.value).startswith(
        f"{path}:{place}: " if isinstance(place, int) else f"{path}: {place}"
    )
    assert cause in refusal.value.cause


@pytest.mark.parametrize(
    ("option", "value"), [("fleet", "clasic"), ("board", "6"), ("board", "0x4"), ("board", "17x16")]
)
def test_a_wrong_value_is_a_usage_error(option, value):
    with pytest.raises(UsageError, match=f"--{option}"):
        load_rules(**{option: value})


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="cannot be read"):
        load_rules(tmp_path)
