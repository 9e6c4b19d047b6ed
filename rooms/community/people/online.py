"""Who is online: whoever listens at any web process, and the house bots."""

from collections.abc import Collection
from datetime import datetime

from django.db.models import Q

from rooms.community.people.models import PlayerSettings
from rooms.core.realtime.many_keys import Among
from rooms.matchmaking.house import house_bots
from rooms.play.games.models import Game, Kind, Status
from rooms.play.sightings.log import users_seen


def online_user_ids(now: datetime) -> set[str]:
    """Ask only this, so that no route shows one who appears offline."""
    listening = users_seen(now)
    unseen = PlayerSettings.objects.filter(Among("pk", listening), appear_online=False)
    shown = listening.difference(unseen.values_list("pk", flat=True))
    return shown.union(house_bots().values_list("pk", flat=True))


def games_to_watch(user_ids: Collection[str]) -> dict[str, str]:
    """Each user's newest public game against another, unless it runs for days."""
    seated = Q(Among("goat_user", user_ids), status=Status.ACTIVE) | Q(
        Among("tiger_user", user_ids), status=Status.ACTIVE
    )
    games = Game.objects.filter(seated, kind=Kind.ONLINE, private=False).order_by("created_at")
    return {
        user_id: game_id
        for game_id, clock, *players in games.values_list("pk", "clock", "goat_user", "tiger_user")
        if "days_per_move" not in (clock or ())
        for user_id in players
        if user_id in user_ids
    }
