from typing import Any

from django.db.models import Q, QuerySet

from rooms.core.callers import User
from rooms.core.realtime.feeds import EVENTS_A_PAGE, numbered_log
from rooms.play.games.models import Game, Kind, Status
from rooms.play.games.packing import events_after
from rooms.play.games.problems import no_such_game
from rooms.play.games.snapshots import present_event


def with_players() -> QuerySet[Game]:
    return Game.objects.select_related("goat_user", "tiger_user")


def played_by(user_id: str) -> Q:
    return Q(goat_user=user_id) | Q(tiger_user=user_id)


def active_games_of(user_id: str) -> QuerySet[Game]:
    # Spelled out for each side, so that both databases use the two partial indexes.
    return Game.objects.filter(
        Q(goat_user=user_id, status=Status.ACTIVE) | Q(tiger_user=user_id, status=Status.ACTIVE)
    )


def live_games_of(user_id: str) -> list[Game]:
    """Those against other users that need this one's attention now."""
    games = active_games_of(user_id).filter(kind=Kind.ONLINE).only("clock", "rated")
    return [game for game in games if game.is_live]


def can_see(game: Game, viewer: User | None) -> bool:
    insiders = (game.goat_user_id, game.tiger_user_id, game.importer_id)
    return not game.private or (viewer is not None and viewer.pk in insiders)


def find_game(game_id: str) -> Game:
    """Whoever asks. Use `visible_game` for anything that a caller will see."""
    game = with_players().filter(pk=game_id).first()
    if game is None:
        raise no_such_game()
    return game


def visible_game(game_id: str, viewer: User | None) -> Game:
    game = find_game(game_id)
    if not can_see(game, viewer):
        raise no_such_game()
    return game


def _events_after(game_id: str, after: int) -> list[dict[str, Any]]:
    events = events_after(game_id, after, EVENTS_A_PAGE)
    # Read second, so that it is at least as new as the events that it fills in.
    game = find_game(game_id)
    return [present_event(game, e.number, e.type, e.data) for e in events]


GAME_LOG = numbered_log("game", Game, _events_after)
