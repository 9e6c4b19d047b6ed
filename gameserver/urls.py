"""Every route. They are tried in order, and most requests are moves."""

from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from gameserver import errors
from gameserver.accounts import urls as accounts
from gameserver.contract import views as contract
from gameserver.languages import urls as languages
from gameserver.oauth import urls as oauth
from gameserver.operations.health import healthz, readyz
from gameserver.web import urls as web
from rooms.community import urls as community
from rooms.competition import urls as competition
from rooms.core.api.limits import LimitsView
from rooms.core.api.routes import route
from rooms.integrations import urls as integrations
from rooms.matchmaking import urls as matchmaking
from rooms.play import urls as play
from rooms.study import urls as study
from rooms.tournaments import urls as tournaments

admin.site.site_header = admin.site.site_title = "Bagh-Bakri"

api_routes = [
    *play.api_routes,
    *matchmaking.api_routes,
    *competition.api_routes,
    *study.api_routes,
    *tournaments.api_routes,
    *community.api_routes,
    *integrations.api_routes,
    *accounts.api_routes,
    *oauth.api_routes,
    *contract.api_routes,
    *languages.api_routes,
    route("limits", LimitsView),
]

# Under /ws/v1/.
socket_routes = [
    *play.socket_routes,
    *matchmaking.socket_routes,
    *tournaments.socket_routes,
    *community.socket_routes,
]

urlpatterns = [
    path("api/v1/", include(api_routes)),
    *integrations.site_routes,
    *oauth.site_routes,
    *contract.site_routes,
    *languages.site_routes,
    *web.site_routes,
    path("healthz", healthz),
    path("readyz", readyz),
    path("admin/", admin.site.urls),
    path("admin", RedirectView.as_view(url="/admin/")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
