import pytest
from django.db.models import Value
from hypothesis import given
from hypothesis import strategies as st

from gameserver.accounts.models import User
from gameserver.accounts.names import outline, outline_in_sql
from tests.support.accounts import code_of
from tests.support.api import PASSWORD


def reason_against(api, name):
    return api.refused("POST", "/users", {"username": name, "password": PASSWORD})["errors"][
        "username"
    ][0]


@pytest.mark.parametrize("name", ["a", "x" * 31, "_ann", "ann lee", "\u0430lice", "<b>", "a\nb"])
def test_a_name_is_plain_ascii(api, name):
    assert "2 to 30 letters" in reason_against(api, name)


@pytest.mark.parametrize(
    "name",
    ["ai", "Admin", "adm1n", "a-d-m-i-n", "admin42", "rn0derator", "BaghBakri_Staff", "AI-level-8"],
)
def test_reserved_names_and_their_look_alikes_are_refused(api, name):
    assert "reserved" in reason_against(api, name)


def test_nobody_may_choose_a_guests_name(api):
    assert "for guests" in reason_against(api, "Guest-42")


@pytest.mark.parametrize("name", ["badminton", "modest", "al1ce", "1984", "baghbakri_fan"])
def test_a_name_that_only_holds_a_reserved_word_is_free(api, name):
    assert api.register(name).username == name


@pytest.mark.parametrize(
    "name", ["WILLOW_TOM", "wiIIow_tom", "w1llow_t0m", "vvillow_torn", "willow-tom", "willow__tom"]
)
def test_a_name_that_looks_like_anothers_is_taken(api, name):
    api.register("willow_tom")

    assert code_of(api, "/users", username=name, password=PASSWORD) == "username_taken"


def test_a_look_alike_does_not_find_the_user(api, alice):
    api.request("GET", "/users/a1ice", expect=404)


def test_numbered_names_never_collide():
    assert len({outline(f"pupil{number}") for number in range(2000)}) == 2000


def test_the_database_and_python_agree_on_what_looks_alike(alice):
    @given(st.text("01iIlLoOrRnNmvVw_-", min_size=1, max_size=12))
    def check(name):
        users = User.objects.annotate(name=Value(name), outline=outline_in_sql("name"))
        assert users.get().outline == outline(name)

    check()
