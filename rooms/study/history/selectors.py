from collections.abc import Mapping
from typing import Any

from django.db.models import Q, QuerySet

from engine import GOAT, Side
from rooms.core.callers import User, find_user
from rooms.core.problems import NotFound
from rooms.play.games.board import turn_of
from rooms.play.games.models import Game, Kind, Status
from rooms.play.games.selectors import active_games_of, played_by, with_players

_COLUMNS = {
    "rated": "rated",
    "status": "status",
    "kind": "kind",
    "since": "created_at__gte",
    "until": "created_at__lte",
}


def games_of(
    user: User, *, viewer: User | None, filters: Mapping[str, Any], with_imports: bool = False
) -> list[QuerySet[Game]]:
    """Sets of games that don't overlap, each read in order from an index of its own.

    One query with OR would sort all of the user's games for every page.
    """
    games = with_players().filter(
        **{column: filters[name] for name, column in _COLUMNS.items() if name in filters}
    )
    if "ruleset" in filters:
        games = games.filter(ruleset=filters["ruleset"].id)
    if filters.get("status") == Status.ACTIVE:
        games = games.filter(pk__in=list(active_games_of(user.pk).values_list("pk", flat=True)))
    if viewer is None:
        games = games.filter(private=False)
    elif viewer.pk != user.pk:
        games = games.filter(Q(private=False) | played_by(viewer.pk))

    sides = [Side(filters["side"])] if "side" in filters else list(Side)
    sets = [games.filter(_on_side(user, side, filters)) for side in sides]
    if len(sets) == 2:
        # A local game has the user on both sides, and is already among the goats' games.
        sets[1] = sets[1].exclude(kind=Kind.LOCAL)
    if with_imports and not {"side", "result", "opponent"} & set(filters):
        sets.append(games.filter(importer=user.pk))
    return sets


def games_waiting_for(user: User, filters: Mapping[str, Any]) -> list[QuerySet[Game]]:
    running = active_games_of(user.pk).only("ruleset", "position", "goat_user", "tiger_user")
    waiting = [game.pk for game in running if game.user_id_on(turn_of(game)) == user.pk]
    return [games.filter(pk__in=waiting) for games in games_of(user, viewer=user, filters=filters)]


def _on_side(user: User, side: Side, filters: Mapping[str, Any]) -> Q:
    condition = Q(goat_user=user.pk) if side is GOAT else Q(tiger_user=user.pk)
    if result := filters.get("result"):
        winner = {"win": side.value, "loss": side.opponent.value, "draw": ""}[result]
        condition &= Q(status=Status.FINISHED, winner=winner) & ~Q(kind=Kind.LOCAL)
    if opponent := filters.get("opponent"):
        if opponent.lower() == "ai":
            return condition & Q(kind=Kind.AI)
        try:
            condition &= Q((f"{side.opponent}_user", find_user(opponent).pk))
        except NotFound:
            return Q(pk__in=[])
    return condition
