"""Paints scenes with Pillow, which brings its own font."""

from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from math import ceil, floor

from PIL import Image, ImageDraw, ImageFont

from rooms.study.pictures.drawing.shapes import (
    HEIGHT,
    WIDTH,
    XY,
    Ellipse,
    Figure,
    Label,
    Polygon,
    Scene,
    Shape,
    Stroke,
)

# Pillow does not smooth edges, so figures are painted larger and then reduced.
_OVERSIZE = 3


def draw_png(scene: Scene, width: int = WIDTH) -> bytes:
    output = BytesIO()
    paint(scene, width).save(output, "PNG", compress_level=4)
    return output.getvalue()


def paint(scene: Scene, width: int) -> Image.Image:
    zoom = width / WIDTH
    image = Image.new("RGB", (width, width * HEIGHT // WIDTH))
    for stamp in scene.stamps:
        render = _board_tile if stamp.role == "board" else _small_tile
        tile, (left, top) = render(stamp.figure, stamp.scale * zoom)
        image.paste(tile, (round(stamp.at[0] * zoom) + left, round(stamp.at[1] * zoom) + top), tile)
    return image


def _tile(figure: Figure, zoom: float) -> tuple[Image.Image, tuple[int, int]]:
    """The figure on a clear ground, and where that image's corner lies from the figure's origin."""
    xs, ys = zip(*(corner for shape in figure for corner in _bounds(shape)), strict=True)
    left, top = floor(min(xs) * zoom), floor(min(ys) * zoom)
    size = (ceil(max(xs) * zoom) - left + 1, ceil(max(ys) * zoom) - top + 1)
    image = Image.new("RGBA", (size[0] * _OVERSIZE, size[1] * _OVERSIZE))
    draw, scale = ImageDraw.Draw(image), zoom * _OVERSIZE

    def pixels(points: Iterable[XY]) -> list[XY]:
        return [(x * scale - left * _OVERSIZE, y * scale - top * _OVERSIZE) for x, y in points]

    for shape in figure:
        match shape:
            case Ellipse(fill=fill):
                draw.ellipse(pixels(_bounds(shape)), fill)
            case Polygon(corners, fill):
                draw.polygon(pixels(corners), fill)
            case Stroke(points, width, fill):
                draw.line(pixels(points), fill, round(width * scale))
                for point in pixels(points):
                    draw.circle(point, max(0, width * scale - 1) / 2, fill)
            case Label((x, y), text, font_size, fill):
                font = ImageFont.load_default(font_size * scale)
                draw.text(pixels([(x, y + font_size * 0.35)])[0], text, fill, font, anchor="ms")
    return image.reduce(_OVERSIZE), (left, top)


_board_tile = lru_cache(maxsize=6)(_tile)
_small_tile = lru_cache(maxsize=256)(_tile)


def _bounds(shape: Shape) -> list[XY]:
    def around(centre: XY, rx: float, ry: float) -> list[XY]:
        return [(centre[0] - rx, centre[1] - ry), (centre[0] + rx, centre[1] + ry)]

    match shape:
        case Ellipse(centre, radii):
            return around(centre, *radii)
        case Polygon(corners):
            return list(corners)
        case Stroke(points, width):
            return [corner for point in points for corner in around(point, width, width)]
        case Label(centre, text, size):
            return around(centre, len(text) * size / 2, size)
