"""The ways in which contest tools call a checker or a validator, and the replies that they expect.

These modules import nothing heavy, so that a failure to load the kernel can be reported like any other.
"""
