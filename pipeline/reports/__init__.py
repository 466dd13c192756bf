"""Turns stored results into judge output, records, statistics, pictures and a web page."""
