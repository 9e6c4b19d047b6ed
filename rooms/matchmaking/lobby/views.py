from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.core.api.outputs import list_of
from rooms.core.api.paging import PageQuery, newest_first
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.api.waiting import WaitQuery, wait_if
from rooms.core.limits.budgets import CREATIONS, CapReached
from rooms.core.problems import POSITION_REFUSALS, AccountRequired, Forbidden, NotFound
from rooms.core.realtime.visits import visit_log
from rooms.matchmaking.lobby import services
from rooms.matchmaking.lobby.models import RoomStatus
from rooms.matchmaking.lobby.selectors import ROOM_WAIT_OVER, find_room, listed_rooms, open_rooms_of
from rooms.matchmaking.lobby.serializers import JoinInput, NewRoomInput, RoomSerializer, RoomsQuery
from rooms.matchmaking.lobby.services import GameStarted, RoomClosed, SeatTaken
from rooms.play.games.starting import START_REFUSALS, random_side
from rooms.play.games.terms import GameTerms


class RoomsView(ApiView):
    write_budget = CREATIONS

    @operation(
        "listRooms",
        "List the open public rooms",
        query=[RoomsQuery],
        responses={200: list_of(RoomSerializer)},
        public=True,
    )
    def get(self, request: Request) -> Response:
        rooms = listed_rooms()
        if ruleset := self.query(RoomsQuery).get("ruleset"):
            rooms = rooms.filter(ruleset=ruleset.id)
        return newest_first(request, rooms, RoomSerializer)

    @operation(
        "createRoom",
        "Create a room",
        body=NewRoomInput,
        responses={201: RoomSerializer},
        refusals=[AccountRequired, Forbidden, CapReached, *POSITION_REFUSALS],
    )
    def post(self, request: Request) -> Response:
        asked = self.body(NewRoomInput)
        room = services.create_room(
            user=self.user,
            name=asked["name"],
            terms=GameTerms.asked_in(asked),
            side=(asked["side"] or random_side()) if "side" in asked else None,
            start_when_present=asked["start_when_present"],
            close_when_empty=asked["close_when_empty"],
            now=timezone.now(),
        )
        return Response(RoomSerializer(room).data, status=201)


class MyRoomsView(ApiView):
    @operation(
        "listMyRooms",
        "List the open rooms that I created or sit in, private ones too",
        query=[PageQuery],
        responses={200: list_of(RoomSerializer)},
    )
    def get(self, request: Request) -> Response:
        return newest_first(request, open_rooms_of(self.user.pk), RoomSerializer)


class RoomView(ApiView):
    @operation(
        "getRoom",
        "Get a room, or wait for its game to start",
        query=[WaitQuery],
        responses={200: RoomSerializer},
        refusals=[NotFound, CapReached],
        public=True,
    )
    def get(self, request: Request, room_id: str) -> Response:
        room = find_room(room_id)
        is_open, topic = room.status == RoomStatus.OPEN, ROOM_WAIT_OVER.topic(room.id)
        if is_open and self.viewer is not None:
            visit_log.note(self.viewer.pk, topic)
        return wait_if(is_open, self, Response(RoomSerializer(room).data), topic)

    @operation(
        "closeRoom",
        "Close a room that I created",
        responses={200: RoomSerializer},
        refusals=[NotFound, Forbidden, GameStarted],
    )
    def delete(self, request: Request, room_id: str) -> Response:
        room = services.close_room(room_id=room_id, user=self.user, now=timezone.now())
        return Response(RoomSerializer(room).data)


class JoinView(ApiView):
    @operation(
        "joinRoom",
        "Take a seat, which starts the game if the other is taken",
        body=JoinInput,
        responses={200: RoomSerializer},
        refusals=[NotFound, SeatTaken, RoomClosed, AccountRequired, *START_REFUSALS],
    )
    def post(self, request: Request, room_id: str) -> Response:
        side = self.body(JoinInput).get("side")
        room = services.join_room(room_id=room_id, user=self.user, side=side, now=timezone.now())
        return Response(RoomSerializer(room).data)


class LeaveView(ApiView):
    @operation(
        "leaveRoom",
        "Give up my seat",
        responses={200: RoomSerializer},
        refusals=[NotFound, GameStarted],
    )
    def post(self, request: Request, room_id: str) -> Response:
        room = services.leave_room(room_id=room_id, user=self.user, now=timezone.now())
        return Response(RoomSerializer(room).data)
