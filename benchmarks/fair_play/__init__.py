"""Honest players and cheats, stood in for by AI levels, for the fair-play figures."""
