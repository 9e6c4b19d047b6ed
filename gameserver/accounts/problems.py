from rooms.problems import Problem


class UsernameTaken(Problem):
    """Somebody has that name, in this or another case. Choose another."""

    status, code = 409, "username_taken"


class InvalidCredentials(Problem):
    """The username or the password is wrong."""

    status, code = 401, "invalid_credentials"
