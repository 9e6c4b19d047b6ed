from rest_framework import serializers

from rooms.core.api.inputs import Boolean, Input, Label, SideChoice
from rooms.core.api.outputs import Shape, Time, constant, open_choice, side_field
from rooms.core.api.paging import PageQuery
from rooms.matchmaking.lobby.models import RoomStatus
from rooms.play.games.terms import TermsInput, TermsSerializer
from rooms.play.inbox.notices import MyEventSerializer
from rooms.play.players import PlayerField, UserPlayerSerializer
from rooms.play.rulesets.fields import RulesetId


class NewRoomInput(TermsInput):
    name = Label(default="", allow_blank=True, max_length=60)
    side = SideChoice(required=False, help_text="With a side, you sit down.")
    private = Boolean(default=False, help_text="Unlisted: its id is the invitation.")
    start_when_present = Boolean(
        default=False, help_text="With both seats taken, wait until neither player is away."
    )
    close_when_empty = Boolean(default=False, help_text="Close when its last player leaves.")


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
    away = serializers.ListField(child=side_field(), help_text="The seats whose players are away.")
    creator_id = serializers.CharField(allow_null=True, help_text="The user who may close it.")
    start_when_present = serializers.BooleanField()
    close_when_empty = serializers.BooleanField()
    game_id = serializers.CharField(allow_null=True)
    created_at = Time()


class OpponentWaitingEventSerializer(MyEventSerializer):
    """Someone has taken the other seat, and the game starts when you are both at the room."""

    type = constant("opponent_waiting")
    room_id = serializers.CharField()
    opponent = PlayerField()
