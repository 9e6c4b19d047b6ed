from gameserver.accounts.token_views import CurrentTokenView, TokensView, TokenView
from gameserver.accounts.user_views import GuestsView, MeView, UsersView, UserView
from rooms.api.routes import route

api_routes = [
    route("guests", GuestsView),
    route("users", UsersView),
    route("users/{username}", UserView),
    route("me", MeView),
    route("tokens", TokensView),
    route("tokens/current", CurrentTokenView),
    route("tokens/{token_id}", TokenView),
]
