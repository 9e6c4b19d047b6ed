"""What people on this server played in a position, and how it went."""
