"""Tournaments, their standings, pairings and events in the API."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers

from rooms.core.api.outputs import OptionalText, Shape, Time, constant, open_choice
from rooms.play.clocks.serializers import TimeControlSerializer
from rooms.play.inbox.notices import MyEventSerializer
from rooms.play.players import DELETED_NAME, PlayerField, UserPlayerSerializer, user_player
from rooms.tournaments.models import (
    EndReason,
    EntrantStatus,
    Format,
    LegStatus,
    Result,
    Tournament,
    TournamentStatus,
)
from rooms.tournaments.selectors import entrant_of, legs_of
from rooms.tournaments.standings import Place, place_of


class EntrantField(PlayerField):
    def to_representation(self, entrant: Any) -> Any:
        if entrant.user is None:
            return {"type": "named", "name": DELETED_NAME}
        return user_player(entrant.user)


class PlaceSerializer(Shape):
    id = serializers.IntegerField(source="entrant.id", help_text="The entrant's.")
    rank = serializers.IntegerField(allow_null=True, help_text="Null for one who was removed.")
    tied = serializers.BooleanField(help_text="Whether another has the same rank.")
    user = EntrantField(source="entrant")
    status = open_choice(*EntrantStatus.values, source="entrant.status")
    points = serializers.FloatField(source="entrant.points")
    buchholz = serializers.FloatField(source="entrant.buchholz")
    sonneborn_berger = serializers.FloatField(source="entrant.sonneborn_berger")
    wins = serializers.IntegerField(source="entrant.wins")
    draws = serializers.IntegerField(source="entrant.draws")
    losses = serializers.IntegerField(source="entrant.losses")
    streak = serializers.IntegerField(source="entrant.streak", help_text="Wins in a row.")


class MyPlaceSerializer(PlaceSerializer):
    game_id = serializers.SerializerMethodField(help_text="My running game.")

    def get_game_id(self, place: Place) -> str | None:
        running = legs_of(place.entrant.pk).filter(game__status="active")
        return running.values_list("game", flat=True).first()


class LegSerializer(Shape):
    """One game of a pairing, played or not."""

    id = serializers.IntegerField()
    round = serializers.IntegerField()
    board = serializers.IntegerField()
    number = serializers.IntegerField(help_text="1, or 2 for a pairing's second game.")
    goat = EntrantField()
    tiger = EntrantField(allow_null=True, help_text="Null in a bye.")
    game_id = serializers.CharField(allow_null=True)
    status = open_choice(*LegStatus.values)
    result = open_choice(*Result.values, allow_null=True)
    forfeit = serializers.BooleanField()
    corrected = serializers.BooleanField(help_text="Whether the organiser changed the result.")


class TournamentStateSerializer(Shape):
    status = open_choice(*TournamentStatus.values)
    end_reason = open_choice(*EndReason.values, allow_null=True)
    round = serializers.IntegerField(help_text="0 before the first.")
    rounds = serializers.IntegerField(allow_null=True)
    players = serializers.IntegerField(help_text="How many the standings list.")
    starts_at = Time(allow_null=True)
    next_round_at = Time(allow_null=True, help_text="In the pause between rounds.")
    ends_at = Time(allow_null=True, help_text="In an arena that has started.")
    ended_at = Time(allow_null=True)


class TournamentSerializer(TournamentStateSerializer):
    id = serializers.CharField()
    name = serializers.CharField(help_text="Blank once the organiser's account is deleted.")
    organiser = UserPlayerSerializer(allow_null=True)
    format = open_choice(*Format.values)
    ruleset = serializers.CharField()
    clock = TimeControlSerializer()
    rated = serializers.BooleanField()
    minutes = serializers.IntegerField(allow_null=True)
    games_per_pairing = serializers.IntegerField()
    pause_seconds = serializers.IntegerField()
    house_bots = serializers.BooleanField()
    has_entry_code = serializers.SerializerMethodField()
    announcement = OptionalText(help_text="The latest.")
    created_at = Time()
    last_event_id = serializers.IntegerField()

    def get_has_entry_code(self, tournament: Tournament) -> bool:
        return bool(tournament.entry_code)


class TournamentDetailSerializer(TournamentSerializer):
    """With what only the caller sees."""

    entry_code = serializers.SerializerMethodField(help_text="Only for the organiser.")
    me = serializers.SerializerMethodField()

    def get_entry_code(self, tournament: Tournament) -> str | None:
        user = self.context["user"]
        is_organiser = user is not None and user.pk == tournament.organiser_id
        return tournament.entry_code or None if is_organiser else None

    @extend_schema_field(MyPlaceSerializer(allow_null=True))
    def get_me(self, tournament: Tournament) -> Any:
        user = self.context["user"]
        entrant = entrant_of(tournament, user.pk) if user else None
        return entrant and MyPlaceSerializer(place_of(tournament, entrant)).data


class TournamentEventSerializer(TournamentStateSerializer):
    id = serializers.IntegerField()
    tournament_id = serializers.CharField()
    at = Time()


class TournamentEditedEventSerializer(TournamentEventSerializer):
    """Fetch the tournament again."""

    type = constant("edited")


class EntrantEventSerializer(TournamentEventSerializer):
    """Somebody has joined, paused, left or been removed."""

    type = constant("entrant")
    entrant_id = serializers.IntegerField()
    entrant_status = open_choice(*EntrantStatus.values)


class TournamentStartedEventSerializer(TournamentEventSerializer):
    type = constant("started")


class RoundStartedEventSerializer(TournamentEventSerializer):
    type = constant("round_started")


class LegStartedEventSerializer(TournamentEventSerializer):
    type = constant("game_started")
    leg_id = serializers.IntegerField()
    game_id = serializers.CharField()


class LegResultEventSerializer(TournamentEventSerializer):
    type = constant("result")
    leg_id = serializers.IntegerField()
    game_id = serializers.CharField(allow_null=True)
    result = open_choice(*Result.values)
    corrected = serializers.BooleanField()


class RoundEndedEventSerializer(TournamentEventSerializer):
    """The last round ends with `ended` instead."""

    type = constant("round_ended")


class AnnouncementEventSerializer(TournamentEventSerializer):
    type = constant("announcement")
    text = serializers.CharField()


class TournamentEndedEventSerializer(TournamentEventSerializer):
    type = constant("ended")


TOURNAMENT_EVENTS: dict[str, Any] = {
    "edited": TournamentEditedEventSerializer,
    "entrant": EntrantEventSerializer,
    "started": TournamentStartedEventSerializer,
    "round_started": RoundStartedEventSerializer,
    "game_started": LegStartedEventSerializer,
    "result": LegResultEventSerializer,
    "round_ended": RoundEndedEventSerializer,
    "announcement": AnnouncementEventSerializer,
    "ended": TournamentEndedEventSerializer,
}


@extend_schema_field(PolymorphicProxySerializer("TournamentEvent", TOURNAMENT_EVENTS, "type"))
class TournamentEventField(serializers.JSONField):
    pass


class MyTournamentEventSerializer(MyEventSerializer):
    """News of a tournament that you entered. Your games in it come as any others do."""

    type = constant("tournament")
    tournament_id = serializers.CharField()
    action = open_choice(
        *("rescheduled", "started", "announcement", "finished", "cancelled"),
        *("bye", "walkover", "paused", "corrected", "removed"),
    )
