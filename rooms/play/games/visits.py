"""Renews the presence of players who listen, and notices those who have stopped."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from django.db import transaction
from django.db.models import Q

from engine import Side
from rooms.core.realtime.many_keys import Among
from rooms.core.realtime.visits import Visit
from rooms.core.sweeper import first_ids, for_each
from rooms.play.clocks.outages import Uptime, current_uptime
from rooms.play.games.locking import locked_game
from rooms.play.games.models import Game, Kind, Status
from rooms.play.games.presence import PRESENT_FOR, mark_absent, mark_present, until_column
from rooms.play.games.selectors import GAME_LOG
from rooms.play.inbox.log import INBOX_LOG


def renew_presence(visits: Sequence[Visit], now: datetime) -> None:
    """A player is present who follows the game, or their own events."""
    at_games = {(topic.key, user_id) for user_id, topic in visits if topic.feed is GAME_LOG}
    at_inboxes = {user_id for user_id, topic in visits if topic.feed is INBOX_LOG}
    if not at_games and not at_inboxes:
        return
    followed = Q(Among("pk", {game_id for game_id, _ in at_games}))
    for side in Side if at_inboxes else ():
        followed |= Q(Among(f"{side}_user", at_inboxes))
    columns = [column for side in Side for column in (f"{side}_user", until_column(side))]
    online = Game.objects.filter(followed, status=Status.ACTIVE, kind=Kind.ONLINE)
    games = list(online.values("pk", *columns))
    for side in Side:
        until, staying = until_column(side), []
        for game in games:
            game_id, user_id = game["pk"], game[f"{side}_user"]
            if user_id in at_inboxes or (game_id, user_id) in at_games:
                if game[until]:
                    staying.append(game_id)
                else:
                    _welcome_back(game_id, side, now)
        if staying:
            _extend(staying, until, now)


@transaction.atomic
def _extend(game_ids: list[str], until: str, now: datetime) -> None:
    # Waiting for many games' locks could deadlock, and a skipped game is renewed next time.
    games = Game.objects.filter(Among("pk", game_ids), **{f"{until}__isnull": False})
    free = games.select_for_update(skip_locked=True, no_key=True).values("pk")
    Game.objects.filter(pk__in=free).update(**{until: now + PRESENT_FOR})


def _welcome_back(game_id: str, side: Side, now: datetime) -> None:
    with locked_game(game_id, now) as change:
        presence = change.game.presence
        if presence is not None and not presence[side]["present"]:
            mark_present(change.game, side, now)
            change.add_event("presence")


def notice_absences(now: datetime) -> None:
    for side in Side:
        lapsed = Game.objects.filter(**{f"{until_column(side)}__lte": now})
        if game_ids := first_ids(lapsed):
            for_each(game_ids, partial(_notice, side=side, now=now, uptime=current_uptime(now)))


def _notice(game_id: str, *, side: Side, now: datetime, uptime: Uptime) -> None:
    with locked_game(game_id, now, uptime) as change:
        if uptime.has_passed(getattr(change.game, until_column(side)), now):
            mark_absent(change.game, side, now)
            change.add_event("presence")
