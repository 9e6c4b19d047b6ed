"""What can be done with a game once it is played."""
