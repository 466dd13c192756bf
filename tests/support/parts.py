"""Poses boards for the kernel, whole or in parts."""

import json

from fleetline.kinds import SHIPS, pack
from fleetline.model.rules import DEFAULT_RULES
from fleetline.search.splitting import Part, split


def posed(board, rules=DEFAULT_RULES, pins=()):
    return SHIPS.compiled(rules).pose(pack(board), pins)


def parts_of(board, rules, part, depth, ways=(split,)):
    """Split again and again, in these ways by turns, and through JSON as the store does."""
    parts = ways[0](rules, SHIPS, pack(board), part, 3) if depth else []
    stored = (Part(*json.loads(json.dumps(part))) for part in parts)
    later = [*ways[1:], ways[0]]
    return [leaf for part in stored for leaf in parts_of(board, rules, part, depth - 1, later)] or [part]
