from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.core.api.inputs import Choice
from rooms.core.api.outputs import list_of
from rooms.core.api.paging import PageQuery, newest_first, soonest_first
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.callers import User, find_user
from rooms.core.limits.budgets import Budget
from rooms.core.problems import NotFound
from rooms.core.threads import executors
from rooms.play.games.serializers import GameSerializer
from rooms.study.history.downloads import ndjson_chunks, pgn_chunks
from rooms.study.history.filters import HistoryQuery
from rooms.study.history.selectors import games_of, games_waiting_for
from rooms.study.records.views import PLAIN_TEXT, download_headers

DOWNLOADS = Budget("downloads", 60, 3600, "downloads of a whole history by one user or address")


_NDJSON = "application/x-ndjson"
_DOWNLOAD = {(200, "text/plain"): OpenApiTypes.STR, (200, _NDJSON): OpenApiTypes.STR}


class DownloadQuery(HistoryQuery):
    format = Choice(["pgn", "ndjson"], default="pgn", help_text="`ndjson`: one game a line.")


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
        DOWNLOADS.spend(self.limit_key)
        games = games_of(user, viewer=self.viewer, filters=query, with_imports=with_imports)
        headers = download_headers(f"games.{query['format']}")
        if query["format"] == "pgn":
            return StreamingHttpResponse(pgn_chunks(games), PLAIN_TEXT, headers=headers)
        return StreamingHttpResponse(ndjson_chunks(games), _NDJSON, headers=headers)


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
