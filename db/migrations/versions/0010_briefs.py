"""A place in the ledger for a done task's answers, and values that Postgres does not try to compress."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("ledger", sa.Column("briefs", sa.Text()))
    if op.get_bind().dialect.name != "sqlite":  # the attempt is most of an insert's time, and saves little
        op.execute("ALTER TABLE batches ALTER packed SET STORAGE EXTERNAL")
        op.execute("ALTER TABLE ledger ALTER briefs SET STORAGE EXTERNAL")
