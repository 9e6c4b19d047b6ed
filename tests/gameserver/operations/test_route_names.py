import pytest

from gameserver.operations.routes import RouteNames
from gameserver.urls import socket_routes


@pytest.mark.parametrize(
    ("path", "route"),
    [
        ("/api/v1/games", "/api/v1/games"),
        ("/api/v1/games/abc/", "/api/v1/games/{game_id}"),
        ("/api/v1/games/abc/moves", "/api/v1/games/{game_id}/moves"),
        ("/api/v1/users/games", "/api/v1/users/{username}"),
        ("/ws/v1/me", "/ws/v1/me"),
        ("/admin/accounts/user/abc/change/", "/admin"),
        ("/static/a/b.css", "/static"),
        ("/api/v1/games/abc/def/ghi", "other"),
    ],
)
def test_a_path_is_named_by_its_route(path, route):
    assert RouteNames(socket_routes).of(path) == route
