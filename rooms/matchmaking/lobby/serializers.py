from rest_framework import serializers

from rooms.core.api.inputs import Boolean, Input, Label, RulesetId, SideChoice
from rooms.core.api.outputs import Shape, Time, open_choice
from rooms.core.api.paging import PageQuery
from rooms.matchmaking.lobby.models import RoomStatus
from rooms.play.games.terms import TermsInput, TermsSerializer
from rooms.play.players import UserPlayerSerializer


class NewRoomInput(TermsInput):
    name = Label(default="", allow_blank=True, max_length=60)
    side = SideChoice(required=False, help_text="With a side, you sit down.")
    private = Boolean(default=False, help_text="Unlisted: its id is the invitation.")


class JoinInput(Input):
    side = SideChoice(required=False, help_text="Without a side, any free seat.")


class RoomsQuery(PageQuery):
    ruleset = RulesetId(required=False)


class SeatsSerializer(Shape):
    goat = UserPlayerSerializer(source="goat_user", allow_null=True)
    tiger = UserPlayerSerializer(source="tiger_user", allow_null=True)


class RoomSerializer(TermsSerializer):
    id = serializers.CharField()
    name = serializers.CharField(allow_blank=True)
    status = open_choice(*RoomStatus.values)
    seats = SeatsSerializer(source="*")
    game_id = serializers.CharField(allow_null=True)
    created_at = Time()
