from rooms.api.routes import route
from rooms.history.views import MyGamesView

api_routes = [route("me/games", MyGamesView)]
