"""The store: its schema, migrations, task ledger and queries. It is private; users read the SQL views."""
