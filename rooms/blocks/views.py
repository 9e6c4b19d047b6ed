from typing import Any

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.api.paging import PageQuery, newest_first
from rooms.api.schema import list_of, operation
from rooms.api.views import ApiView
from rooms.blocks import services
from rooms.blocks.selectors import blocks_by, present_block
from rooms.callers import find_user
from rooms.limits.budgets import CapReached
from rooms.players import UserPlayerSerializer
from rooms.problems import NotFound


class BlockSerializer(serializers.Serializer[Any]):
    user = UserPlayerSerializer(help_text="Who is blocked.")
    created_at = serializers.DateTimeField()


class BlocksView(ApiView):
    @operation(
        "listBlocks",
        "List the users whom I block",
        query=[PageQuery],
        responses={200: list_of(BlockSerializer)},
    )
    def get(self, request: Request) -> Response:
        return newest_first(request, blocks_by(self.user.pk), present_block)


class BlockView(ApiView):
    @operation(
        "blockUser",
        "Block a user, so that no game can start between us",
        responses={200: BlockSerializer},
        refusals=[NotFound, CapReached],
    )
    def put(self, request: Request, username: str) -> Response:
        block = services.block(user=self.user, other=find_user(username), now=timezone.now())
        return Response(present_block(block))

    @operation("unblockUser", "Stop blocking a user", responses={204: None}, refusals=[NotFound])
    def delete(self, request: Request, username: str) -> Response:
        services.unblock(user=self.user, other=find_user(username))
        return Response(status=204)
