"""One module for each command, named after it.

`--help` imports them all, so each does its slow imports inside its function.
"""
