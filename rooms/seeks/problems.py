from rooms.problems import Problem


class AlreadyPlaying(Problem):
    """You are in a live game, which `game_id` names. Finish it before you start another."""

    status, code = 409, "already_playing"


class SeekMatched(Problem):
    """This seek has been matched, and `game_id` names the game. Play it, or abort it."""

    status, code = 409, "seek_matched"
