"""Finds out which files of a source are inputs, and which key or saved output belongs to each."""
