from rooms.core.api.routes import route, socket_route
from rooms.matchmaking.blocks import views as blocks
from rooms.matchmaking.challenges import views as challenges
from rooms.matchmaking.lobby import views as lobby
from rooms.matchmaking.lobby.consumers import LobbySocket
from rooms.matchmaking.new_games import GamesView
from rooms.matchmaking.seeks import views as seeks

api_routes = [
    route("games", GamesView),
    route("rooms", lobby.RoomsView),
    route("rooms/{room_id}", lobby.RoomView),
    route("rooms/{room_id}/join", lobby.JoinView),
    route("rooms/{room_id}/leave", lobby.LeaveView),
    route("me/rooms", lobby.MyRoomsView),
    route("seeks", seeks.SeeksView),
    route("seeks/{seek_id}", seeks.SeekView),
    route("challenges", challenges.ChallengesView),
    route("challenges/{challenge_id}", challenges.ChallengeView),
    route("challenges/{challenge_id}/accept", challenges.AcceptView),
    route("challenges/{challenge_id}/decline", challenges.DeclineView),
    route("me/blocks", blocks.BlocksView),
    route("me/blocks/{username}", blocks.BlockView),
]
socket_routes = [socket_route("lobby", LobbySocket)]
