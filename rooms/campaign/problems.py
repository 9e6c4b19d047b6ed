from rooms.problems import Problem


class LevelLocked(Problem):
    """That level is locked. Win the one before it, with the same side."""

    status, code = 403, "level_locked"
