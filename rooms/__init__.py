"""Everything about playing, in layers. Each imports only those below it."""
