"""Objects that a socket keeps current."""
