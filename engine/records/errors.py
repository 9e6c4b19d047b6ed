"""How reading or writing a record fails."""

from engine.errors import EngineError, IllegalMove, quote


class InvalidRecord(EngineError):
    """The text is not a record of a legal game.

    `line` counts from 1. `ply` and `move` are set when a move is to blame, and `broken`
    when that move breaks a rule of the game.
    """

    broken: IllegalMove | None = None

    def __init__(
        self, rule: str, line: int | None = None, ply: int | None = None, move: str | None = None
    ) -> None:
        place = "" if line is None else f"Line {line}"
        if move is not None:
            place += f", ply {ply}, move {quote(move)}"
        super().__init__(f"{place}: {rule}" if place else rule)
        self.rule, self.line, self.ply, self.move = rule, line, ply, move


class InexpressibleGame(EngineError):
    """The chosen format has no way to write this game."""
