from io import BytesIO

import pytest
from PIL import Image

POSITION = "/positions/picture.svg?position=2T1T/5/5/5/T3T g 19 1&ruleset=bagh-chal"


def fetch(client, path, expect=200, **headers):
    return client.request("GET", path, expect=expect, headers=headers)


def test_any_ply_is_drawn_in_each_format(api, table):
    table.play("b1", "a1xc1")

    assert "Ply 1: b1" in fetch(api, f"{table.path}/picture.svg?ply=1").text
    assert 'class="kill"' in fetch(api, f"{table.path}/picture.svg").text
    png = Image.open(BytesIO(fetch(api, f"{table.path}/picture.png?ply=0&width=320").content))
    gif = Image.open(BytesIO(fetch(api, f"{table.path}/picture.gif?width=160").content))
    assert (png.format, png.size, gif.n_frames) == ("PNG", (320, 240), 3)


def test_any_position_is_drawn_with_its_last_move(api):
    assert 'class="kill"' in fetch(api, f"{POSITION}&last_move=a1c1").text


def test_only_a_public_game_that_has_ended_is_cached_for_everyone(api, alice, table):
    path = f"{table.path}/picture.svg"
    running = fetch(api, path).headers
    fetch(api, path, 304, **{"If-None-Match": running["ETag"]})
    table.play("c3", "a1-b1")
    alice.post(f"{table.path}/resign")
    [private] = alice.post("/imports", text="c3 1-0")["results"]

    finished = fetch(api, path, **{"If-None-Match": running["ETag"]}).headers
    hidden = fetch(alice, f"/games/{private['id']}/picture.svg").headers

    assert finished["Cache-Control"] == "public, max-age=86400"
    assert running["Cache-Control"] == hidden["Cache-Control"] == "private, no-cache"


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("{game}/picture.svg?ply=1", "invalid_request"),
        ("{game}/picture.png?width=100000", "invalid_request"),
        ("{game}/picture.gif?frame_ms=0", "invalid_request"),
        ("/positions/picture.png?position=T", "invalid_position"),
        ("/positions/picture.png?position=5/5/5/5/5 g 20 0", "impossible_position"),
        (f"{POSITION}&last_move=z", "invalid_move"),
        (f"{POSITION}&last_move=c1-c1", "invalid_request"),
    ],
)
def test_a_bad_request_is_refused(api, table, path, code):
    assert api.refused("GET", path.format(game=table.path))["code"] == code
