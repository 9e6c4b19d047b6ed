from rooms.api.routes import route
from rooms.limits.views import LimitsView

api_routes = [route("limits", LimitsView)]
