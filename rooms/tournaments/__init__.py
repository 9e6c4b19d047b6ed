"""Arenas, Swiss tournaments and round robins."""
