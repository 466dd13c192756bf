"""Number each run's request, and keep in columns what was read out of texts."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("runs", sa.Column("revision", sa.Integer(), nullable=False, server_default="1"))
    for table, name in (("runs", "fresh"), ("ledger", "setback"), ("judgements", "names_case")):
        op.add_column(table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.execute("ALTER TABLE runs RENAME COLUMN listing TO files_digest")
    op.rename_table("listings", "kept_fleets")
    op.execute("UPDATE judgements SET names_case = TRUE WHERE substr(message, 1, 5) = 'case '")

    connection = op.get_bind()
    change = sa.text("UPDATE runs SET request = :request, fresh = :fresh WHERE id = :id")
    for run_id, text in connection.execute(sa.text("SELECT id, request FROM runs")).all():
        request = json.loads(text)
        fresh = request.pop("fresh")
        del request["part_floor"]
        connection.execute(change, {"id": run_id, "request": json.dumps(request), "fresh": fresh})
