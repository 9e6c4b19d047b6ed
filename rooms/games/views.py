from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.api.paging import listing
from rooms.api.schema import list_of, operation
from rooms.api.views import ApiView
from rooms.games.commands import MOVE_REFUSALS, PLAYERS_ONLY, Command, MoveInput
from rooms.games.moves import play_move
from rooms.games.selectors import GAME_LOG, visible_game
from rooms.games.serializers import GameEventField, GameSerializer, MoveSerializer
from rooms.games.snapshots import present_move, snapshot
from rooms.limits.budgets import MOVES, CapReached
from rooms.live import lanes
from rooms.live.attendance import attendance
from rooms.live.event_lists import event_list
from rooms.live.long_polls import EventsQuery
from rooms.problems import NotFound


class GameView(ApiView):
    @operation(
        "getGame", "Get a game", responses={200: GameSerializer}, refusals=[NotFound], public=True
    )
    def get(self, request: Request, game_id: str) -> Response:
        game = visible_game(game_id, self.viewer)
        if self.viewer is not None:
            attendance.note(self.viewer.pk, GAME_LOG.topic(game.id))
        return Response(snapshot(game))


class EventsView(ApiView):
    @operation(
        "listGameEvents",
        "List a game's events, or wait for the next",
        query=[EventsQuery],
        responses={200: list_of(GameEventField)},
        refusals=[NotFound, CapReached],
        public=True,
    )
    def get(self, request: Request, game_id: str) -> Response:
        game = visible_game(game_id, self.viewer)
        return event_list(self, GAME_LOG.topic(game.id), game.last_event_id)


class PlayView(ApiView):
    """Commands have their own threads and budget, so that browsing can't lose a game on time."""

    write_lane = lanes.MOVES
    write_budget = MOVES


class MovesView(PlayView):
    @operation(
        "listMoves",
        "List all the moves of a game",
        responses={200: list_of(MoveSerializer)},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, game_id: str) -> Response:
        game = visible_game(game_id, self.viewer)
        return listing(present_move(game, move) for move in game.history.order_by("ply"))

    @operation(
        "playMove",
        "Play a move",
        body=MoveInput,
        responses={201: GameSerializer, 200: GameSerializer},
        refusals=MOVE_REFUSALS,
    )
    def post(self, request: Request, game_id: str) -> Response:
        """Answers 200 instead of 201 if you had already played this move at this revision."""
        game, was_retry = play_move(
            game_id=game_id, user=self.user, now=timezone.now(), **self.body(MoveInput)
        )
        return Response(snapshot(game), status=200 if was_retry else 201)


def command_view(command: Command) -> type[ApiView]:
    class CommandView(PlayView):
        @operation(
            command.operation_id,
            command.summary,
            body=command.input,
            responses={200: GameSerializer},
            refusals=[*PLAYERS_ONLY, *command.refusals],
        )
        def post(self, request: Request, game_id: str) -> Response:
            details = self.body(command.input) if command.input else {}
            game = command.run(game_id=game_id, user=self.user, now=timezone.now(), **details)
            return Response(snapshot(game))

    return CommandView
