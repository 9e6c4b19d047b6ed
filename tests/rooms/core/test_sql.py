"""Each test runs on SQLite and on PostgreSQL, whose statements differ."""

from datetime import UTC, datetime

import pytest
from django.db import IntegrityError, transaction
from django.db.models import F
from django.forms import model_to_dict

from rooms.core.realtime.many_keys import Among, number_by_key
from rooms.core.sql.lookups import Lookup
from rooms.core.sql.writes import Writes
from rooms.play.games.models import Event, Game
from rooms.play.games.selectors import with_players

GAME = Lookup(Game, "id", related=["goat_user", "tiger_user"])


@pytest.fixture(params=["api", "postgres_api"])
def me(request, db):
    return request.getfixturevalue(request.param).guest()


@pytest.fixture
def game(me):
    return GAME.find(me.post("/games", opponent="ai", clock={"initial_seconds": 60})["id"])


def event(game, number, **data):
    return Event, {"game_id": game.id, "number": number, "type": "test", "data": data}


def test_a_lookup_reads_what_the_orm_reads(game):
    orms = with_players().get(pk=game.id)

    assert model_to_dict(game) == model_to_dict(orms)
    assert model_to_dict(game.goat_user) == model_to_dict(orms.goat_user)
    assert list(map(type, model_to_dict(game).values())) == list(
        map(type, model_to_dict(orms).values())
    )
    assert game.tiger_user is None


def test_an_update_stores_the_named_fields_and_no_json_null(game):
    game.clock, game.offers, game.private, game.ply = None, {"draw": "goat"}, True, 9
    game.deadline = datetime(2031, 2, 3, 4, 5, 6, 789012, UTC)

    writes = Writes()
    writes.update(game, ("clock", "offers", "private", "deadline"))
    writes.send()

    stored = Game.objects.get(pk=game.id, clock__isnull=True, deadline=game.deadline)
    assert (stored.offers, stored.private, stored.ply) == ({"draw": "goat"}, True, 0)


def test_text_and_numbers_of_any_size_come_back_as_they_went_in(game):
    text = "बाघ 🐅 '\"\\ %s $1"
    for number, ply in enumerate([1, 40_000, 2], start=2):
        game.goat_name, game.ply = text, ply
        writes = Writes()
        writes.update(game, ("goat_name", "ply"))
        writes.insert(*event(game, number, text=text))
        writes.send()

        assert (GAME.find(game.id).goat_name, GAME.find(game.id).ply) == (text, ply)
        assert game.events.get(number=number).data == {"text": text}


def test_a_broken_constraint_is_djangos_error_and_stores_nothing(game):
    writes = Writes()
    writes.insert(*event(game, 2))
    writes.insert(*event(game, 1))

    with pytest.raises(IntegrityError), transaction.atomic():
        writes.send()

    assert game.events.count() == 1
    assert GAME.find(game.id).id == game.id


def test_many_keys_find_what_the_orm_finds(me):
    ids = [me.post("/games", opponent="local")["id"] for _ in range(3)]
    me.post(f"/games/{ids[0]}/moves", move="c3")
    keys = [*ids[:2], 'it\'s "absent"', *(f"absent{number}" for number in range(2000))]

    assert set(Game.objects.filter(Among("pk", keys))) == set(Game.objects.filter(pk__in=keys))
    assert Game.objects.filter(Among("goat_user", [me.id])).count() == 3
    assert number_by_key(Game.objects.all(), keys, F("last_event_id")) == {ids[0]: 2, ids[1]: 1}
    assert number_by_key(Game.objects.all(), [], F("last_event_id")) == {}
