"""Reads results back for reports, statistics and users' own SQL."""
