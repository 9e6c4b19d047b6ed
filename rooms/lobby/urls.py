from rooms.api.routes import route, socket_route
from rooms.lobby.consumers import LobbySocket
from rooms.lobby.views import JoinView, LeaveView, RoomsView, RoomView

api_routes = [
    route("rooms", RoomsView),
    route("rooms/{room_id}", RoomView),
    route("rooms/{room_id}/join", JoinView),
    route("rooms/{room_id}/leave", LeaveView),
]
socket_routes = [socket_route("lobby", LobbySocket)]
