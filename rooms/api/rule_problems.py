"""The engine's refusals, as the API names them."""

from rooms.problems import Problem


class NotNotation(Problem):
    """The text is not a move. Write c3 to place, a1-b2 to slide or a1xc3 to kill."""

    status, code = 400, "invalid_move"


class BreaksRule(Problem):
    """The move breaks a rule, which `detail` names. Choose one of `legal_moves`."""

    status, code = 422, "illegal_move"


class PositionUnreadable(Problem):
    """The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`."""

    status, code = 400, "invalid_position"


class PositionImpossible(Problem):
    """No game can be played from this position. `detail` says why."""

    status, code = 422, "impossible_position"
