from rooms.problems import Problem


class RecordUnreadable(Problem):
    """The text is not a record of a legal game. `line`, `ply`, `move` and `rule` say where and
    why. Nothing was imported."""

    status, code = 400, "invalid_record"


class RulesetUnpublished(Problem):
    """The server only stores games of the rulesets in GET /rulesets. Nothing was imported."""

    status, code = 422, "unpublished_ruleset"


class FormatCannotExpress(Problem):
    """That format can't express this game, and `detail` says why. Use `format=pgn`."""

    status, code = 422, "inexpressible_game"
