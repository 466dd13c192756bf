"""Runs tasks on Celery: the dispatcher's side publishes task ids, and worker nodes take them."""
