from typing import Any

from rest_framework import serializers

from rooms.api.inputs import Boolean, Input, Label, RulesetId, SideChoice
from rooms.api.paging import PageQuery
from rooms.api.schema import open_choice
from rooms.clocks.serializers import TimeControlInput, TimeControlSerializer
from rooms.lobby.models import RoomStatus
from rooms.players import UserPlayerSerializer


class NewRoomInput(Input):
    name = Label(default="", allow_blank=True, max_length=60)
    ruleset = RulesetId()
    side = SideChoice(required=False, help_text="With a side, you sit down.")
    private = Boolean(default=False, help_text="Unlisted: its id is the invitation.")
    rated = Boolean(default=False)
    clock = TimeControlInput(required=False)


class JoinInput(Input):
    side = SideChoice(required=False, help_text="Without a side, any free seat.")


class RoomsQuery(PageQuery):
    ruleset = RulesetId(required=False)


class SeatsSerializer(serializers.Serializer[Any]):
    goat = UserPlayerSerializer(allow_null=True)
    tiger = UserPlayerSerializer(allow_null=True)


class RoomSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField(allow_blank=True)
    ruleset = serializers.CharField()
    status = open_choice(*RoomStatus.values)
    private = serializers.BooleanField()
    rated = serializers.BooleanField()
    clock = TimeControlSerializer(allow_null=True)
    seats = SeatsSerializer()
    game_id = serializers.CharField(allow_null=True)
    created_at = serializers.DateTimeField()
