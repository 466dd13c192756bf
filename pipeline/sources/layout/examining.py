"""Looks into a member to see what it holds, with its name as a hint."""

from collections.abc import Mapping

from fleetline.errors import InputError
from fleetline.formats.contents import Content, Hint, content_of
from pipeline.sources.archives.compression import codec_of
from pipeline.sources.archives.marks import form_of
from pipeline.sources.layout.known_names import has_document_ending
from pipeline.sources.members import Member
from pipeline.sources.names import split_ending

_PROSE_BEGINNINGS = ("readme", "read_me", "statement")
_PACKED_DOCUMENTS = (
    ".docx",
    ".xlsx",
    ".pptx",
    ".odt",
    ".ods",
    ".odp",
    ".odg",
    ".svgz",
    ".jar",
    ".pyz",
    ".whl",
)
_DOCUMENT_STEMS = ("description", "notes", "problem", "task")


def examine(member: Member) -> Content | None:
    """Return what a file holds, or None if it cannot be read."""
    try:
        return content_of(member.chunks(), lambda: _hint(member))
    except InputError:
        return None


def is_document(member: Member) -> bool:
    """Return whether a file is named like a text for people, a picture, source code or a program."""
    return _hint(member) is not Hint.NONE


def is_archive(member: Member) -> bool:
    """Return whether a readable file is an archive. A packed document or program is none."""
    if member.name.lower().endswith(_PACKED_DOCUMENTS):
        return False
    head = next(iter(member.chunks()), b"")
    return bool(form_of(head) or codec_of(head))


def possible_answers(contents: Mapping[Member, Content | None]) -> tuple[list[str], list[str]]:
    """Return the names of the files that read as answers, and of those that may be empty or garbled ones."""
    answers = [member.name for member, content in contents.items() if content is Content.ANSWERS]
    endings = {split_ending(name)[1] for name in answers}
    others = (m for m, content in contents.items() if content not in (Content.ANSWERS, Content.PUZZLES))
    return answers, [m.name for m in others if not is_document(m) or split_ending(m.name)[1] in endings]


def _hint(member: Member) -> Hint:
    base = member.name.rpartition("/")[2].lower()
    if base.startswith(_PROSE_BEGINNINGS):
        return Hint.PROSE
    is_likely = has_document_ending(member) or base.removesuffix(".txt") in _DOCUMENT_STEMS
    return Hint.DOCUMENT if is_likely else Hint.NONE
