from typing import Any

from django.dispatch import receiver

from rooms.blocks.selectors import blocks_by, present_block
from rooms.blocks.services import lock_opponents
from rooms.callers import User
from rooms.games.models import Game, Kind
from rooms.games.signals import game_starting
from rooms.signals import account_exporting


@receiver(game_starting)
def refuse_a_blocked_pairing(*, game: Game, **_: Any) -> None:
    if game.kind == Kind.ONLINE and game.goat_user_id and game.tiger_user_id:
        lock_opponents(game.goat_user_id, game.tiger_user_id)


@receiver(account_exporting)
def export_blocks(*, user: User, **_: Any) -> dict[str, Any]:
    return {"blocks": [present_block(each) for each in blocks_by(user.pk).order_by("created_at")]}
