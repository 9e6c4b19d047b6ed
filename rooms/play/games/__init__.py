"""Games, their moves and their event logs."""
