from rest_framework import serializers

from rooms.core.api.inputs import Choice, Input, SideChoice, Text
from rooms.core.api.outputs import AskedSide, Time, constant, open_choice
from rooms.core.api.paging import PageQuery
from rooms.matchmaking.challenges.models import Challenge, ChallengeStatus, DeclineReason
from rooms.play.games.terms import TermsInput, TermsSerializer
from rooms.play.inbox.notices import MyEventSerializer
from rooms.play.players import PlayerField, UserPlayerSerializer

DIRECTIONS = ["incoming", "outgoing"]


class NewChallengeInput(TermsInput):
    username = Text(max_length=100, help_text="Whom to challenge: a person or a bot.")
    side = SideChoice(required=False, help_text="Yours.")


class DeclineInput(Input):
    reason = Choice(DeclineReason.values, required=False, help_text="What doesn't suit you.")


class ChallengesQuery(PageQuery):
    direction = Choice(DIRECTIONS, required=False)


class Direction(serializers.ChoiceField):
    """As the context's `user` sees a challenge."""

    def get_attribute(self, challenge: Challenge) -> str:
        return challenge.direction_for(self.context["user"].pk)


class ChallengeTermsSerializer(TermsSerializer):
    side = AskedSide(help_text="The challenger's.")


class ChallengeSerializer(ChallengeTermsSerializer):
    id = serializers.CharField()
    status = open_choice(*ChallengeStatus.values)
    game_id = serializers.CharField(allow_null=True)
    direction = Direction(DIRECTIONS)
    challenger = UserPlayerSerializer()
    challenged = UserPlayerSerializer()
    decline_reason = open_choice(*DeclineReason.values, allow_null=True)
    created_at = Time()
    expires_at = Time(allow_null=True, help_text="While it is pending.")


class ChallengeEventSerializer(MyEventSerializer):
    """A challenge from you or to you was made, or has ended."""

    type = constant("challenge")
    challenge_id = serializers.CharField()
    direction = serializers.ChoiceField(["incoming", "outgoing"])
    status = open_choice("pending", "accepted", "declined", "cancelled", "expired")
    game_id = serializers.CharField(allow_null=True)
    # Events that an earlier version stored lack these.
    opponent = PlayerField(required=False)
    terms = ChallengeTermsSerializer(required=False)
    decline_reason = open_choice(*DeclineReason.values, allow_null=True, required=False)
    deadline = Time(required=False, allow_null=True, help_text="When a pending one expires.")
