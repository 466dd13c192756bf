"""Why a file of a source is neither an input nor a key."""

from enum import StrEnum


class Skip(StrEnum):
    """A reason for skipping a file. Its value is what the user is told."""

    CLUTTER = "left by an operating system or a tool"
    INVALID = "invalid on purpose"
    EXAMPLE = "an example output; the key is the .ans file"
    STRAY_KEY = "a key without an input"
    SECOND_KEY = "more answers to an input that has its key"
    SAMPLE = "a text that quotes a sample; name it as a source if it is an input"
    LINK = "a link that leads to no file of this source; name its target as a source, or copy it in"
    ARCHIVE = "an archive with an unusual ending; name it as a source, or rename it"
    SPECIAL = "a device, pipe or socket, not a file"
    OTHER = "neither an input nor a key"

    @property
    def may_hide_inputs(self) -> bool:
        """Whether such a file may hold or lead to inputs, so that a grading must report it as unchecked."""
        return self in (Skip.LINK, Skip.ARCHIVE)
