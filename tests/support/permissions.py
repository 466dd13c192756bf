"""Makes root obey the permissions of files."""

import ctypes


def obey_permissions():
    """Give up root's right to write any file, for this process and all that it starts."""
    libc, dac_override, drop_from_bounding_set = ctypes.CDLL(None), 1, 24
    header, sets = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert libc.prctl(drop_from_bounding_set, dac_override, 0, 0, 0) == libc.capget(header, sets) == 0
    sets[:3] = [bits & ~(1 << dac_override) for bits in sets[:3]]
    assert libc.capset(header, sets) == 0
