"""Play: rooms, games, events, clocks, ratings and replays, one subpackage a subject."""
