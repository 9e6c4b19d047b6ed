from rooms.api.routes import route
from rooms.history.views import MyDownloadView, MyGamesView, UserDownloadView, UserGamesView

api_routes = [
    route("me/games", MyGamesView),
    route("me/games/export", MyDownloadView),
    route("users/{username}/games", UserGamesView),
    route("users/{username}/games/export", UserDownloadView),
]
