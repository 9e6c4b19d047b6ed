"""Which games may be rated."""

from engine import Ruleset
from rooms.callers import User
from rooms.problems import AccountRequired, InvalidRequest


def require_rated_player(user: User) -> None:
    if user.is_guest:
        raise AccountRequired("Guests can't play rated games. Register with POST /api/v1/users.")


def require_rated_terms(*, ruleset: Ruleset, private: bool) -> None:
    if private:
        raise InvalidRequest.of({"private": ["Rated games are public."]})
