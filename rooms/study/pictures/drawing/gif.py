"""A game as an animation, written a frame at a time: `Image.save` would hold them all."""

from functools import cache

from PIL import GifImagePlugin, Image, ImageChops

from engine import BAGH_CHAL, Game
from engine.records import Record
from rooms.study.pictures.drawing.raster import paint
from rooms.study.pictures.drawing.scene import game_scenes, position_scene
from rooms.study.pictures.drawing.shapes import WIDTH

FRAME_MS = 800
_LAST_FRAME_MS = 4000
_CLEAR = 255


def draw_gif(record: Record, width: int = WIDTH, frame_ms: int = FRAME_MS) -> bytes:
    parts: list[bytes] = []
    shown = None
    for ply, scene in enumerate(game_scenes(record)):
        frame = paint(scene, width).quantize(palette=_palette(), dither=Image.Dither.NONE)
        if shown is None:
            parts += GifImagePlugin.getheader(frame.copy(), info={"loop": 0})[0]
        patch, corner = (frame, (0, 0)) if shown is None else _changes(shown, frame)
        duration = max(frame_ms, _LAST_FRAME_MS) if ply == len(record.plies) else frame_ms
        options: dict[str, int] = {} if shown is None else {"transparency": _CLEAR}
        parts += GifImagePlugin.getdata(patch, corner, duration=duration, disposal=1, **options)
        shown = frame
    return b"".join([*parts, b";"])


def _changes(shown: Image.Image, frame: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """The part of the frame that differs, clear where it doesn't, and its top left corner."""
    old, new = (Image.frombytes("L", image.size, image.tobytes()) for image in (shown, frame))
    difference = ImageChops.difference(old, new)
    area = difference.getbbox() or (0, 0, 1, 1)
    patch = frame.crop(area)
    patch.paste(_CLEAR, mask=difference.crop(area).point([255] + [0] * 255))
    return patch, area[:2]


@cache
def _palette() -> Image.Image:
    """Colours from a picture that shows everything, leaving one index free to mean "clear"."""
    game = Game.start(BAGH_CHAL.with_purple("a3 b4 c5")).play("c3", "e1-d1", "b1", "a1xc1")
    sample = paint(position_scene(game.position, game.moves[-1], 4), WIDTH)
    return sample.quantize(_CLEAR, Image.Quantize.MAXCOVERAGE)
