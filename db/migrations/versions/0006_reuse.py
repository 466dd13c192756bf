"""Record which grades were reused, what a program was when its grading began, and any kind of hint."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("entries", sa.Column("reused", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("submissions", sa.Column("token", sa.Text(), nullable=False, server_default=""))
    op.add_column("submissions", sa.Column("program", sa.Text()))
    op.execute("ALTER TABLE judgements RENAME COLUMN better_order TO hint")
    op.execute(
        "UPDATE judgements SET hint = 'it reads the other header order; add --header-order ' || hint"
        " WHERE hint IS NOT NULL"
    )
