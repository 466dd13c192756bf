"""Opens a SQLite or Postgres database, and provides its transactions and locks."""
