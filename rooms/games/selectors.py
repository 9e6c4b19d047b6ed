from typing import Any

from django.db.models import Q, QuerySet

from rooms.callers import User
from rooms.games.models import Event, Game, Status
from rooms.games.problems import no_such_game
from rooms.games.snapshots import present_event
from rooms.live.event_lists import EVENTS_A_PAGE
from rooms.live.feeds import numbered_log
from rooms.statements.lookups import Lookup

_GAME = Lookup(Game, "id", related=["goat_user", "tiger_user"])


def with_players() -> QuerySet[Game]:
    return Game.objects.select_related("goat_user", "tiger_user")


def played_by(user_id: str) -> Q:
    return Q(goat_user=user_id) | Q(tiger_user=user_id)


def active_games_of(user_id: str) -> QuerySet[Game]:
    # Spelled out for each side, so that both databases use the two partial indexes.
    return Game.objects.filter(
        Q(goat_user=user_id, status=Status.ACTIVE) | Q(tiger_user=user_id, status=Status.ACTIVE)
    )


def can_see(game: Game, viewer: User | None) -> bool:
    insiders = (game.goat_user_id, game.tiger_user_id, game.importer_id)
    return not game.private or (viewer is not None and viewer.pk in insiders)


def find_game(game_id: str) -> Game:
    """Whoever asks. Use `visible_game` for anything that a caller will see."""
    game = _GAME.find(game_id)
    if game is None:
        raise no_such_game()
    return game


def visible_game(game_id: str, viewer: User | None) -> Game:
    game = find_game(game_id)
    if not can_see(game, viewer):
        raise no_such_game()
    return game


def _events_after(game_id: str, after: int) -> list[dict[str, Any]]:
    game = find_game(game_id)
    events = Event.objects.filter(game=game, number__gt=after).order_by("number")
    return [present_event(game, event) for event in events[:EVENTS_A_PAGE]]


GAME_LOG = numbered_log("game", Game, _events_after)
