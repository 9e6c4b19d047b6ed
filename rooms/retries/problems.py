from rooms.problems import Problem


class KeyReused(Problem):
    """This Idempotency-Key came with another request before. Use a new key for each request."""

    status, code = 422, "idempotency_key_reused"


class StillRunning(Problem):
    """The first request with this Idempotency-Key is still running. Try again in a moment."""

    status, code = 409, "request_in_progress"
