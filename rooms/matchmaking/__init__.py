"""The ways to find an opponent, and to avoid one."""
