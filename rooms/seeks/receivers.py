from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.dispatch import receiver

from rooms.callers import User
from rooms.games.models import Game, Kind
from rooms.games.signals import game_starting
from rooms.live.attendance import Visit, attended
from rooms.seeks.models import Seek, SeekStatus
from rooms.seeks.selectors import is_live, present_seek, waiting_seeks
from rooms.seeks.services import keep_seeks_alive
from rooms.seeks.settling import cancel_all_seeks, settle
from rooms.signals import account_closing, account_exporting
from rooms.statements.many_keys import Among
from rooms.user_locks import lock_users


@receiver(game_starting)
def cancel_the_players_live_seeks(*, game: Game, now: datetime, **_: Any) -> None:
    """None can be made during a live game either, so nobody is paired into a second one."""
    if game.kind == Kind.ONLINE and is_live(game.clock):
        players = lock_users(*filter(None, [game.goat_user_id, game.tiger_user_id]))
        settle(waiting_seeks().filter(user__in=players, live=True), SeekStatus.CANCELLED, now)


@receiver(attended)
def keep_the_visitors_seeks(*, visits: Sequence[Visit], now: datetime, **_: Any) -> None:
    visitors = {visit.user_id for visit in visits}
    seeking = waiting_seeks().filter(Among("user", visitors), live=True)
    if seekers := set(seeking.values_list("user", flat=True)):
        keep_seeks_alive(seekers, now)


@receiver(account_closing)
def cancel_a_closing_accounts_seeks(*, user: User, now: datetime, **_: Any) -> None:
    cancel_all_seeks(user_id=user.pk, now=now)


@receiver(account_exporting)
def export_seeks(*, user: User, **_: Any) -> dict[str, Any]:
    seeks = Seek.objects.filter(user=user).order_by("created_at")
    return {"seeks": [present_seek(seek) for seek in seeks]}
