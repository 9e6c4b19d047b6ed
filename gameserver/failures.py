"""How a command fails, wherever in the site the cause is found."""


class CommandFailed(Exception):
    """Ends a command with its message and exit code 1, without a traceback."""
