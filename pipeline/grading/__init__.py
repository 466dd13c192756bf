"""Grades a run's keys, saved outputs or programs. Begin with `grader.py`."""
