from rooms.problems import Problem


class ChallengePending(Problem):
    """The challenge `challenge_id` is pending between you. Answer it or cancel it first."""

    status, code = 409, "challenge_pending"


class ChallengeClosed(Problem):
    """This challenge is no longer pending. If it was accepted, `game_id` names the game."""

    status, code = 409, "challenge_closed"


class ChallengerBusy(Problem):
    """The challenger is in another live game. Accept once that has ended."""

    status, code = 409, "challenger_busy"
