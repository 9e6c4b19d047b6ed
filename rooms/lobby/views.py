from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.api.paging import newest_first
from rooms.api.schema import list_of, operation
from rooms.api.views import ApiView
from rooms.games.starting import random_side
from rooms.limits.budgets import CREATIONS, CapReached
from rooms.live.attendance import attendance
from rooms.live.long_polls import WaitQuery, wait_for
from rooms.lobby import services
from rooms.lobby.models import RoomStatus
from rooms.lobby.problems import GameStarted, RoomClosed, SeatTaken
from rooms.lobby.selectors import ROOM_SETTLED, find_room, listed_rooms, present_room
from rooms.lobby.serializers import JoinInput, NewRoomInput, RoomSerializer, RoomsQuery
from rooms.problems import AccountRequired, Forbidden, NotFound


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
        return newest_first(request, rooms, present_room)

    @operation(
        "createRoom",
        "Create a room",
        body=NewRoomInput,
        responses={201: RoomSerializer},
        refusals=[AccountRequired, CapReached],
    )
    def post(self, request: Request) -> Response:
        wish = self.body(NewRoomInput)
        room = services.create_room(
            user=self.user,
            name=wish["name"],
            ruleset=wish["ruleset"],
            side=(wish["side"] or random_side()) if "side" in wish else None,
            private=wish["private"],
            rated=wish["rated"],
            time_control=wish.get("clock"),
            now=timezone.now(),
        )
        return Response(present_room(room), status=201)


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
        seconds = self.query(WaitQuery)["wait_seconds"]
        room = find_room(room_id)
        answer, topic = Response(present_room(room)), ROOM_SETTLED.topic(room.id)
        if room.status != RoomStatus.OPEN:
            return answer
        if self.viewer is not None:
            attendance.note(self.viewer.pk, topic)
        return wait_for(self, answer, topic, seconds=seconds)

    @operation(
        "closeRoom",
        "Close a room that I created",
        responses={200: RoomSerializer},
        refusals=[NotFound, Forbidden, GameStarted],
    )
    def delete(self, request: Request, room_id: str) -> Response:
        room = services.close_room(room_id=room_id, user=self.user, now=timezone.now())
        return Response(present_room(room))


class JoinView(ApiView):
    @operation(
        "joinRoom",
        "Take a seat, which starts the game if the other is taken",
        body=JoinInput,
        responses={200: RoomSerializer},
        refusals=[NotFound, SeatTaken, RoomClosed, AccountRequired, Forbidden, CapReached],
    )
    def post(self, request: Request, room_id: str) -> Response:
        side = self.body(JoinInput).get("side")
        room = services.join_room(room_id=room_id, user=self.user, side=side, now=timezone.now())
        return Response(present_room(room))


class LeaveView(ApiView):
    @operation(
        "leaveRoom",
        "Give up my seat",
        responses={200: RoomSerializer},
        refusals=[NotFound, GameStarted],
    )
    def post(self, request: Request, room_id: str) -> Response:
        room = services.leave_room(room_id=room_id, user=self.user, now=timezone.now())
        return Response(present_room(room))
