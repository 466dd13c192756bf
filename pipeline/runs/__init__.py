"""A run from start to finish. Begin with `lifecycle.py`, then `steps.py`."""
