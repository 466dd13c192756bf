"""Alembic's entry point. `open_database` calls it inside a transaction, so a migration is all or nothing."""

from alembic import context

from db.schema import VERSION_TABLE

context.configure(
    connection=context.config.attributes["connection"], version_table=VERSION_TABLE, transactional_ddl=True
)
context.run_migrations()
