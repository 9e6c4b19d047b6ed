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


def test_a_chain_is_drawn_with_the_counts_of_its_stacks(api, alice):
    game = alice.post("/games", opponent="local", ruleset="sher-bakar")
    alice.play(game, "b2-a2", "c1xa3", "stop")
    path = f"/games/{game['id']}/picture"

    jumped, stopped = (fetch(api, f"{path}.svg?ply={ply}").text for ply in (2, 3))

    assert (jumped.count('class="stack"'), jumped.count(">5</text>")) == (4, 1)
    assert ">2</text>" in jumped
    assert "Tigers to move" in jumped
    assert "Ply 3: stop" in stopped
    assert "On the board: 18" in stopped
    assert Image.open(BytesIO(fetch(api, f"{path}.gif?width=160").content)).n_frames == 4


def test_a_last_move_may_have_left_a_stack(api):
    position = "2T2/G(3)1(5)1/5/1(5)1(5)1/2T2 t 0 0"
    path = f"/positions/picture.svg?ruleset=sher-bakar&position={position}&last_move="

    assert 'class="last-move"' in fetch(api, f"{path}b2-a2").text
    fetch(api, f"{path}stop", expect=400)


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
