from rooms.ai.views import AiLevelsView
from rooms.api.routes import route

api_routes = [route("ai-levels", AiLevelsView)]
