def test_level_zero_is_listed_only_when_asked_for(api):
    def listed(**query):
        return [level["ai_level"] for level in api.get("/ai-levels", **query)["results"]]

    assert listed() == list(range(1, 9))
    assert listed(min_ai_level=0) == list(range(9))
    assert "min_ai_level" in api.refused("GET", "/ai-levels?min_ai_level=-1")["errors"]


def test_level_zero_plays_a_game_its_rematch_and_on_from_a_replay(alice, ai):
    path = f"/games/{alice.post('/games', opponent='ai', side='tiger', ai_level=0)['id']}"
    ai.work()
    game = alice.get(path)
    assert (game["ply"], game["players"]["goat"]["ai_level"]) == (4, 0)
    alice.post(f"{path}/moves", move=game["legal_moves"][0])
    ai.work()
    alice.post(f"{path}/resign")

    rematch = alice.get("/games/" + alice.post(f"{path}/rematch")["rematch_id"])
    played_on = alice.post(f"{path}/play-on", ai_level=0, side="goat")

    assert rematch["players"]["tiger"]["ai_level"] == 0
    assert played_on["players"]["tiger"]["ai_level"] == 0
    assert (
        "ai_level" in alice.refused("POST", "/games", {"opponent": "ai", "ai_level": -1})["errors"]
    )
