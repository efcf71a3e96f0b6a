"""The named computers' portraits. Each is the animal that its name means, in a few flat shapes."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.palette import (
    BLACK,
    BLUE,
    CHALK,
    DARK_WOOD,
    FAINT,
    GOLD,
    NAVY,
    PAPER,
    RED,
    SHADE,
    WOOD,
    Colour,
    Sprite,
    sprite,
)
from bot.pictures.shapes import FINE, paint, rounded

SIZE = 56
ORANGE: Colour = (228, 116, 56)
TAWNY: Colour = (205, 159, 60)
GREY: Colour = (138, 138, 138)
SLATE: Colour = (100, 100, 103)
SKY: Colour = (173, 199, 233)


class Shape(NamedTuple):
    """A shape in hundredths of the portrait. If `mirrored`, it is also drawn flipped from left to right."""

    colour: Colour
    numbers: Sequence[float]
    """Four are an ellipse's middle and radii, and more are the corners of a polygon."""
    mirrored: bool = True


def _shape(colour: Colour, *numbers: float, mirrored: bool = True) -> Shape:
    return Shape(colour, numbers, mirrored)


PORTRAITS: dict[str, tuple[Colour, list[Shape]]] = {
    "Otso": (GOLD, [
        _shape(WOOD, 25, 28, 13, 13), _shape(DARK_WOOD, 26, 29, 6, 6), _shape(WOOD, 50, 58, 34, 33),
        _shape(TAWNY, 50, 72, 16, 14), _shape(BLACK, 50, 66, 8, 6), _shape(BLACK, 36, 50, 4.5, 4.5),
    ]),
    "Ilves": (FAINT, [
        _shape(BLACK, 22, 30, 24, 4, 32, 26), _shape(TAWNY, 20, 48, 24, 17, 46, 36),
        _shape(PAPER, 22, 52, 12, 82, 50, 84), _shape(TAWNY, 50, 57, 30, 27), _shape(PAPER, 50, 76, 14, 10),
        _shape(BLACK, 28, 47, 44, 55, 34, 58), _shape(RED, 43, 65, 50, 65, 50, 74),
    ]),
    "Kettu": (CHALK, [
        _shape(BLACK, 18, 44, 20, 12, 44, 32), _shape(ORANGE, 50, 30, 34, 28, 23, 21, 20, 42, 10, 58, 50, 90),
        _shape(PAPER, 10, 58, 32, 60, 44, 72, 50, 90, 28, 78), _shape(BLACK, 36, 52, 4.5, 4.5),
        _shape(BLACK, 50, 85, 7, 6),
    ]),
    "Norppa": (BLUE, [
        _shape(GREY, 50, 92, 36, 34), _shape(GREY, 50, 50, 31, 30), _shape(PAPER, 42, 66, 11, 9),
        _shape(BLACK, 36, 46, 6.5, 7), _shape(BLACK, 50, 59, 6, 4.5), _shape(PAPER, 34, 64, 8, 58, 8, 62),
        _shape(PAPER, 34, 67, 10, 74, 12, 78),
    ]),
    "Kurki": (SKY, [
        _shape(BLACK, 24, 42, 54, 46, 44, 66, 52, 100, 24, 100, mirrored=False),
        _shape(TAWNY, 54, 32, 96, 52, 52, 50, mirrored=False), _shape(BLACK, 40, 38, 20, 17, mirrored=False),
        _shape(PAPER, 42, 36, 22, 30, 17, 48, 20, 90, 30, 96, 31, 54, mirrored=False),
        _shape(RED, 40, 24, 14, 7, mirrored=False), _shape(GOLD, 47, 37, 4, 4, mirrored=False),
    ]),
    "Hirvi": (PAPER, [
        _shape(TAWNY, 44, 40, 16, 40, 4, 24, 15, 28, 16, 12, 25, 24, 31, 7, 37, 27),
        _shape(DARK_WOOD, 26, 49, 11, 5), _shape(WOOD, 50, 52, 19, 19), _shape(WOOD, 50, 77, 18, 19),
        _shape(PAPER, 41, 51, 5, 5), _shape(BLACK, 41, 52, 3, 3), _shape(BLACK, 43, 83, 3.5, 5),
    ]),
    "Susi": (RED, [
        _shape(SLATE, 20, 46, 24, 10, 46, 32), _shape(GREY, 50, 28, 26, 34, 12, 62, 32, 76, 50, 92),
        _shape(PAPER, 16, 64, 40, 60, 50, 56, 50, 92, 38, 88), _shape(BLACK, 26, 42, 46, 53, 32, 56),
        _shape(GOLD, 36, 51, 3.5, 3), _shape(BLACK, 50, 76, 8, 6),
    ]),
    "Pöllö": (NAVY, [
        _shape(WOOD, 18, 44, 20, 14, 46, 28), _shape(WOOD, 50, 60, 35, 38), _shape(PAPER, 34, 50, 17, 17),
        _shape(GOLD, 34, 50, 11, 11), _shape(BLACK, 34, 50, 7, 7), _shape(ORANGE, 43, 61, 50, 58, 50, 79),
    ]),
}  # fmt: skip
"""Each name's background, and its shapes from the back to the front."""


@cache
def portrait(name: str) -> Sprite:
    ground, shapes = PORTRAITS[name]
    side = SIZE * FINE
    canvas = Image.new("RGBA", (side, side), ground)
    pen, scale = ImageDraw.Draw(canvas), side / 100
    for colour, numbers, mirrored in shapes:
        for flip in {False, mirrored}:
            points = [
                (scale * (100 - x if flip else x), scale * y)
                for x, y in zip(numbers[::2], numbers[1::2], strict=True)
            ]
            if len(points) == 2:
                (x, y), wide, high = points[0], scale * numbers[2], scale * numbers[3]
                pen.ellipse((x - wide, y - high, x + wide, y + high), colour)
            else:
                pen.polygon(points, colour)
    painting = paint(canvas.reduce(FINE), rounded(SIZE, SIZE, SIZE // 2, 2), SHADE)
    painting.putalpha(rounded(SIZE, SIZE, SIZE // 2))
    return sprite(painting, SHADE)
