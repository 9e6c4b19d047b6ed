from rooms.api.routes import route
from rooms.blocks.views import BlocksView, BlockView

api_routes = [route("me/blocks", BlocksView), route("me/blocks/{username}", BlockView)]
