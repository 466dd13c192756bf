"""Prints each command's results for a terminal."""
