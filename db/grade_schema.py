"""Grading's tables. A judgement is keyed by its identity, so runs and submissions share it."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
)

from db.schema import Id, metadata

# The exact bytes of keys, saved outputs and programs' inputs.
blobs = Table(
    "blobs",
    metadata,
    Column("digest", Text, primary_key=True),  # SHA-256 of the whole file
    Column("piece", Integer, primary_key=True),  # from 0
    Column("data", LargeBinary, nullable=False),  # zlib
)

submissions = Table(
    "submissions",
    metadata,
    Column("id", Id, primary_key=True),
    Column("run_id", Id, ForeignKey("runs.id", ondelete="CASCADE"), nullable=False),
    Column("name", Text, nullable=False),
    Column("kind", Text, nullable=False),  # keys, outputs or program
    # See `db.gradings`.
    Column("stage", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("fresh", Boolean, nullable=False),
    Column("holder", BigInteger),  # the dispatcher that graded it last
    Column("unchecked", Text),  # JSON, while it is entered: what its grading found that belongs to no input
    UniqueConstraint("run_id", "kind", "name"),
)

# One submission's answer to one file. It is tied to the file by name and input, which outlast a reload.
entries = Table(
    "entries",
    metadata,
    Column("submission_id", Id, ForeignKey("submissions.id", ondelete="CASCADE"), primary_key=True),
    Column("file", Text, primary_key=True),
    Column("input_id", BigInteger, nullable=False),  # 0 if the input was refused
    Column("identity", Text),
    Column("blob", Text),
    Column("verdict", Text),  # with `message`, only if there is nothing to judge
    Column("message", Text),
    sqlite_with_rowid=False,
)

judgements = Table(
    "judgements",
    metadata,
    Column("identity", Text, primary_key=True),
    Column("verdict", Text, nullable=False),
    Column("message", Text, nullable=False),
    Column("wrong", BigInteger, nullable=False),
    Column("final", Boolean, nullable=False),  # false if anything went unchecked: it is then not reused
    Column("cpu_seconds", Double),
    Column("peak_bytes", BigInteger),
    Column("better_order", Text),  # the header order with which the program does better
    sqlite_with_rowid=False,
)

findings = Table(
    "findings",
    metadata,
    Column("identity", Text, primary_key=True),
    Column("case_no", BigInteger, primary_key=True),
    Column("verdict", Text, nullable=False),
    Column("message", Text, nullable=False),
    sqlite_with_rowid=False,
)
