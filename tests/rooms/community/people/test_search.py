import pytest
from django.db import connection

from gameserver.accounts.models import User
from gameserver.accounts.searching import with_name_starting
from tests.support.ranked import update_account

NAMES = {"sita": "सीता देवी", "Olga_2": "Ольга", "jose": "José Straße", "s-t": "", "s_t9": "ΟΔΟΣΑ"}
FOUND = {
    "S": {"sita", "s-t", "s_t9"},
    "s-": {"s-t"},
    "s_": {"s_t9"},
    "%": set(),
    "OLGA": {"Olga_2"},
    "оЛЬ": {"Olga_2"},
    "सी": {"sita"},
    "देवी": set(),
    "JOSE  STRASS": {"jose"},
    "οδος": {"s_t9"},
    "ita": set(),
}


@pytest.fixture(params=["api", "postgres_api"])
def either_api(request):
    return request.getfixturevalue(request.param)


def found(api, **query):
    return {user["username"] for user in api.get("/users", **query)["results"]}


def test_the_start_of_either_name_is_found_in_any_case_and_by_index(either_api):
    for username, name in NAMES.items():
        either_api.register(username).ok("PATCH", "/me", {"display_name": name})

    assert {typed: found(either_api, search=typed) for typed in FOUND} == FOUND
    assert found(either_api, search="") == set(NAMES)
    either_api.refused("GET", "/users?search=a%00", expect=400)

    User.objects.bulk_create(User(username=f"u{n}", folded_name=f"v{n}") for n in range(1000))
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE accounts_user")
    users = with_name_starting(User.objects.filter(is_guest=False), "si")
    plan = users.order_by("-created_at", "-id")[:50].explain()
    assert "user_by_name_start" in plan, plan
    assert "user_by_display_name_start" in plan, plan
    assert "account_by_age" not in plan, plan


def test_a_search_follows_a_change_of_name(api, alice):
    alice.ok("PATCH", "/me", {"display_name": "Maya"})
    update_account(alice, display_name="Gita")

    assert (found(api, search="may"), found(api, search="git")) == (set(), {"alice"})
