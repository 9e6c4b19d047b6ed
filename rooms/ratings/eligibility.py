"""Which games may be rated."""

from engine import AADU_PULI, BAGH_BAKRI, BAGH_CHAL, Position, Ruleset, Side, get_ruleset
from rooms.callers import User
from rooms.games.models import Game, Kind
from rooms.problems import AccountRequired, InvalidRequest

# The campaign's rulesets are handicaps, lopsided on purpose, and would each have few players.
RATED_RULESETS = (BAGH_BAKRI.id, BAGH_CHAL.id, AADU_PULI.id)


def require_rated_player(user: User) -> None:
    if user.is_guest:
        raise AccountRequired("Guests can't play rated games. Register with POST /api/v1/users.")


def require_rated_terms(*, ruleset: Ruleset, private: bool) -> None:
    if private:
        raise InvalidRequest.of({"private": ["Rated games are public."]})
    if ruleset.id not in RATED_RULESETS:
        raise InvalidRequest.of(
            {"ruleset": [f"Only these are rated: {', '.join(RATED_RULESETS)}."]}
        )


def require_rated_game(game: Game) -> None:
    """The last guard, which every rated game passes however it began."""
    ruleset = get_ruleset(game.ruleset)
    require_rated_terms(ruleset=ruleset, private=game.private)
    if game.kind != Kind.ONLINE:
        raise InvalidRequest.of({"rated": ["Only games between two accounts are rated."]})
    if game.start_position != str(Position.start(ruleset)):
        raise InvalidRequest.of({"position": ["Rated games begin from the usual start."]})
    for user in filter(None, map(game.user_on, Side)):
        require_rated_player(user)
