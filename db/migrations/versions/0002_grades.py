"""Grading: its tables, and the views `grades` and `wrong_cases`."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

# Every file of the run, for every submission: one that is not graded yet shows as such.
GRADED = """
FROM runs r
JOIN submissions s ON s.run_id = r.id
JOIN files f ON f.run_id = r.id
LEFT JOIN entries e ON e.submission_id = s.id AND e.file = f.name AND e.input_id = COALESCE(f.input_id, 0)
"""


def upgrade() -> None:
    op.create_table(
        "blobs",
        sa.Column("digest", sa.Text(), primary_key=True),
        sa.Column("piece", sa.Integer(), primary_key=True),
        sa.Column("data", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "submissions",
        sa.Column("id", ID, primary_key=True),
        sa.Column("run_id", ID, sa.ForeignKey("runs.id", ondelete="CASCADE"), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("stage", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("fresh", sa.Boolean(), nullable=False),
        sa.Column("holder", sa.BigInteger()),
        sa.Column("unchecked", sa.Text()),
        sa.UniqueConstraint("run_id", "kind", "name"),
    )
    op.create_table(
        "entries",
        sa.Column("submission_id", ID, sa.ForeignKey("submissions.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("file", sa.Text(), primary_key=True),
        sa.Column("input_id", sa.BigInteger(), nullable=False),
        sa.Column("identity", sa.Text()),
        sa.Column("blob", sa.Text()),
        sa.Column("verdict", sa.Text()),
        sa.Column("message", sa.Text()),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "judgements",
        sa.Column("identity", sa.Text(), primary_key=True),
        sa.Column("verdict", sa.Text(), nullable=False),
        sa.Column("message", sa.Text(), nullable=False),
        sa.Column("wrong", sa.BigInteger(), nullable=False),
        sa.Column("final", sa.Boolean(), nullable=False),
        sa.Column("cpu_seconds", sa.Double()),
        sa.Column("peak_bytes", sa.BigInteger()),
        sa.Column("better_order", sa.Text()),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "findings",
        sa.Column("identity", sa.Text(), primary_key=True),
        sa.Column("case_no", sa.BigInteger(), primary_key=True),
        sa.Column("verdict", sa.Text(), nullable=False),
        sa.Column("message", sa.Text(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute(f"""
        CREATE VIEW grades AS
        SELECT r.name AS run, s.name AS submission, s.kind AS submission_kind, f.name AS file,
               COALESCE(e.verdict, j.verdict) AS verdict, COALESCE(e.message, j.message) AS message,
               j.wrong AS wrong_cases, j.cpu_seconds, j.peak_bytes
        {GRADED} LEFT JOIN judgements j ON j.identity = e.identity
    """)
    op.execute(f"""
        CREATE VIEW wrong_cases AS
        SELECT r.name AS run, s.name AS submission, s.kind AS submission_kind, f.name AS file,
               w.case_no, w.verdict, w.message
        {GRADED} LEFT JOIN findings w ON w.identity = e.identity
        WHERE COALESCE(w.case_no, 0) > 0
    """)
