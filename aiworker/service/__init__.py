"""Runs the tasks as a worker of their own, fed through Redis."""
