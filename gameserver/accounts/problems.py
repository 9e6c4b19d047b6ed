from gameserver.accounts.models import User
from rooms.core.problems import Problem
from rooms.core.times import iso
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

    @classmethod
    def of(cls, user: User) -> "AccountSuspended":
        if (until := user.suspended_until) is None:
            return cls()
        why = words(
            "This account is suspended until %(time)s. The reason: %(reason)s",
            time=f"{until:%Y-%m-%d %H:%M} UTC",
            reason=user.suspension_reason,
        )
        return cls(why, suspended_until=iso(until), reason=user.suspension_reason)


# Not 401, on which clients throw their token away.
class WrongPassword(Problem):
    """That is not this account's password."""

    status, code = 403, "wrong_password"


class InvalidResetToken(Problem):
    """This link is wrong, used or more than an hour old. Ask for a new one."""

    status, code = 400, "invalid_reset_token"


class InvalidEmailToken(Problem):
    """This link is wrong, too old, or for another account or address. Ask for a new one."""

    status, code = 400, "invalid_email_token"


class NothingToVerify(Problem):
    """This account has no email address that waits to be confirmed."""

    status, code = 409, "nothing_to_verify"


class HasRatedGames(Problem):
    """An account with rated games can't become a bot. Register a new one, with `is_bot`."""

    status, code = 409, "has_rated_games"
    plainly = words(
        "An account with rated games can't become a bot. Create a new account for the bot."
    )
