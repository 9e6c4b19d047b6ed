"""`Idempotency-Key`: a POST that is sent twice acts once."""
