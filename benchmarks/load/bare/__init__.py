"""The site plus one view that does the least a stored, authenticated request can do."""
