from rooms.community.chat import views as chat
from rooms.community.chat.consumers import ChatSocket
from rooms.community.moderation.views import ReportsView
from rooms.community.people import views as people
from rooms.core.api.routes import route, socket_route

api_routes = [
    route("games/{game_id}/messages", chat.GameMessagesView),
    route("tournaments/{tournament_id}/messages", chat.TournamentMessagesView),
    route("chat-presets", chat.PresetsView),
    route("me/follows", people.FollowsView),
    route("me/follows/{username}", people.FollowView),
    route("me/relations/{username}", people.RelationView),
    route("me/privacy", people.PrivacyView),
    route("reports", ReportsView),
]
socket_routes = [
    socket_route("games/{game_id}/messages", ChatSocket),
    socket_route("tournaments/{tournament_id}/messages", ChatSocket),
]
