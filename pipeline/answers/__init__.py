"""Writes answer files and reports to disk, without replacing a user's own files."""
