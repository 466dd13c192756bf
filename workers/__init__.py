"""The jobs, and the two ways to run their tasks: a local pool and Celery. Only the Celery app is public."""
