"""The tiger, the goat, the mouth and the shed. A piece fills a circle of radius 50."""

from rooms.study.pictures.drawing import colours as c
from rooms.study.pictures.drawing.shapes import (
    Ellipse,
    Figure,
    Polygon,
    Stroke,
    box,
    disc,
    with_mirror_image,
)

PIECE_RADIUS = 50

TIGER: Figure = (
    *with_mirror_image(
        disc((32, -33), 17, c.INK), disc((32, -33), 13.5, c.ORANGE), disc((32, -32), 7, c.WHITE)
    ),
    Ellipse((0, 3), (50, 46), c.INK),
    Ellipse((0, 3), (46.5, 42.5), c.ORANGE),
    Polygon(((-4, -41), (4, -41), (0, -12)), c.INK),
    Ellipse((0, 35), (13, 9), c.WHITE),
    *with_mirror_image(
        Polygon(((0, -35), (22, -31), (0, -29)), c.INK),
        Polygon(((0, -25), (15, -22), (0, -20)), c.INK),
        Polygon(((46, -12), (48, -3), (31, -3)), c.INK),
        Polygon(((48, 4), (46, 13), (27, 9)), c.INK),
        Polygon(((44, 20), (39, 28), (28, 19)), c.INK),
        Ellipse((18, -6), (9.5, 7), c.WHITE),
        disc((17, -5), 4.8, c.INK),
        Stroke(((8, -9), (28, -14)), 3.5, c.INK),
        Ellipse((11, 23), (14, 12), c.WHITE),
    ),
    Polygon(((-9, 10), (9, 10), (0, 21)), c.INK),
    *with_mirror_image(Stroke(((0, 19), (0, 26), (6, 31), (14, 30)), 2.8, c.INK)),
)

GOAT: Figure = (
    disc((0, 0), 48, c.INK),
    disc((0, 0), 45, c.GRASS),
    *with_mirror_image(
        Polygon(((3, -20), (7, -34), (17, -41), (29, -33), (19, -33), (14, -19)), c.HORN),
        Polygon(((13, -18), (29, -17), (41, -5), (27, -3), (14, -7)), c.WHITE),
        Polygon(((20, -13), (28, -13), (34, -7), (26, -7)), c.PINK),
    ),
    Ellipse((0, -7), (19, 18), c.WHITE),
    Polygon(((-18.5, -3), (18.5, -3), (11, 21), (-11, 21)), c.WHITE),
    Ellipse((0, 20), (11, 9), c.WHITE),
    Polygon(((-7, 26), (7, 26), (0, 44)), c.HORN),
    Ellipse((0, 22), (9, 7), c.WHITE),
    Polygon(((-5.5, 14), (5.5, 14), (0, 20)), c.INK),
    *with_mirror_image(
        Ellipse((10, -5), (3.6, 3.2), c.INK), Stroke(((0, 19), (0, 23), (5, 24.5)), 1.6, c.INK)
    ),
)

# Goats that were killed lie within 45 of the point (0, 22).
MOUTH: Figure = (
    *with_mirror_image(
        disc((47, -55), 17, c.INK), disc((47, -55), 14.5, c.ORANGE), disc((47, -54), 7, c.WHITE)
    ),
    Ellipse((0, 3), (70, 72), c.INK),
    Ellipse((0, 3), (67.5, 69.5), c.ORANGE),
    Polygon(((-4, -68), (4, -68), (0, -42)), c.INK),
    *with_mirror_image(
        Polygon(((0, -62), (24, -59), (0, -56)), c.INK),
        Polygon(((60, -30), (64, -21), (44, -22)), c.INK),
        Polygon(((67, -13), (68, -4), (52, -9)), c.INK),
        Ellipse((25, -39), (10, 6.5), c.WHITE),
        disc((24, -38), 4.5, c.INK),
        Stroke(((13, -41), (36, -48)), 3.5, c.INK),
    ),
    Ellipse((0, 23), (57, 45), c.WHITE),
    Ellipse((0, 24), (52, 39), c.THROAT),
    Polygon(((-10, -31), (10, -31), (0, -19)), c.INK),
    *with_mirror_image(
        Polygon(((22, -13), (37, -6), (28, 8)), c.WHITE),
        Polygon(((9, -16), (19, -15), (14, -6)), c.WHITE),
        Polygon(((-4, -17), (5, -17), (0, -8)), c.WHITE),
        Polygon(((27, 59), (39, 52), (32, 42)), c.WHITE),
    ),
)

# Goats that wait stand in the box from (-60, -30) to (60, 66).
SHED: Figure = (
    box(-66, -38, 66, 72, c.INK),
    box(-63.5, -38, 63.5, 69.5, c.BARN),
    Polygon(((-76, -33), (0, -78), (76, -33)), c.INK),
    Polygon(((-67, -35.5), (0, -75), (67, -35.5)), c.STRAW),
    *with_mirror_image(*(Stroke(((x / 4, -62), (x, -39)), 1.3, c.BARN) for x in (8, 25, 43))),
)

CROSS: Figure = (
    *with_mirror_image(Stroke(((-20, -20), (20, 20)), 18, c.WHITE)),
    *with_mirror_image(Stroke(((-20, -20), (20, 20)), 11, c.KILL)),
)
HALO: Figure = (disc((0, 0), 61, c.LAST_MOVE), disc((0, 0), 54, c.WHITE))
