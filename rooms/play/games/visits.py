"""A player is present who has just moved, or who follows the game or their own events."""

from collections.abc import Container, Sequence
from datetime import datetime

from django.db.models import Q

from engine import Side
from rooms.core.realtime.many_keys import Among
from rooms.core.realtime.visits import Visit
from rooms.core.sweeper import BATCH, for_each
from rooms.play.clocks.outages import Uptime, current_uptime
from rooms.play.games.locking import locked_game
from rooms.play.games.models import Game, Kind, Status
from rooms.play.games.presence import mark_absent, mark_present, until_column
from rooms.play.games.selectors import GAME_LOG
from rooms.play.inbox.log import INBOX_LOG
from rooms.play.sightings.log import visits_seen


def welcome_back(visits: Sequence[Visit], now: datetime) -> None:
    game_ids = {topic.key for _, topic in visits if topic.feed is GAME_LOG}
    user_ids = {user_id for user_id, topic in visits if topic.feed is INBOX_LOG}
    if not game_ids and not user_ids:
        return
    seen = {(user_id, topic.group) for user_id, topic in visits}
    for side in Side:
        user = f"{side}_user"
        followed = Q(Among("pk", game_ids)) | Q(Among(user, user_ids), status=Status.ACTIVE)
        online = Game.objects.filter(followed, status=Status.ACTIVE, kind=Kind.ONLINE)
        for game_id, user_id in online.filter(**{until_column(side): None}).values_list("pk", user):
            if _follows(user_id, game_id, seen):
                _welcome_back(game_id, side, now)


def notice_absences(now: datetime) -> None:
    """A listener's deadline on the game's row is never renewed: their sightings outlast it."""
    lapsed = [
        (game_id, side, user_id)
        for side in Side
        for game_id, user_id in Game.objects.filter(
            **{f"{until_column(side)}__lte": now}
        ).values_list("pk", f"{side}_user")
    ]
    if lapsed:
        uptime = current_uptime(now)
        seen = visits_seen(min(now, uptime.judged_until))
        gone = [
            (game_id, side) for game_id, side, who in lapsed if not _follows(who, game_id, seen)
        ]
        for_each(gone[:BATCH], lambda seat: _notice(*seat, now, uptime))


def _follows(user_id: str, game_id: str, seen: Container[tuple[str, str]]) -> bool:
    topics = GAME_LOG.topic(game_id), INBOX_LOG.topic(user_id)
    return any((user_id, topic.group) in seen for topic in topics)


def _welcome_back(game_id: str, side: Side, now: datetime) -> None:
    with locked_game(game_id, now) as change:
        presence = change.game.presence
        if presence is not None and not presence[side]["present"]:
            mark_present(change.game, side, now)
            change.add_event("presence")


def _notice(game_id: str, side: Side, now: datetime, uptime: Uptime) -> None:
    with locked_game(game_id, now, uptime) as change:
        if uptime.has_passed(getattr(change.game, until_column(side)), now):
            mark_absent(change.game, side, now)
            change.add_event("presence")
