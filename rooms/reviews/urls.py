from rooms.api.routes import route
from rooms.reviews.practice_views import HintView, PlayOnView
from rooms.reviews.views import ReviewView

api_routes = [
    route("games/{game_id}/review", ReviewView),
    route("games/{game_id}/hint", HintView),
    route("games/{game_id}/play-on", PlayOnView),
]
