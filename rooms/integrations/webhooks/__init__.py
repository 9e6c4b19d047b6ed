"""Posts a user's own events to their URL. The inbox is the outbox, so a move costs no more."""
