from collections.abc import Collection
from typing import Any

from django.db.models import Q, QuerySet

from rooms.blocks.models import Block
from rooms.players import user_player
from rooms.times import iso


def blocks_by(user_id: str) -> QuerySet[Block]:
    return Block.objects.filter(user=user_id).select_related("blocked")


def kept_apart(user_id: str, others: Collection[str]) -> set[str]:
    """Those of the others whom the user blocks, or who block the user."""
    blocks = Block.objects.filter(
        Q(user=user_id, blocked__in=others) | Q(user__in=others, blocked=user_id)
    )
    return {each for pair in blocks.values_list("user", "blocked") for each in pair} - {user_id}


def present_block(block: Block) -> dict[str, Any]:
    return {"user": user_player(block.blocked), "created_at": iso(block.created_at)}
