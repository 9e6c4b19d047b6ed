"""SQL that is written once from a model, for the few statements that every move runs.

The ORM builds each statement anew, and PostgreSQL then plans it anew, which took most of a move's
time. Like `bulk_create` and `update`, these send no signals.
"""
