from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from engine.records import Format, InexpressibleGame, write_record
from rooms.core.api.inputs import Boolean, Choice, Input
from rooms.core.api.outputs import Shape, list_of
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.limits.budgets import CapReached
from rooms.core.problems import NotFound
from rooms.core.threads import executors
from rooms.play.games.selectors import visible_game
from rooms.play.games.serializers import GameSerializer
from rooms.study.records.importing import IMPORTS, delete_import, import_games, set_import_private
from rooms.study.records.models import Notes
from rooms.study.records.parsing import FormatCannotExpress, RecordUnreadable, RulesetUnpublished
from rooms.study.records.selectors import full_records, notes_of_import
from rooms.study.records.uploads import (
    ImportInput,
    ImportUploadInput,
    RulesetInput,
    uploaded_record,
)

PLAIN_TEXT = "text/plain; charset=utf-8"


def download_headers(file_name: str) -> dict[str, str]:
    return {
        "Content-Disposition": str(content_disposition_header(True, file_name)),
        "X-Content-Type-Options": "nosniff",
    }


class ExportQuery(serializers.Serializer[Any]):
    format = Choice([format.value for format in Format], default=Format.PGN.value)


class ExportView(ApiView):
    @operation(
        "exportGame",
        "Download a game as a record",
        query=[ExportQuery],
        responses={(200, "text/plain"): OpenApiTypes.STR},
        refusals=[NotFound, FormatCannotExpress],
        public=True,
    )
    def get(self, request: Request, game_id: str) -> HttpResponse:
        game = visible_game(game_id, self.viewer)
        format = self.query(ExportQuery)["format"]
        try:
            text = write_record(full_records([game])[0], format)
        except InexpressibleGame as error:
            raise FormatCannotExpress(str(error)) from None
        suffix = "pgn" if format == Format.PGN else f"{format}.txt"
        return HttpResponse(text, PLAIN_TEXT, headers=download_headers(f"{game.id}.{suffix}"))


class ImportsView(ApiView):
    write_executor = executors.BULK
    write_budget = IMPORTS
    max_body_bytes = settings.MAX_IMPORT_BYTES

    def setup(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        """DRF would choose a parser by the content type, which `curl -d` gets wrong."""
        super().setup(request, *args, **kwargs)
        self.django_request = request

    @operation(
        "importGames",
        "Import games from a record",
        query=[RulesetInput],
        body={
            "application/json": ImportInput,
            "text/plain": OpenApiTypes.STR,
            "multipart/form-data": ImportUploadInput,
        },
        responses={201: list_of(GameSerializer)},
        refusals=[RecordUnreadable, RulesetUnpublished, CapReached],
    )
    def post(self, request: Request) -> Response:
        """The format is detected. The games are private and unrated, and credit no account."""
        text, options = uploaded_record(self.django_request)
        games = import_games(text=text, user=self.user, now=timezone.now(), **options)
        return Response({"results": GameSerializer(games, many=True).data, "next": None}, 201)


class RecordCommentSerializer(Shape):
    ply = serializers.IntegerField(help_text="The move that it follows. 0 is before the first.")
    text = serializers.CharField()


class ImportNotesSerializer(Shape):
    comments = RecordCommentSerializer(many=True, source="comments_by_ply")
    mine = serializers.SerializerMethodField(help_text="Whether I imported it.")

    def get_mine(self, notes: Notes) -> bool:
        return bool(notes.game.importer_id == self.context["viewer_id"])


class ImportChangeInput(Input):
    private = Boolean(help_text="False lets anyone see it, with its names and comments.")


class ImportView(ApiView):
    @operation(
        "getImportNotes",
        "Get the comments of an imported game",
        responses={200: ImportNotesSerializer},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, game_id: str) -> Response:
        notes = notes_of_import(game_id, self.viewer)
        context = {"viewer_id": self.viewer and self.viewer.pk}
        return Response(ImportNotesSerializer(notes, context=context).data)

    @operation(
        "changeImport",
        "Make a game that I imported public, or private again",
        body=ImportChangeInput,
        responses={200: GameSerializer},
        refusals=[NotFound],
    )
    def patch(self, request: Request, game_id: str) -> Response:
        set_import_private(game_id=game_id, user=self.user, **self.body(ImportChangeInput))
        return Response(GameSerializer(visible_game(game_id, self.user)).data)

    @operation(
        "deleteImport", "Delete a game that I imported", responses={204: None}, refusals=[NotFound]
    )
    def delete(self, request: Request, game_id: str) -> Response:
        delete_import(game_id=game_id, user=self.user)
        return Response(status=204)
