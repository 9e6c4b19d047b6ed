from rooms.api.routes import route
from rooms.pictures.formats import PNG, SVG
from rooms.pictures.views import AnimationView, ply_view, position_view

api_routes = [
    *(route(f"games/{{game_id}}/picture.{each.suffix}", ply_view(each)) for each in (SVG, PNG)),
    route("games/{game_id}/picture.gif", AnimationView),
    *(route(f"positions/picture.{each.suffix}", position_view(each)) for each in (SVG, PNG)),
]
