"""Games, moves and events in the API. `snapshots` writes the games and the events."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers

from engine import Reason
from rooms.core.api.outputs import OptionalText, Shape, Time, constant, open_choice, side_field
from rooms.play.clocks.serializers import ClockSerializer
from rooms.play.games.board import position_of
from rooms.play.games.models import Game, Kind, Move, Status
from rooms.play.games.options import OFFER_KINDS
from rooms.play.games.snapshots import snapshot
from rooms.play.games.terms import UnratedReason
from rooms.play.inbox.notices import MyEventSerializer
from rooms.play.players import PlayerField

OFFER_ACTIONS = ("offered", "declined", "withdrawn", "accepted")


class PlayersSerializer(Shape):
    goat = PlayerField()
    tiger = PlayerField()


class ResultSerializer(Shape):
    winner = side_field(allow_null=True, help_text="Null for a draw.")
    reason = open_choice(*Reason, "resignation", "timeout", "abandonment", "agreement", "forfeit")


class OffersSerializer(Shape):
    """For each kind of offer, the side that has made it."""

    draw = side_field(allow_null=True)
    takeback = side_field(allow_null=True)
    rematch = side_field(allow_null=True)


class CanOfferSerializer(Shape):
    """For each side, the kinds of offer that it may make now."""

    goat = serializers.ListField(child=open_choice(*OFFER_KINDS))
    tiger = serializers.ListField(child=open_choice(*OFFER_KINDS))


class ClaimSerializer(Shape):
    by = side_field(help_text="Who may claim.")
    at = Time(help_text="From when.")
    outcome = serializers.ChoiceField(["win", "abort"], help_text="What claiming does.")


class SidePresenceSerializer(Shape):
    present = serializers.BooleanField()
    claimable_at = Time(
        allow_null=True, help_text="From when the opponent may claim the win, on this side's turn."
    )


class PresenceSerializer(Shape):
    goat = SidePresenceSerializer()
    tiger = SidePresenceSerializer()


class SideRatingSerializer(Shape):
    rating = serializers.IntegerField(help_text="When the game started.")
    provisional = serializers.BooleanField()
    change = serializers.IntegerField(allow_null=True, help_text="Null unless the game moved it.")


class GameRatingsSerializer(Shape):
    goat = SideRatingSerializer()
    tiger = SideRatingSerializer()


class GameSettingSerializer(Shape):
    kind = open_choice(*Kind.values)
    ruleset = serializers.CharField()
    private = serializers.BooleanField()
    rated = serializers.BooleanField()
    campaign_level = serializers.IntegerField(allow_null=True)
    tournament_id = serializers.CharField(allow_null=True)
    round = serializers.IntegerField(allow_null=True)
    players = PlayersSerializer()
    start_position = serializers.CharField()
    created_at = Time()


class GameSummarySerializer(Shape):
    status = open_choice(*Status.values)
    result = ResultSerializer(allow_null=True)
    ply = serializers.IntegerField(help_text="How many moves are on the board.")
    revision = serializers.IntegerField(help_text="Rises with every move and takeback.")
    position = serializers.CharField()


class GameStateSerializer(GameSummarySerializer):
    turn = side_field(help_text="It does not always alternate.")
    board = serializers.DictField(child=side_field(), help_text="The occupied points.")
    stacks = serializers.DictField(
        child=serializers.IntegerField(), help_text="The points with more than one goat."
    )
    goats_in_shed = serializers.IntegerField()
    goats_killed = serializers.IntegerField()
    opening_goats_left = serializers.IntegerField(
        help_text="To place before the tigers first move."
    )
    trapped_tigers = serializers.ListField(child=serializers.CharField())
    legal_moves = serializers.ListField(
        child=serializers.CharField(), help_text="In a chain: the further jumps, and `stop`."
    )
    clock = ClockSerializer(allow_null=True)
    abort_at = Time(
        allow_null=True, help_text="Until both sides have moved: when the next move is too late."
    )
    offers = OffersSerializer()
    can_offer = CanOfferSerializer()
    claim = ClaimSerializer(allow_null=True, help_text="While the side to move is away.")
    presence = PresenceSerializer(allow_null=True, help_text="In running online games.")
    ai_unavailable = serializers.BooleanField(
        help_text="The AI's move is overdue. It comes once the AI service is back."
    )
    ratings = GameRatingsSerializer(allow_null=True, help_text="In rated games.")
    unrated_reason = open_choice(*UnratedReason, allow_null=True)
    rematch_id = serializers.CharField(allow_null=True)
    ended_at = Time(allow_null=True)


class GameSerializer(GameSettingSerializer, GameStateSerializer):
    id = serializers.CharField()
    moves = serializers.ListField(child=serializers.CharField())
    last_event_id = serializers.IntegerField()

    def to_representation(self, game: Game) -> dict[str, Any]:
        return snapshot(game)


class MoveClockSerializer(Shape):
    goat_ms = serializers.IntegerField(allow_null=True)
    tiger_ms = serializers.IntegerField(allow_null=True)


class MoveDetailsSerializer(Shape):
    side = side_field()
    move = serializers.CharField()
    killed = OptionalText(help_text="The point of the goat killed.")


class MoveSerializer(MoveDetailsSerializer):
    ply = serializers.IntegerField()
    position = serializers.CharField(help_text="After the move.")
    trapped_tigers = serializers.SerializerMethodField()
    played_at = Time()
    clock = MoveClockSerializer(source="if_timed", allow_null=True, help_text="After the move.")

    def get_trapped_tigers(self, move: Move) -> list[str]:
        return list(position_of(move.game.ruleset, move.position).trapped_tigers)


class EventSerializer(GameStateSerializer):
    id = serializers.IntegerField()
    game_id = serializers.CharField()
    at = Time()


class GameStartedEventSerializer(EventSerializer, GameSettingSerializer):
    type = constant("game_started")


class PlayersChangedEventSerializer(EventSerializer, GameSettingSerializer):
    """A player has a new name."""

    type = constant("players_changed")


class MoveEventSerializer(EventSerializer, MoveDetailsSerializer):
    """Append `move` to the game's `moves`."""

    type = constant("move")


class TakebackEventSerializer(EventSerializer):
    type = constant("takeback")
    moves = serializers.ListField(child=serializers.CharField(), help_text="The moves that remain.")


class OfferEventSerializer(EventSerializer):
    type = constant("offer")
    offer = open_choice(*OFFER_KINDS)
    action = open_choice(*OFFER_ACTIONS)
    side = side_field(help_text="Who acted.")


class PresenceEventSerializer(EventSerializer):
    type = constant("presence")


class ClockAdjustedEventSerializer(EventSerializer):
    """The server was down, and has given the time back."""

    type = constant("clock_adjusted")


class AiAvailabilityEventSerializer(EventSerializer):
    """`ai_unavailable` has changed, and with it the clock."""

    type = constant("ai_availability")


class GameEndedEventSerializer(EventSerializer):
    type = constant("game_ended")


class ReviewReadyEventSerializer(EventSerializer):
    """Fetch it from GET /games/{id}/review."""

    type = constant("review_ready")


GAME_EVENTS: dict[str, Any] = {
    "game_started": GameStartedEventSerializer,
    "players_changed": PlayersChangedEventSerializer,
    "move": MoveEventSerializer,
    "takeback": TakebackEventSerializer,
    "offer": OfferEventSerializer,
    "presence": PresenceEventSerializer,
    "clock_adjusted": ClockAdjustedEventSerializer,
    "ai_availability": AiAvailabilityEventSerializer,
    "game_ended": GameEndedEventSerializer,
    "review_ready": ReviewReadyEventSerializer,
}


@extend_schema_field(PolymorphicProxySerializer("GameEvent", GAME_EVENTS, "type"))
class GameEventField(serializers.JSONField):
    pass


class MyGameEventSerializer(MyEventSerializer, GameSummarySerializer):
    game_id = serializers.CharField()
    side = side_field(help_text="Your side.")
    # Events that an earlier version stored lack these.
    opponent = PlayerField(required=False)
    tournament_id = serializers.CharField(required=False, allow_null=True)
    last_move = serializers.CharField(required=False, allow_null=True)
    deadline = Time(
        required=False,
        allow_null=True,
        help_text="When the side to move runs out of time, or an offer of a rematch lapses.",
    )


class MyGameStartedEventSerializer(MyGameEventSerializer):
    type = constant("game_started")


class YourTurnEventSerializer(MyGameEventSerializer):
    """Sent for each ply that you have to play."""

    type = constant("your_turn")


class MyGameEndedEventSerializer(MyGameEventSerializer):
    type = constant("game_ended")


class MyOfferEventSerializer(MyGameEventSerializer):
    """Your opponent has made, withdrawn or answered an offer."""

    type = constant("offer")
    kind = open_choice(*OFFER_KINDS)
    action = open_choice(*OFFER_ACTIONS)
