"""Plays many games while parts of the server are killed, then checks that nothing was lost."""
