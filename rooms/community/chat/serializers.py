from typing import Any

from rest_framework import serializers

from rooms.community.chat.models import Message
from rooms.community.chat.presets import PRESETS
from rooms.core.api.field_errors import invalid
from rooms.core.api.inputs import Choice, Input, Label
from rooms.core.api.outputs import Shape, Time, constant, open_choice
from rooms.core.languages import say
from rooms.core.words import words
from rooms.play.inbox.notices import MyEventSerializer
from rooms.play.players import PlayerField, UserPlayerSerializer

MAX_LENGTH = 300


class MessageInput(Input):
    """Either `text` or `preset`."""

    text = Label(required=False, max_length=MAX_LENGTH)
    preset = Choice(list(PRESETS), required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise invalid(
                "text_or_preset",
                words("Write a message, or choose a phrase."),
                detail="Send either `text` or `preset`.",
            )
        return attrs


class MessageSerializer(Shape):
    type = constant("message")
    id = serializers.IntegerField(source="number", help_text="It rises, with gaps, in each chat.")
    user = UserPlayerSerializer()
    text = serializers.SerializerMethodField(help_text="A preset's is in the reader's language.")
    preset = open_choice(*PRESETS, allow_null=True)
    sent_at = Time()

    def get_text(self, message: Message) -> str:
        return say(PRESETS[message.preset]) if message.preset else message.text


class ChatPresetSerializer(Shape):
    preset = serializers.CharField()
    text = serializers.CharField(help_text="In the reader's language.")


class MyMessageEventSerializer(MyEventSerializer):
    """A chat of yours has a new message. Those that soon follow it bring no event."""

    type = constant("message")
    game_id = serializers.CharField(allow_null=True)
    tournament_id = serializers.CharField(allow_null=True)
    opponent = PlayerField(required=False, help_text="Who wrote, in a game.")
