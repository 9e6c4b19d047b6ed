"""What a picture is made of. Both the SVG and the raster painter draw exactly these."""

from dataclasses import dataclass

XY = tuple[float, float]
WIDTH, HEIGHT = 640, 480


@dataclass(frozen=True, slots=True)
class Ellipse:
    centre: XY
    radii: XY
    fill: str


@dataclass(frozen=True, slots=True)
class Polygon:
    corners: tuple[XY, ...]
    fill: str


@dataclass(frozen=True, slots=True)
class Stroke:
    """A line through these points, with round ends and joints."""

    points: tuple[XY, ...]
    width: float
    fill: str


@dataclass(frozen=True, slots=True)
class Label:
    centre: XY
    text: str
    size: float
    fill: str


Shape = Ellipse | Polygon | Stroke | Label
Figure = tuple[Shape, ...]


@dataclass(frozen=True, slots=True)
class Stamp:
    """A figure put somewhere. Painters prepare each figure once, however often it is used."""

    role: str
    figure: Figure
    at: XY = (0, 0)
    scale: float = 1


@dataclass(frozen=True, slots=True)
class Scene:
    description: str
    stamps: tuple[Stamp, ...]


def disc(centre: XY, radius: float, fill: str) -> Ellipse:
    return Ellipse(centre, (radius, radius), fill)


def box(left: float, top: float, right: float, bottom: float, fill: str) -> Polygon:
    return Polygon(((left, top), (right, top), (right, bottom), (left, bottom)), fill)


def with_mirror_image(*shapes: Ellipse | Polygon | Stroke) -> Figure:
    """The shapes, and their reflections in the line x = 0."""

    def flip(points: tuple[XY, ...]) -> tuple[XY, ...]:
        return tuple((-x, y) for x, y in points)

    def mirror(shape: Ellipse | Polygon | Stroke) -> Shape:
        match shape:
            case Ellipse(centre, radii, fill):
                return Ellipse((-centre[0], centre[1]), radii, fill)
            case Polygon(corners, fill):
                return Polygon(flip(corners), fill)
            case Stroke(points, width, fill):
                return Stroke(flip(points), width, fill)

    return tuple(each for shape in shapes for each in (shape, mirror(shape)))
