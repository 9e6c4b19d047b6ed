class EngineError(ValueError):
    """Input that the engine refuses. The message is written for a player."""


class InvalidMove(EngineError):
    """The text is not a move on this board."""


class IllegalMove(EngineError):
    """The move can be read, but breaks a rule."""


class InvalidPosition(EngineError):
    """The text is not a position of this ruleset."""


class ImpossiblePosition(InvalidPosition):
    """The position can be read, but its counts or its turn contradict the ruleset."""


class InvalidRuleset(EngineError):
    """A board or a ruleset contradicts itself."""


class UnknownRuleset(EngineError):
    """No published ruleset has this id."""


def quote(text: str, limit: int = 40) -> str:
    """Input as a message can show it: short, and with unprintable characters escaped."""
    return repr(text if len(text) <= limit else text[:limit] + "...")
