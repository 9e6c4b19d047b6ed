"""Matchmaking: a seek asks for any fair opponent."""
