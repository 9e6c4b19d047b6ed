from rooms.api.routes import route, socket_route
from rooms.inbox.consumers import InboxSocket
from rooms.inbox.views import MyEventsView

api_routes = [route("me/events", MyEventsView)]
socket_routes = [socket_route("me", InboxSocket)]
