"""The task queue in the database: planning, claiming, splitting and rescuing tasks."""
