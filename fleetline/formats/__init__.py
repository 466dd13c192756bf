"""Reads, validates and writes the judges' formats, and reads rules files."""
