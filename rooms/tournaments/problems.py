from rooms.core.problems import NotFound, Problem
from rooms.core.words import words


def no_such_tournament() -> NotFound:
    return NotFound(words("There is no such tournament."))


def not_entered() -> NotFound:
    return NotFound(words("That player is not in this tournament."))


class NotTheOrganiser(Problem):
    """Only the tournament's organiser may do that."""

    status, code = 403, "not_the_organiser"


class WrongEntryCode(Problem):
    """That is not the entry code. Ask the organiser for it."""

    status, code = 403, "wrong_entry_code"


class RemovedFromTournament(Problem):
    """You were removed from this tournament."""

    status, code = 403, "removed_from_tournament"


class TournamentStarted(Problem):
    """The tournament has already started."""

    status, code = 409, "tournament_started"


class TournamentOver(Problem):
    """The tournament is over."""

    status, code = 409, "tournament_over"


class TournamentFull(Problem):
    """The tournament is full."""

    status, code = 409, "tournament_full"


class TooFewPlayers(Problem):
    """It takes two players. Wait for more to join."""

    status, code = 409, "too_few_players"


class NoResult(Problem):
    """That game has no result to correct."""

    status, code = 409, "no_result"
