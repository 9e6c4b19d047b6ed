"""SQL that is written once from a model, for the few statements that every move runs.

Everything else uses the ORM; docs/performance.md has the gain. Like `bulk_create` and `update`,
these statements send no signals.
"""
