import subprocess
import sys
from io import BytesIO
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from PIL import Image, ImageChops, ImageColor

from engine import BAGH_CHAL, GOAT, TIGER, Game, Position
from engine.records import Ending, Record
from rooms.study.pictures.drawing import colours
from rooms.study.pictures.drawing.board import between, places
from rooms.study.pictures.drawing.gif import draw_gif
from rooms.study.pictures.drawing.raster import draw_png, paint
from rooms.study.pictures.drawing.scene import game_scenes, position_scene
from rooms.study.pictures.drawing.svg import draw_svg
from tests.support.positions import games

KILL = Record.from_game(Game.start(BAGH_CHAL).play("c3", "e5-e4", "b1", "a1xc1"))


def stamps_in(svg, role):
    return [use for use in ElementTree.fromstring(svg).iter() if use.get("class") == role]


def colours_near(image, place, radius=14):
    x, y = map(round, place)
    area = image.crop((x - radius, y - radius, x + radius, y + radius))
    return {"#{:02x}{:02x}{:02x}".format(*colour) for _, colour in area.getcolors(10_000)}


@settings(max_examples=15)
@given(games())
def test_every_piece_is_on_the_board_in_the_shed_or_in_the_mouth(game):
    position = game.position
    scene = position_scene(position)
    svg, image = draw_svg(scene), paint(scene, 640)

    assert len(stamps_in(svg, "tiger")) == position.tigers.bit_count()
    assert len(stamps_in(svg, "goat")) == position.goats.bit_count()
    assert len(stamps_in(svg, "waiting-goat")) == position.goats_in_shed
    assert len(stamps_in(svg, "killed-goat")) == position.goats_killed
    for name, place in places(position.ruleset).items():
        seen = colours_near(image, place)
        assert (colours.ORANGE in seen) == (position.pieces.get(name) is TIGER)
        assert (colours.GRASS in seen) == (position.pieces.get(name) is GOAT)


def test_the_mouth_is_at_the_top_right_and_the_shed_at_the_bottom_right():
    image = Image.open(BytesIO(draw_png(position_scene(KILL.start))))

    assert colours.THROAT in colours_near(image, (560, 100))
    assert colours.STRAW in colours_near(image, (560, 320))


def test_a_kill_shows_its_arrow_and_its_victim():
    image, at = paint(list(game_scenes(KILL))[-1], 640), places(BAGH_CHAL)

    assert colours.LAST_MOVE in colours_near(image, between(at["a1"], at["b1"], 0.5))
    assert colours.KILL in colours_near(image, at["b1"])


def test_a_purple_line_has_gaps_where_a_plain_one_has_none():
    ruleset = BAGH_CHAL.with_purple("a3 b3 c3 d3 e3")
    image, at = paint(position_scene(Position.start(ruleset)), 640), places(ruleset)

    def along(one, other):
        return {image.getpixel((x, at[one][1])) for x in range(at[one][0] + 20, at[other][0] - 20)}

    assert {ImageColor.getrgb(colours.PURPLE), ImageColor.getrgb(colours.PAPER)} <= along(
        "a3", "b3"
    )
    assert along("a2", "b2") == {ImageColor.getrgb(colours.WOOD)}


def test_a_caption_stays_text():
    svg = draw_svg(position_scene(KILL.start, ending=Ending(GOAT, "<script>")))

    assert "Goats win. <script>" in ElementTree.fromstring(svg)[0].text


@pytest.mark.parametrize("record", [KILL, Record(KILL.start)])
def test_each_frame_of_a_gif_shows_its_ply(record):
    gif = Image.open(BytesIO(draw_gif(record, 320, frame_ms=500)))

    assert (gif.n_frames, gif.size, gif.info["loop"]) == (len(record.plies) + 1, (320, 240), 0)
    for ply, scene in enumerate(game_scenes(record)):
        gif.seek(ply)
        error = ImageChops.difference(gif.convert("RGB"), paint(scene, 320)).convert("L")
        assert error.getextrema()[1] < 50
        assert gif.info["duration"] == (4000 if ply == len(record.plies) else 500)


def test_drawing_and_records_load_neither_django_nor_numba():
    check = (
        "import sys, engine.records, rooms.study.pictures.drawing.gif\n"
        "assert not {'django', 'numba'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", check], check=True)
