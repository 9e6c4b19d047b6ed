"""Each user's own numbered events."""
