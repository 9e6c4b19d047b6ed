from engine.errors import EngineError


class CannotSolve(EngineError):
    """The ruleset doesn't fit this machine, the folder can't be written, or a solve is running."""
