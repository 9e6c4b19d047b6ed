"""Who belongs to a chat, and until when they may write in it."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from rooms.community.chat.models import Place
from rooms.core.callers import User
from rooms.core.problems import Forbidden
from rooms.core.words import words
from rooms.play.games.selectors import find_game, visible_game
from rooms.tournaments.models import EntrantStatus
from rooms.tournaments.selectors import find_tournament

# Time to say thanks, and not a way to reach an old opponent for ever.
OPEN_AFTER_THE_END = timedelta(days=1)


@dataclass(frozen=True)
class Company:
    """A game's players, or a tournament's entrants. No house bot reads."""

    place: Place
    chat_id: str
    user_ids: frozenset[str]
    ended_at: datetime | None

    def is_open(self, now: datetime) -> bool:
        return self.ended_at is None or now < self.ended_at + OPEN_AFTER_THE_END


def company_of(place: Place, chat_id: str) -> Company:
    if place == Place.GAME:
        game = find_game(chat_id)
        user_ids = frozenset(user.pk for user in game.users if not user.is_house)
        return Company(place, chat_id, user_ids, game.ended_at)
    tournament = find_tournament(chat_id)
    entrants = tournament.entrants.filter(fills_seat=False).exclude(status=EntrantStatus.REMOVED)
    user_ids = frozenset(filter(None, entrants.values_list("user", flat=True)))
    return Company(place, chat_id, user_ids, tournament.ended_at)


def company_with(user: User, place: Place, chat_id: str) -> Company:
    """Refuses anyone who is not of it."""
    company = company_of(place, chat_id)
    if user.pk in company.user_ids:
        return company
    if place == Place.TOURNAMENT:
        raise Forbidden(words("Join the tournament to use its chat."))
    visible_game(chat_id, user)  # A private game is not there for a stranger.
    raise Forbidden(words("A game's chat is for its players."))
