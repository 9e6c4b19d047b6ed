"""A tournament's standings, pairings, games and events, for anyone to read."""

import re

from django.db.models import Q
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.core.api.outputs import list_of
from rooms.core.api.paging import PageQuery, listing, newest_first, url_with
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.api.waiting import EventsQuery, event_list
from rooms.core.limits.budgets import CapReached
from rooms.core.problems import InvalidRequest, NotFound
from rooms.core.threads import executors
from rooms.play.games.selectors import with_players
from rooms.play.games.serializers import GameSerializer
from rooms.study.history.views import DOWNLOADS
from rooms.study.records.views import PLAIN_TEXT, download_headers
from rooms.tournaments import exports
from rooms.tournaments.inputs import RoundQuery, TournamentExportQuery, TournamentGamesQuery
from rooms.tournaments.selectors import TOURNAMENT_LOG, find_tournament
from rooms.tournaments.serializers import LegSerializer, PlaceSerializer, TournamentEventField
from rooms.tournaments.standings import places


def _numbers_in(cursor: str, pattern: str) -> list[int]:
    if found := re.fullmatch(pattern, cursor, re.ASCII):
        return [int(number) for number in found.groups()]
    raise InvalidRequest.of({"cursor": ["Not a cursor of this list. Follow `next` to get one."]})


class StandingsView(ApiView):
    @operation(
        "listTournamentStandings",
        "List a tournament's standings, best first",
        query=[PageQuery],
        responses={200: list_of(PlaceSerializer)},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, tournament_id: str) -> Response:
        query, after, next_url = self.query(PageQuery), None, None
        if "cursor" in query:
            sort_key, entrant_id = _numbers_in(query["cursor"], r"(-1|\d{1,18})_(\d{1,18})")
            after = sort_key, entrant_id
        found = places(find_tournament(tournament_id), after=after, limit=query["limit"] + 1)
        if len(page := found[: query["limit"]]) < len(found):
            last = page[-1].entrant
            next_url = url_with(request, "cursor", f"{last.sort_key}_{last.pk}")
        return listing(PlaceSerializer(page, many=True).data, next_url)


class PairingsView(ApiView):
    @operation(
        "listTournamentPairings",
        "List a tournament's pairings, with byes, forfeits and corrections",
        query=[RoundQuery],
        responses={200: list_of(LegSerializer)},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, tournament_id: str) -> Response:
        """A row for each game. The latest round comes first, and in it the top board."""
        query, next_url = self.query(RoundQuery), None
        legs = find_tournament(tournament_id).legs.select_related("goat__user", "tiger__user")
        if "round" in query:
            legs = legs.filter(round=query["round"])
        if "cursor" in query:
            round, board, number = _numbers_in(query["cursor"], r"(\d{1,9})_(\d{1,9})_(\d)")
            later = Q(round__lt=round) | Q(board__gt=board) | Q(board=board, number__gt=number)
            legs = legs.filter(later, round__lte=round)
        found = list(legs.order_by("-round", "board", "number")[: query["limit"] + 1])
        if len(page := found[: query["limit"]]) < len(found):
            last = page[-1]
            next_url = url_with(request, "cursor", f"{last.round}_{last.board}_{last.number}")
        return listing(LegSerializer(page, many=True).data, next_url)


class GamesView(ApiView):
    @operation(
        "listTournamentGames",
        "List a tournament's games, newest first",
        query=[TournamentGamesQuery],
        responses={200: list_of(GameSerializer)},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, tournament_id: str) -> Response:
        query = self.query(TournamentGamesQuery)
        games = with_players().filter(
            tournament_id=find_tournament(tournament_id).id,
            **{name: query[name] for name in ("round", "status") if name in query},
        )
        return newest_first(request, games, GameSerializer)


class EventsView(ApiView):
    @operation(
        "listTournamentEvents",
        "List a tournament's events, or wait for the next",
        query=[EventsQuery],
        responses={200: list_of(TournamentEventField)},
        refusals=[NotFound, CapReached],
        public=True,
    )
    def get(self, request: Request, tournament_id: str) -> Response:
        tournament = find_tournament(tournament_id)
        return event_list(self, TOURNAMENT_LOG.topic(tournament.id), tournament.last_event_id)


class ExportView(ApiView):
    read_executor = executors.BULK

    @operation(
        "exportTournament",
        "Download a tournament's games, or its standings",
        query=[TournamentExportQuery],
        responses={(200, "text/plain"): OpenApiTypes.STR, (200, "text/csv"): OpenApiTypes.STR},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, tournament_id: str) -> HttpResponseBase:
        format = self.query(TournamentExportQuery)["format"]
        tournament = find_tournament(tournament_id)
        DOWNLOADS.spend(self.limit_key)
        headers = download_headers(exports.file_name(tournament, format))
        if format == "csv":
            content = exports.standings_csv(tournament)
            return HttpResponse(content, "text/csv; charset=utf-8", headers=headers)
        return StreamingHttpResponse(exports.pgn_chunks(tournament), PLAIN_TEXT, headers=headers)
