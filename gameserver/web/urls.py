from django.urls import path

from gameserver.web.views import client

# The same addresses as in static/web/js/routes.js. Any other stays a 404.
ADDRESSES = (
    "",
    "account",
    "campaign",
    "forgot-password",
    "games/<slug:id>",
    "games/<slug:id>/replay",
    "history",
    "import",
    "leaderboard",
    "login",
    "new",
    "online",
    "register",
    "reset-password",
    "rooms/<slug:id>",
    "rules",
    "seeks/<slug:id>",
    "users/<str:username>",
)

site_routes = [path(address, client) for address in ADDRESSES]
