from rooms.api.routes import route
from rooms.records.views import ExportView, ImportsView, ImportView

api_routes = [
    route("games/{game_id}/export", ExportView),
    route("imports", ImportsView),
    route("imports/{game_id}", ImportView),
]
