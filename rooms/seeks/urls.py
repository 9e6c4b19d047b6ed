from rooms.api.routes import route
from rooms.seeks.views import SeeksView, SeekView

api_routes = [route("seeks", SeeksView), route("seeks/{seek_id}", SeekView)]
