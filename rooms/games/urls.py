from rooms.api.routes import route, socket_route
from rooms.games.commands import COMMANDS
from rooms.games.consumers import GameSocket
from rooms.games.creation_views import GamesView
from rooms.games.views import EventsView, GameView, MovesView, command_view

api_routes = [
    route("games/{game_id}/moves", MovesView),
    route("games/{game_id}/events", EventsView),
    route("games/{game_id}", GameView),
    route("games", GamesView),
    *(route(f"games/{{game_id}}/{name}", command_view(c)) for name, c in COMMANDS.items()),
]
socket_routes = [socket_route("games/{game_id}", GameSocket)]
