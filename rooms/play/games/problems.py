from rooms.core.problems import Forbidden, NotFound, Problem
from rooms.core.words import words


def no_such_game() -> NotFound:
    """The same for a private game as for a missing one."""
    return NotFound(
        "There is no such game, or it is private. Check the id and your token.",
        message=words("There is no such game, or it is private."),
    )


def account_closed() -> Forbidden:
    return Forbidden(words("That account is closed. Choose another opponent."))


class NotAPlayer(Problem):
    """Only the game's players may do that. Check that you sent the right token."""

    status, code = 403, "not_a_player"
    plainly = words("Only the game's players may do that.")


class NotYourTurn(Problem):
    """It is the other side's turn. Wait for their move."""

    status, code = 409, "not_your_turn"


class GameOver(Problem):
    """The game has ended. Start a new one."""

    status, code = 409, "game_over"


class GameNotOver(Problem):
    """The game is still running. Ask again when it has ended."""

    status, code = 409, "game_not_over"


class StaleRevision(Problem):
    """The game has changed since that revision. Choose again from `game`."""

    status, code = 409, "stale_revision"
    plainly = words("The game has changed meanwhile. Look at the board, and choose again.")


class TooLateToAbort(Problem):
    """Both sides have moved, so the game can't be aborted. Resign, or offer a draw."""

    status, code = 409, "too_late_to_abort"


class AlreadyPlaying(Problem):
    """You are in a live game, which `game_id` names. Finish it before you start another."""

    status, code = 409, "already_playing"
    plainly = words("You are already in a live game. Finish it before you start another.")


class OpponentBusy(Problem):
    """The other player is in another live game. Try again once that has ended."""

    status, code = 409, "challenger_busy"
