"""What a task does, and the two ways to run tasks: a local pool and Celery. Private, the Celery app aside."""
