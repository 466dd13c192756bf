"""Finds the inputs and keys among some names and contents."""

from pathlib import Path

from pipeline.sources import Layout, find_inputs, open_sources
from tests.support.archives import Files, save, zip_of


def layout_of(tmp_path: Path, files: Files) -> Layout:
    with open_sources([save(tmp_path / "x.zip", zip_of(files))]) as tree:
        return find_inputs(tree)


def pairs(layout: Layout) -> dict[str, str | None]:
    return {each.member.name: each.key and each.key.name for each in layout.inputs}
