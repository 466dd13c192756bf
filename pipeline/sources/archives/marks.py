"""Tells an archive's format by its first bytes."""

HEAD = 512  # the bytes that are needed

_MARKS = {
    **dict.fromkeys([b"PK\3\4", b"PK\5\6", b"PK\7\x08"], "zip"),
    b"7z\xbc\xaf\x27\x1c": "7zip",
    b"Rar!\x1a\7\0": "rar",
    b"Rar!\x1a\7\1\0": "rar5",
}


def form_of(head: bytes) -> str:
    """Return the format of an archive that begins with these bytes, or "" if they begin none."""
    if head[257:263] in (b"ustar\0", b"ustar "):
        return "tar"
    return next((form for mark, form in _MARKS.items() if head.startswith(mark)), "")
