"""How the engine refuses input."""

from engine.sentences import Params


class EngineError(ValueError):
    """Input that the engine refuses. The message is written for a player."""


class _Coded(EngineError):
    """Names a sentence that a server can translate."""

    def __init__(self, *args: object, rule: str = "", params: Params | None = None) -> None:
        super().__init__(*args)
        self.rule, self.params = rule, dict(params or {})


class InvalidMove(EngineError):
    """The text is not a move on this board."""


class IllegalMove(_Coded):
    """The move can be read, but breaks a rule.

    `rule` is its code in `engine.refusals.RULES`, and `params` fill in that sentence.
    """


class InvalidPosition(EngineError):
    """The text is not a position of this ruleset."""


class ImpossiblePosition(InvalidPosition, _Coded):
    """The position can be read, but its counts or its turn contradict the ruleset.

    `rule` may be a code in `engine.impossible.FAULTS`, whose sentence `params` fill in.
    """


class InvalidRuleset(EngineError):
    """A board or a ruleset contradicts itself."""


class UnknownRuleset(EngineError):
    """No published ruleset has this id."""


def quote(text: str, limit: int = 40) -> str:
    """Input as a message can show it: short, and with unprintable characters escaped."""
    return repr(text if len(text) <= limit else text[:limit] + "...")
