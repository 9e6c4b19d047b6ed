from html import escape
from zlib import crc32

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


def draw_svg(scene: Scene, width: int = WIDTH) -> bytes:
    ids: dict[Figure, str] = {}
    definitions, uses = [], []
    for stamp in scene.stamps:
        if stamp.figure not in ids:
            content = "".join(map(_element, stamp.figure))
            # Named by content, so that several pictures can be inlined in one page.
            ids[stamp.figure] = f"f{crc32(content.encode()):08x}"
            definitions.append(f'<g id="{ids[stamp.figure]}">{content}</g>')
        uses.append(
            f'<use class="{stamp.role}" href="#{ids[stamp.figure]}" '
            f'transform="translate({_points(stamp.at)}) scale({stamp.scale:g})"/>'
        )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{width}" '
        f'height="{width * HEIGHT // WIDTH}" role="img" font-family="sans-serif" '
        'text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">'
        f"<title>{escape(scene.description)}</title>"
        f"<defs>{''.join(definitions)}</defs>{''.join(uses)}</svg>\n"
    ).encode()


def _points(*points: XY) -> str:
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in points)


def _element(shape: Shape) -> str:
    match shape:
        case Ellipse(centre, radii, fill):
            (x, y), (rx, ry) = centre, radii
            return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{rx:g}" ry="{ry:g}" fill="{fill}"/>'
        case Polygon(corners, fill):
            return f'<polygon points="{_points(*corners)}" fill="{fill}"/>'
        case Stroke(points, width, fill):
            return (
                f'<polyline points="{_points(*points)}" fill="none" stroke="{fill}" '
                f'stroke-width="{width:g}"/>'
            )
        case Label(centre, text, size, fill):
            x, y = centre
            return (
                f'<text x="{x:g}" y="{y + size * 0.35:g}" font-size="{size:g}" fill="{fill}">'
                f"{escape(text)}</text>"
            )
