"""Rate limits and caps, all published at GET /limits."""
