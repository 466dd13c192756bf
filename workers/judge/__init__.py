"""Runs a program on puzzles under limits, and grades its output. It needs no database."""
