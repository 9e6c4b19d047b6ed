from rooms.core.problems import Problem
from rooms.core.words import words


class UsernameTaken(Problem):
    """Somebody has that name, or one that looks like it. Choose another."""

    status, code = 409, "username_taken"


class InvalidCredentials(Problem):
    """The username or the password is wrong."""

    status, code = 401, "invalid_credentials"


class AccountSuspended(Problem):
    """This account is suspended. Ask the server's operator."""

    status, code = 403, "account_suspended"


# Not 401, on which clients throw their token away.
class WrongPassword(Problem):
    """That is not this account's password."""

    status, code = 403, "wrong_password"


class InvalidResetToken(Problem):
    """This link is wrong, used or more than an hour old. Ask for a new one."""

    status, code = 400, "invalid_reset_token"


class HasRatedGames(Problem):
    """An account with rated games can't become a bot. Register a new one, with `is_bot`."""

    status, code = 409, "has_rated_games"
    plainly = words(
        "An account with rated games can't become a bot. Create a new account for the bot."
    )
