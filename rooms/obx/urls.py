from rooms.api.routes import route
from rooms.obx.views import ObxLevelView, ObxView

site_routes = [route("obx", ObxView), route("obx/{ai_level}", ObxLevelView)]
