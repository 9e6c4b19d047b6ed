import pytest
from django.urls import resolve

from rooms.core.api.gateway import _plan
from rooms.core.threads import executors


@pytest.mark.parametrize(
    ("path", "hashes"),
    [
        ("/api/v1/tokens", True),
        ("/oauth/login", True),
        ("/admin/login/", True),
        ("/admin/password_change/", True),
        ("/admin/accounts/user/k3v9x0q2/password/", True),
        ("/admin/accounts/user/k3v9x0q2/change/", False),
        ("/oauth/authorize", False),
        ("/oauth/logout", False),
        ("/healthz", False),
    ],
)
def test_only_a_post_that_hashes_a_password_takes_that_thread(path, hashes):
    assert resolve(path).func.__name__ != "catch_all_view"

    assert (_plan("POST", path)[0] is executors.PASSWORDS) == hashes
    assert _plan("GET", path)[0] is not executors.PASSWORDS
