"""The store: schema, migrations, the task ledger and every query. Private; users have the SQL views."""
