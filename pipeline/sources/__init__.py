"""Finds the inputs and their keys in files, folders, archives and standard input."""

from pipeline.sources.fingerprints import fingerprint
from pipeline.sources.layout.inputs import Input, Layout, find_inputs
from pipeline.sources.layout.saved_outputs import pair_outputs
from pipeline.sources.members import Member
from pipeline.sources.tree import Tree, open_sources

__all__ = ["Input", "Layout", "Member", "Tree", "find_inputs", "fingerprint", "open_sources", "pair_outputs"]
