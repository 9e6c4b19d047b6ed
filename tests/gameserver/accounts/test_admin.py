import pytest
from django.contrib import admin
from django.contrib.admin.utils import quote
from django.core.management import CommandError, call_command
from django.urls import reverse

from gameserver.accounts.models import Token, User
from tests.support.accounts import NEW_PASSWORD, log_in, works
from tests.support.api import PASSWORD, Table, committing

USERS = "/admin/accounts/user/"


@pytest.fixture
def operator(db, client, monkeypatch):
    """A browser, logged in as the user that `createsuperuser` made."""
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", username="admin", interactive=False, verbosity=0)
    answer = client.post("/admin/login/", {"username": "Admin", "password": PASSWORD})
    assert answer.status_code == 302
    return client


def submit(operator, path, **form):
    with committing():
        return operator.post(path, form)


def test_the_pages_of_every_registered_model_load(operator, alice, bob):
    table = Table(alice, bob, rated=True, clock={"days_per_move": 1})
    table.play("c3", "a1-b1")
    bob.post(f"{table.path}/resign")

    assert operator.get("/admin/").status_code == 200
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        pages = {reverse(f"{name}_changelist") + query: [200] for query in ("", "?q=alice")}
        pages[reverse(f"{name}_add")] = [200, 403]
        if row := model._default_manager.first():
            for page, statuses in {"change": [200], "history": [200], "delete": [200, 403]}.items():
                pages[reverse(f"{name}_{page}", args=[quote(row.pk)])] = statuses
        for path, statuses in pages.items():
            assert operator.get(path).status_code in statuses, path


def test_createsuperuser_refuses_a_name_that_is_taken(alice):
    for name in ("ALICE", "a1ice"):
        with pytest.raises(CommandError, match="name"):
            call_command("createsuperuser", username=name, interactive=False)


def test_only_active_staff_get_into_the_admin(client, operator, alice):
    client.logout()
    User.objects.filter(username="admin").update(is_active=False)

    for name in ("alice", "admin"):
        client.post("/admin/login/", {"username": name, "password": PASSWORD})
        assert client.get("/admin/", headers=alice.headers).status_code == 302


def test_an_operator_suspends_and_reinstates_others(operator, api, alice, table):
    everyone = list(User.objects.values_list("pk", flat=True))

    submit(operator, USERS, action="suspend", _selected_action=everyone)
    assert (works(alice), api.get(table.path)["status"]) == (False, "aborted")
    submit(operator, USERS, action="reinstate", _selected_action=everyone)

    assert works(alice)


def test_an_operator_deletes_an_account_as_its_owner_would(operator, api, alice, table):
    submit(operator, f"{USERS}{alice.id}/delete/", post="yes")

    assert not User.objects.filter(pk=alice.id).exists()
    assert api.get(table.path)["status"] == "aborted"


def test_a_password_set_by_an_operator_ends_the_accounts_tokens(operator, api, alice):
    form = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD, "usable_password": "true"}

    submit(operator, f"{USERS}{alice.id}/password/", **form)

    assert not works(alice)
    assert works(log_in(api, "alice", NEW_PASSWORD))


def test_an_operator_adds_and_renames_users_but_not_to_a_look_alike(operator, api, alice, table):
    form = {"password1": PASSWORD, "password2": PASSWORD, "usable_password": "true"}

    assert "looks too much like" in submit(operator, f"{USERS}add/", username="b0b", **form).text
    submit(operator, f"{USERS}add/", username="carol", **form)
    submit(operator, f"{USERS}{alice.id}/change/", username="ann")

    assert works(log_in(api, "carol"))
    event = api.get(f"{table.path}/events", after=1)["results"][-1]
    assert event["players"]["goat"]["username"] == "ann"


def test_an_operator_revokes_a_token(operator, alice):
    chosen = [Token.objects.get().pk]

    submit(operator, "/admin/accounts/token/", action="revoke_tokens", _selected_action=chosen)

    assert not works(alice)


def test_the_operator_may_change_a_display_name_but_only_to_a_good_one(operator, alice):
    def rename(name):
        path = f"/admin/accounts/user/{alice.id}/change/"
        return submit(operator, path, username="alice", display_name=name)

    assert "hidden characters" in rename("Si\u202eta").text
    rename("सीता")
    assert alice.get("/me")["display_name"] == "सीता"
