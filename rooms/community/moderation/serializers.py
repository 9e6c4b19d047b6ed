from rest_framework import serializers

from rooms.community.moderation.models import Action, Measure, Reason
from rooms.core.api.inputs import Choice, Input, Text
from rooms.core.api.outputs import OptionalText, Shape, Time, constant, open_choice
from rooms.play.inbox.notices import MyEventSerializer


class ReportInput(Input):
    username = Text(max_length=100)
    reason = Choice(Reason.values)
    game_id = Text(max_length=32, default=None, help_text="A game that they played.")
    text = Text(max_length=1000, default="", allow_blank=True, help_text="For the moderators.")


class ReportSerializer(Shape):
    id = serializers.CharField()
    username = serializers.CharField(source="user.username")
    reason = open_choice(*Reason.values)
    game_id = serializers.CharField(allow_null=True)
    text = OptionalText()
    created_at = Time()


class MeasureSerializer(Shape):
    """All that a player learns of an action: not who took it, nor whether anyone reported."""

    measure = open_choice(*(each for each in Measure.values if each != Measure.DISMISS))
    reason = serializers.CharField(help_text="In the moderator's words.")
    until = Time(allow_null=True, help_text="When a mute or a suspension ends.")
    undone = serializers.SerializerMethodField()

    def get_undone(self, action: Action) -> bool:
        return action.undone_at is not None


class ModerationEventSerializer(MyEventSerializer, MeasureSerializer):
    """A moderator has acted on you, or has undone that."""

    type = constant("moderation")


class ExportedActionSerializer(MeasureSerializer):
    removed = OptionalText()
    created_at = Time()
