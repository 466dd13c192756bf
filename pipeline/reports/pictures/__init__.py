"""Drawings of a case: `explaining` makes the `model`, which `terminal` and `svg` render."""
