"""Plumbing that knows no game: HTTP, sockets, threads, SQL, limits, retries and sweeps."""
