"""Wakes whoever waits, on a socket or in a long poll, when the database has news for them."""
