"""Plays many games while parts of the server fail, then checks that nothing was lost."""
