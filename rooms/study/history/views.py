from collections.abc import Callable, Iterable, Sequence
from datetime import time
from typing import Any

from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from engine.records import Record
from rooms.core.api.field_errors import invalid
from rooms.core.api.inputs import Choice
from rooms.core.api.outputs import list_of
from rooms.core.api.paging import PageQuery, newest_first, soonest_first
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.callers import User, find_user
from rooms.core.limits.budgets import Budget
from rooms.core.problems import NotFound
from rooms.core.threads import executors
from rooms.play.games.models import Game
from rooms.play.games.serializers import GameSerializer
from rooms.play.rulesets.fields import RulesetId
from rooms.study.history.archive import archived_games, archived_records
from rooms.study.history.downloads import in_batches, ndjson_chunk, pgn_chunk
from rooms.study.history.filters import HistoryQuery, Moment
from rooms.study.history.selectors import games_of, games_waiting_for
from rooms.study.records.selectors import full_records
from rooms.study.records.views import PLAIN_TEXT, download_headers

DOWNLOADS = Budget("downloads", 60, 3600, "downloads of many games by one user or address")
MOST_IDS = 300

_NDJSON = "application/x-ndjson"
_DOWNLOAD = {(200, "text/plain"): OpenApiTypes.STR, (200, _NDJSON): OpenApiTypes.STR}


class FormatQuery(serializers.Serializer[Any]):
    format = Choice(["pgn", "ndjson"], default="pgn", help_text="`ndjson`: one game a line.")


class DownloadQuery(HistoryQuery, FormatQuery):
    pass


class ArchiveQuery(FormatQuery):
    since = Moment(time.min, help_text="Games that ended on or after this date or time.")
    until = Moment(time.max, help_text="Games that ended on or before this date or time.")
    ruleset = RulesetId(required=False)
    rated = serializers.BooleanField(required=False)
    ids = serializers.CharField(
        required=False, help_text=f"Only these games: up to {MOST_IDS} ids, with commas between."
    )
    cursor = serializers.CharField(
        required=False, max_length=32, help_text="The id of the last game that you received."
    )
    limit = serializers.IntegerField(required=False, min_value=1, help_text="By default, all.")

    def validate_ids(self, text: str) -> list[str]:
        if len(ids := text.replace(",", " ").split()) > MOST_IDS:
            raise invalid("too_many", detail=f"Ask for at most {MOST_IDS} games at a time.")
        return ids


class MyGamesQuery(HistoryQuery):
    my_turn = serializers.BooleanField(
        default=False, help_text="Only the games that wait for my move, the nearest deadline first."
    )


class MyGamesView(ApiView):
    @operation(
        "listMyGames",
        "List my games and my imports, newest first",
        query=[MyGamesQuery, PageQuery],
        responses={200: list_of(GameSerializer)},
    )
    def get(self, request: Request) -> Response:
        filters = self.query(MyGamesQuery)
        if filters["my_turn"]:
            waiting = games_waiting_for(self.user, filters)
            return soonest_first(request, waiting, GameSerializer, by="deadline")
        games = games_of(self.user, viewer=self.user, filters=filters, with_imports=True)
        return newest_first(request, games, GameSerializer)


class UserGamesView(ApiView):
    @operation(
        "listUserGames",
        "List a user's games, newest first",
        query=[HistoryQuery, PageQuery],
        responses={200: list_of(GameSerializer)},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, username: str) -> Response:
        games = games_of(find_user(username), viewer=self.viewer, filters=self.query(HistoryQuery))
        return newest_first(request, games, GameSerializer)


class DownloadView(ApiView):
    read_executor = executors.BULK

    def download(self, user: User, with_imports: bool = False) -> StreamingHttpResponse:
        query = self.query(DownloadQuery)
        games = games_of(user, viewer=self.viewer, filters=query, with_imports=with_imports)
        return self.stream(query["format"], in_batches(games), full_records)

    def stream(
        self,
        format: str,
        batches: Iterable[list[Game]],
        records_of: Callable[[Sequence[Game]], list[Record]],
    ) -> StreamingHttpResponse:
        DOWNLOADS.spend(self.limit_key)
        headers = download_headers(f"games.{format}")
        if format == "pgn":
            chunks = map(pgn_chunk, map(records_of, batches))
            return StreamingHttpResponse(chunks, PLAIN_TEXT, headers=headers)
        return StreamingHttpResponse(map(ndjson_chunk, batches), _NDJSON, headers=headers)


class MyDownloadView(DownloadView):
    @operation(
        "exportMyGames",
        "Download all my games and my imports",
        query=[DownloadQuery],
        responses=_DOWNLOAD,
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        return self.download(self.user, with_imports=True)


class UserDownloadView(DownloadView):
    @operation(
        "exportUserGames",
        "Download all of a user's games",
        query=[DownloadQuery],
        responses=_DOWNLOAD,
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, username: str) -> StreamingHttpResponse:
        return self.download(find_user(username))


class ArchiveView(DownloadView):
    @operation(
        "exportPublicGames",
        "Download public finished games, in the order in which they ended",
        query=[ArchiveQuery],
        responses=_DOWNLOAD,
        public=True,
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        query = self.query(ArchiveQuery)
        return self.stream(query["format"], archived_games(query), archived_records)
