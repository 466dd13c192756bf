"""Solves puzzles, counts their solutions, and splits large ones into parts."""
