"""The web client: one page, which gets all that it shows from the public API."""
