from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.core.api.outputs import list_of
from rooms.core.api.paging import listing
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.api.waiting import EventsQuery, event_list
from rooms.core.limits.budgets import MOVES, CapReached
from rooms.core.problems import NotFound
from rooms.core.realtime.visits import visit_log
from rooms.core.threads import executors
from rooms.play.games.commands import MOVE_REFUSALS, PLAYERS_ONLY, Command, MoveInput
from rooms.play.games.moves import play_move
from rooms.play.games.packing import moves_of
from rooms.play.games.selectors import GAME_LOG, visible_game
from rooms.play.games.serializers import GameEventField, GameSerializer, MoveSerializer
from rooms.play.games.snapshots import snapshot


class GameView(ApiView):
    @operation(
        "getGame", "Get a game", responses={200: GameSerializer}, refusals=[NotFound], public=True
    )
    def get(self, request: Request, game_id: str) -> Response:
        game = visible_game(game_id, self.viewer)
        if self.viewer is not None:
            visit_log.note(self.viewer.pk, GAME_LOG.topic(game.id))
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

    write_executor = executors.MOVES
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
        return listing(MoveSerializer(moves_of([game])[game.pk], many=True).data)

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
