from typing import Any

from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.core.api.outputs import Shape, Time, list_of
from rooms.core.api.paging import PageQuery, newest_first
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.callers import User, find_user
from rooms.core.limits.budgets import CapReached
from rooms.core.problems import NotFound
from rooms.matchmaking.blocks import services
from rooms.matchmaking.blocks.services import blocks_by
from rooms.play.players import UserPlayerSerializer


class BlockSerializer(Shape):
    user = UserPlayerSerializer(source="blocked", help_text="Who is blocked.")
    created_at = Time()


def export_blocks(user: User) -> dict[str, Any]:
    return {"blocks": BlockSerializer(blocks_by(user.pk).order_by("created_at"), many=True).data}


class BlocksView(ApiView):
    @operation(
        "listBlocks",
        "List the users whom I block",
        query=[PageQuery],
        responses={200: list_of(BlockSerializer)},
    )
    def get(self, request: Request) -> Response:
        return newest_first(request, blocks_by(self.user.pk), BlockSerializer)


class BlockView(ApiView):
    @operation(
        "blockUser",
        "Block a user, so that no game can start between us",
        responses={200: BlockSerializer},
        refusals=[NotFound, CapReached],
    )
    def put(self, request: Request, username: str) -> Response:
        block = services.block(user=self.user, other=find_user(username), now=timezone.now())
        return Response(BlockSerializer(block).data)

    @operation("unblockUser", "Stop blocking a user", responses={204: None}, refusals=[NotFound])
    def delete(self, request: Request, username: str) -> Response:
        services.unblock(user=self.user, other=find_user(username))
        return Response(status=204)
