"""Reviews, hints, and playing on from a replay."""
