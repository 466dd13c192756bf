"""Pictures of a case.

`explaining.py` builds a `Picture`, which `svg.py` and `pipeline/cli/printing/picture.py` render.
"""
