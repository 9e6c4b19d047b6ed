from rest_framework import serializers

from rooms.community.people.models import Audience, Follow
from rooms.core.api.inputs import Boolean, Choice, Input
from rooms.core.api.outputs import Shape, Time, open_choice
from rooms.play.players import UserPlayerSerializer

_TO_WATCH = "A public game that they are playing now. Null unless they are online."


class StoredFollowSerializer(Shape):
    user = UserPlayerSerializer(source="followed", help_text="Who is followed.")
    created_at = Time()


class FollowSerializer(StoredFollowSerializer):
    online = serializers.SerializerMethodField()
    game_id = serializers.SerializerMethodField(help_text=_TO_WATCH)

    def get_online(self, follow: Follow) -> bool:
        return follow.followed_id in self.context["online"]

    def get_game_id(self, follow: Follow) -> str | None:
        game_id: str | None = self.context["games"].get(follow.followed_id)
        return game_id


class HeadToHeadSerializer(Shape):
    """Mine, in all our finished games, rated or not."""

    wins = serializers.IntegerField()
    draws = serializers.IntegerField()
    losses = serializers.IntegerField()


class RelationSerializer(Shape):
    user = UserPlayerSerializer()
    online = serializers.BooleanField()
    game_id = serializers.CharField(allow_null=True, help_text=_TO_WATCH)
    following = serializers.BooleanField(help_text="Whether I follow them.")
    blocked = serializers.BooleanField(help_text="Whether I block them.")
    may_challenge = serializers.BooleanField(help_text="Whether they take a challenge from me.")
    score = HeadToHeadSerializer()


class PrivacyInput(Input):
    challenges = Choice(Audience.values, required=False)
    messages = Choice(Audience.values, required=False)
    appear_online = Boolean(required=False)


class PrivacySerializer(Shape):
    challenges = open_choice(*Audience.values)
    messages = open_choice(*Audience.values)
    appear_online = serializers.BooleanField()
    muted_until = Time(
        source="current_mute", allow_null=True, help_text="Until then I can send presets only."
    )
