"""What the server says, in the reader's language. The catalogues give the expected words."""

import re

import pytest
from django.core import mail
from django.utils import timezone, translation

from engine.commentary import COMMENTS
from gameserver.accounts.mailing import send_next
from rooms.core.languages import best_language
from rooms.core.problems import UNEXPECTED
from rooms.study.reviews.serializers import ReviewedMoveSerializer
from tests.support.accounts import verified
from tests.support.api import PASSWORD
from tests.support.sockets import socket

NEPALI = {"Accept-Language": "ne-NP,ne;q=0.9,en;q=0.8"}
NO_PIECE = "There is no piece on %(origin)s."


def said(language, text, context=None, **params):
    with translation.override(language):
        found = translation.pgettext(context, text) if context else translation.gettext(text)
    assert found != text
    return found % params


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("fr, TA-in;q=0.5, hi;q=0.4", "ta"),
        ("en;q=0.1, be", "be"),
        ("ne;q=0", "en"),
        ("fr, *;q=0.5, bn;q=0.1", "en"),
        ("ne;q=x,,\x00;;,../../hi, bn", "bn"),
    ],
)
def test_the_header_is_read_by_its_weights(header, language):
    assert best_language(header) == language


def test_languages_are_listed_by_their_own_names(api):
    names = {each["code"]: each["name"] for each in api.get("/languages")["results"]}

    assert names.items() >= {"en": "English", "ne": "नेपाली", "ta": "தமிழ்"}.items()
    assert len(set(names.values())) == len(names) >= 6


def test_a_broken_rule_has_a_code_and_is_told_in_the_language_asked_for(table):
    move = ("POST", f"{table.path}/moves", {"move": "c3-c4"})
    english = table.goat.refused(*move)
    response = table.goat.request(*move, headers=NEPALI)
    nepali = response.json()

    assert english["detail"] == english["message"] == "There is no piece on c3."
    assert nepali["detail"] == nepali["message"] == said("ne", NO_PIECE, origin="c3")
    assert (nepali["rule"], nepali["params"]) == ("no_piece", {"origin": "c3"})
    assert response.headers["Content-Language"] == "ne"
    assert "Accept-Language" in response.headers["Vary"]


def test_the_accounts_choice_comes_first_and_reaches_nobody_else(api, alice):
    alice.ok("PATCH", "/me", {"language": "be"})

    assert alice.request("GET", "/me", headers=NEPALI).headers["Content-Language"] == "be"
    cookie = {"Cookie": "language=ne"}
    assert api.request("GET", "/limits", headers=cookie).headers["Content-Language"] == "en"


def test_a_player_is_spared_what_a_programmer_is_told(api):
    problem = api.refused("GET", "/games/nothing")

    assert "your token" in problem["detail"]
    assert problem["message"] == "There is no such game, or it is private."


def test_field_errors_have_codes_and_keep_their_english_after_another_language(alice):
    ask = ("POST", "/me/tokens", {"name": "x" * 61, "scopes": []})
    belarusian = alice.refused(*ask, headers={"Accept-Language": "be"})
    english = alice.refused(*ask)

    assert english["errors"]["scopes"] == ["Ensure this field has at least 1 elements."]
    assert [tuple(error.values()) for error in english["field_errors"]] == [
        ("name", "max_length", {"count": 60}, "Use at most 60 characters."),
        ("scopes", "min_length", {"min": 1}, "Choose at least 1."),
    ]
    assert belarusian["errors"]["scopes"] == [said("be", "Choose at least %(min)s.", min=1)]
    assert "60 сімвалаў" in belarusian["message"]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"username": "a b"}, "invalid_username"),
        ({"username": "admin"}, "reserved_name"),
        ({"username": "alice"}, "username_taken"),
        ({"username": None}, "required"),
        ({"email": "nowhere"}, "invalid_email"),
        ({"password": "x7!k"}, "password_too_short"),
        ({"password": "password123"}, "password_too_common"),
    ],
)
def test_each_fault_of_a_sign_up_has_its_own_code_and_words(api, alice, fields, code):
    problem = api.refused("POST", "/users", {"username": "sita", "password": PASSWORD, **fields})

    [error] = problem["field_errors"]
    assert (error["field"], error["code"]) == (*fields, code)
    assert problem["message"] == error["message"] != str(UNEXPECTED)


def test_names_are_translated_and_each_language_has_its_own_etag(api):
    tag = api.request("GET", "/ai-levels").headers["ETag"]
    nepali = api.request("GET", "/ai-levels", headers=NEPALI | {"If-None-Match": tag}, expect=200)

    assert nepali.json()["results"][0]["name"] == said("ne", "Beginner", "AI level")
    held = NEPALI | {"If-None-Match": nepali.headers["ETag"]}
    assert (
        "Accept-Language"
        in api.request("GET", "/ai-levels", headers=held, expect=304).headers["Vary"]
    )


def test_a_replay_names_the_language_of_the_first_answer(alice):
    key = {"Idempotency-Key": "once"}
    first = alice.request("POST", "/rooms", {}, headers=key | NEPALI, expect=201)
    again = alice.request("POST", "/rooms", {}, headers=key, expect=201)

    assert (again.json(), again.headers["Content-Language"]) == (first.json(), "ne")


def test_a_review_stored_without_codes_comes_in_the_readers_language():
    stored = dict.fromkeys(
        ReviewedMoveSerializer().fields.keys() - {"comment_code", "comment_params"}
    )
    with translation.override("ne"):
        move = ReviewedMoveSerializer(stored | {"comment": "c3 is the only move."}).data
        unknown = ReviewedMoveSerializer(stored | {"comment": "Hm."}).data

    assert move["comment"] == said("ne", COMMENTS["only_move"].template, move="c3")
    assert (move["comment_code"], move["comment_params"]) == ("only_move", {"move": "c3"})
    assert (unknown["comment"], unknown["comment_code"]) == ("Hm.", "")


def test_a_comment_names_a_stop_as_the_list_of_moves_does():
    code = "fault.loses_goat.draw_to_loss"
    params = {"move": "stop", "kill": "a1xc1", "line": "c2 stop b2", "best": "stop"}
    stored = dict.fromkeys(ReviewedMoveSerializer().fields)
    with translation.override("ne"):
        move = ReviewedMoveSerializer(
            stored | {"comment_code": code, "comment_params": params}
        ).data

    stop = said("ne", "Stop")
    named = params | {"move": stop, "line": f"c2 {stop} b2", "best": stop}
    assert move["comment"] == said("ne", COMMENTS[code].template, **named)
    assert move["comment_params"] == params


def test_the_reset_email_is_in_the_accounts_language_or_else_the_askers(api):
    sita = verified(api.register(email="sita@example.com"))
    for chosen in (None, "be"):
        sita.ok("PATCH", "/me", {"language": chosen})
        api.ok("POST", "/password-resets", {"email": "sita@example.com"}, headers=NEPALI)
        send_next(timezone.now())

        assert mail.outbox[-1].subject == said(chosen or "ne", "Reset your Bagh-Bakri password")


def test_a_page_follows_the_cookie_and_its_catalogue_is_cached_for_good(client, db):
    assert "/translations/" not in client.get("/").text
    client.cookies["language"] = "be"
    page = client.get("/", headers=NEPALI)

    assert '<html lang="be"' in page.text
    assert {"Accept-Language", "Cookie"} <= set(page["Vary"].split(", "))
    script = client.get(re.search(r'src="(/translations/.*?)"', page.text)[1])
    assert script.text.startswith("globalThis.catalogue")
    assert "immutable" in script["Cache-Control"]
    assert client.get("/translations/be.js?v=old")["Cache-Control"] == "no-cache"
    assert client.get("/translations/xx.js").status_code == 404


def test_sockets_and_the_side_process_speak_it_too(site):
    me = site.guest()
    game = me.post("/games", opponent="ai", side="goat")

    def refusal():
        with socket(me, f"/games/{game['id']}?language=ne") as open_socket:
            return open_socket.command(type="move", move="c3-c4")

    assert refusal()["message"] == said("ne", NO_PIECE, origin="c3")
    me.ok("PATCH", "/me", {"language": "be"})
    belarusian = said("be", NO_PIECE, origin="c3")
    assert (refusal()["message"], refusal()["rule"]) == (belarusian, "no_piece")
    assert belarusian in me.refused("POST", "/imports", {"text": "1. c3-c4"})["message"]
