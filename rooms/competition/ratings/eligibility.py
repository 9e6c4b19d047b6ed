"""Which games may be rated."""

from engine.catalogue import CLASSICS
from rooms.core.callers import User
from rooms.core.problems import AccountRequired, Forbidden, InvalidRequest
from rooms.core.words import words
from rooms.play.games.models import Game, Kind
from rooms.play.games.terms import GameTerms

# The campaign's rulesets are handicaps, lopsided on purpose, and would each have few players.
RATED_RULESETS = tuple(ruleset.id for ruleset in CLASSICS)


def require_rated_terms(terms: GameTerms, user: User) -> None:
    """For one who asks for a game, so that they needn't wait for an opponent to be refused."""
    if not terms.rated:
        return
    if terms.private:
        raise InvalidRequest.on("private", "rated_is_public", words("Rated games are public."))
    if terms.ruleset.id not in RATED_RULESETS:
        raise InvalidRequest.on(
            "ruleset",
            "unrated_ruleset",
            words("Games under these rules are not rated."),
            detail=f"Only these are rated: {', '.join(RATED_RULESETS)}.",
        )
    if terms.position is not None:
        raise InvalidRequest.on(
            "position", "rated_from_start", words("Rated games begin from the usual start.")
        )
    if user.is_guest:
        raise AccountRequired(
            "Guests can't play rated games. Register with POST /api/v1/users.",
            message=words("Guests can't play rated games. Create an account first."),
        )
    if user.is_cheat:
        raise Forbidden(
            words("A moderator has barred %(name)s from rated games.", name=user.username)
        )


def require_rated_game(game: Game, asker: User | None) -> None:
    if game.rated:
        if game.kind != Kind.ONLINE:
            raise InvalidRequest.on(
                "rated", "rated_needs_accounts", words("Only games between two accounts are rated.")
            )
        for user in game.users:
            require_rated_terms(game.terms, user)
