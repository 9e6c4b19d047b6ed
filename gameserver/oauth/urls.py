from django.urls import path

from gameserver.oauth import endpoints, pages, views
from rooms.core.api.routes import route

api_routes = [
    route("apps", views.AppsView),
    route("apps/{client_id}", views.AppView),
    route("apps/{client_id}/secret", views.AppSecretView),
    route("me/authorizations", views.AuthorizationsView),
    route("me/authorizations/{client_id}", views.AuthorizationView),
]

site_routes = [
    path(".well-known/oauth-authorization-server", endpoints.Metadata.as_view()),
    path("oauth/authorize", pages.ConsentPage.as_view()),
    path("oauth/login", pages.LogInPage.as_view()),
    path("oauth/logout", pages.LogOutPage.as_view()),
    path("oauth/token", endpoints.TokenEndpoint.as_view()),
    path("oauth/revoke", endpoints.RevocationEndpoint.as_view()),
]
