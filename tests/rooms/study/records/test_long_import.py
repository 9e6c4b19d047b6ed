from pathlib import Path

import pytest

from engine.review import review_game
from tests.support.records import read_one

pytestmark = pytest.mark.slow

LONG = (Path(__file__).parents[3] / "engine/records/long-baghchal.txt").read_text()


def test_a_game_that_passes_no_progress_is_imported_whole_and_can_be_studied(
    alice, ai, monkeypatch
):
    monkeypatch.setitem(review_game.__kwdefaults__, "nodes", 100)
    record = read_one(LONG)

    [game] = alice.post("/imports", text=LONG)["results"]

    path = f"/games/{game['id']}"
    assert (game["ply"], game["status"], game["result"]["winner"]) == (336, "finished", None)
    assert alice.get(f"{path}/moves")["results"][-1]["position"] == str(record.positions()[-1])
    for format in ("pgn", "baghchal", "obx"):
        text = alice.request("GET", f"{path}/export?format={format}", expect=200).text
        [again] = alice.post("/imports", text=text)["results"]
        assert again["moves"] == game["moves"]
    for picture in ("svg", "png?ply=330", "gif"):
        alice.request("GET", f"{path}/picture.{picture}", expect=200)
    alice.post(f"{path}/review")
    ai.work()
    assert len(alice.get(f"{path}/review")["moves"]) == 336
    assert alice.post(f"{path}/play-on", ply=330)["status"] == "active"
