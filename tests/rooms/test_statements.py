import pytest
from django.forms import model_to_dict

from rooms.games.models import Game
from rooms.games.selectors import find_game, with_players
from rooms.statements import update


@pytest.fixture(params=["api", "postgres_api"])
def game_id(request):
    me = request.getfixturevalue(request.param).guest()
    return me.post("/games", opponent="ai", clock={"initial_seconds": 60})["id"]


def test_a_lookup_reads_what_the_orm_reads(game_id, db):
    ours, orms = find_game(game_id), with_players().get(pk=game_id)

    assert repr(model_to_dict(ours)) == repr(model_to_dict(orms))
    assert repr(model_to_dict(ours.goat_user)) == repr(model_to_dict(orms.goat_user))
    assert ours.tiger_user is None


def test_an_update_stores_the_named_fields_and_no_json_null(game_id, db):
    game = find_game(game_id)
    game.clock, game.offers, game.ply = None, {"draw": "goat"}, 9

    update(game, ("clock", "offers"))

    stored = Game.objects.get(pk=game_id, clock__isnull=True)
    assert (stored.offers, stored.ply) == ({"draw": "goat"}, 0)
