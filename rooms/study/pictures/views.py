import hashlib
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.http import HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from drf_spectacular.types import OpenApiTypes
from rest_framework import serializers
from rest_framework.request import Request

from engine import GOAT, STOP, Move, Position, parse_position
from engine.records import Record
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.problems import (
    InvalidRequest,
    NotFound,
    NotNotation,
    PositionImpossible,
    PositionUnreadable,
)
from rooms.core.words import words
from rooms.play.games.models import Game, Kind, Status
from rooms.play.games.selectors import visible_game
from rooms.play.rulesets.fields import RulesetId
from rooms.study.pictures.drawing.gif import FRAME_MS
from rooms.study.pictures.drawing.scene import position_scene
from rooms.study.pictures.drawing.shapes import WIDTH
from rooms.study.pictures.formats import GIF, PictureFormat
from rooms.study.records.selectors import bare_record, move_named

# Raise it when the drawing changes, so that cached pictures are fetched again.
_LOOK = 1
_CACHE_FOR_ALL = "public, max-age=86400"
_ALWAYS_ASK = "private, no-cache"


class SizeQuery(serializers.Serializer[Any]):
    width = serializers.IntegerField(
        default=WIDTH,
        min_value=160,
        max_value=1280,
        help_text="The height is three quarters of it.",
    )


class PlyQuery(SizeQuery):
    ply = serializers.IntegerField(
        required=False, min_value=0, help_text="0 is the start. By default, the last."
    )


class AnimationQuery(serializers.Serializer[Any]):
    width = serializers.IntegerField(default=WIDTH, min_value=160, max_value=WIDTH)
    frame_ms = serializers.IntegerField(default=FRAME_MS, min_value=100, max_value=10_000)


class PositionQuery(SizeQuery):
    position = serializers.CharField()
    ruleset = RulesetId()
    last_move = serializers.CharField(required=False, help_text="A move to mark.")


class PictureView(ApiView):
    def picture(
        self, format: PictureFormat, identity: object, cache_control: str, draw: Callable[[], bytes]
    ) -> HttpResponseBase:
        """`identity` holds all that the picture depends on, so a cached one isn't drawn again."""
        digest = hashlib.blake2s(repr((_LOOK, format.suffix, identity)).encode(), digest_size=12)
        etag = f'"{digest.hexdigest()}"'
        response = get_conditional_response(self.request, etag)
        if response is None or response.status_code != 304:
            if format.budget:
                format.budget.spend(self.limit_key)
            response = HttpResponse(draw(), format.media_type)
        response["ETag"], response["Cache-Control"] = etag, cache_control
        return response

    def game_picture(
        self, format: PictureFormat, game: Game, query: dict[str, Any], draw: Callable[[], bytes]
    ) -> HttpResponseBase:
        # A public import may be made private again.
        may_change = game.is_active or game.kind == Kind.IMPORTED
        cache_control = _ALWAYS_ASK if game.private or may_change else _CACHE_FOR_ALL
        return self.picture(
            format, (game.id, game.revision, game.status, query), cache_control, draw
        )


def _image(format: PictureFormat) -> dict[Any, Any]:
    return {(200, format.media_type): OpenApiTypes.BINARY, 304: None}


def _record(game: Game) -> Record:
    record = bare_record(game)
    # An import without a result is stored as aborted, which would make a misleading caption.
    is_open = game.kind == Kind.IMPORTED and game.status == Status.ABORTED
    return replace(record, ending=None) if is_open else record


def _may_have_led_to(position: Position, move: Move) -> bool:
    if move == STOP:
        return position.ruleset.chains and position.turn is GOAT
    pieces = position.pieces
    left_a_stack = move.origin in position.ruleset.stack_points and pieces.get(move.target) is GOAT
    return move.target in pieces and (move.origin not in pieces or left_a_stack)


def ply_view(format: PictureFormat) -> type[ApiView]:
    class PlyPictureView(PictureView):
        read_executor = format.executor

        @operation(
            f"getGame{format.suffix.capitalize()}",
            f"Draw a ply of a game as {format.suffix.upper()}",
            query=[PlyQuery],
            responses=_image(format),
            refusals=[NotFound],
            public=True,
        )
        def get(self, request: Request, game_id: str) -> HttpResponseBase:
            game, query = visible_game(game_id, self.viewer), self.query(PlyQuery)
            ply = query.get("ply", game.ply)
            if ply > game.ply:
                raise InvalidRequest.on(
                    "ply", "no_such_ply", words("This game has plies 0 to %(max)s.", max=game.ply)
                )

            def draw() -> bytes:
                record = _record(game)
                last_move = record.plies[ply - 1].move if ply else None
                ending = record.ending if ply == game.ply else None
                scene = position_scene(record.positions()[ply], last_move, ply, ending)
                return format.draw(scene, query["width"])

            return self.game_picture(format, game, query, draw)

    return PlyPictureView


def position_view(format: PictureFormat) -> type[ApiView]:
    class PositionPictureView(PictureView):
        read_executor = format.executor

        @operation(
            f"getPosition{format.suffix.capitalize()}",
            f"Draw any position as {format.suffix.upper()}",
            query=[PositionQuery],
            responses=_image(format),
            refusals=[PositionUnreadable, PositionImpossible, NotNotation],
            public=True,
        )
        def get(self, request: Request) -> HttpResponseBase:
            query = self.query(PositionQuery)
            position = parse_position(query["position"], query["ruleset"])
            move = (
                move_named(query["last_move"], position.ruleset) if "last_move" in query else None
            )
            if move and not _may_have_led_to(position, move):
                raise InvalidRequest.on(
                    "last_move", "not_last_move", detail=f"{move} can't have led to this position."
                )
            return self.picture(
                format,
                (position, move, query["width"]),
                _CACHE_FOR_ALL,
                lambda: format.draw(position_scene(position, move), query["width"]),
            )

    return PositionPictureView


class AnimationView(PictureView):
    read_executor = GIF.executor

    @operation(
        "getGameGif",
        "Draw a whole game as an animated GIF",
        query=[AnimationQuery],
        responses=_image(GIF),
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, game_id: str) -> HttpResponseBase:
        game, query = visible_game(game_id, self.viewer), self.query(AnimationQuery)
        return self.game_picture(
            GIF, game, query, lambda: GIF.draw(_record(game), query["width"], query["frame_ms"])
        )
