"""What a table is laid on: the felt, the wooden edge at a player's own side, and flat plates and signs."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.pictures.felt import felt
from bot.pictures.palette import DARK_WOOD, FELT, GOLD, SHADE, WOOD, Colour, Sprite, inked, sprite
from bot.pictures.shapes import rounded, sign

WIDTH = 720
MARGIN = 12
EDGE = 96


def cloth(height: int, seated: bool = False) -> Image.Image:
    """A bare table to draw on."""
    table = felt((WIDTH, height), rail=False)
    if seated:
        _edge().lay(table, (0, height - EDGE))
    return table


@lru_cache(maxsize=1)
def _edge() -> Sprite:
    """The near side of a round table."""
    fine = 2
    painting = Image.new("RGBA", (WIDTH * fine, EDGE * fine), DARK_WOOD)
    pen = ImageDraw.Draw(painting)
    for depth, colour in ((92, SHADE), (88, WOOD), (62, GOLD), (59, SHADE), (54, (*FELT, 0))):
        pen.ellipse([fine * one for one in (-140, depth - 260, WIDTH + 140, depth)], colour)
    return sprite(painting.reduce(fine))


@lru_cache(maxsize=48)
def slab(
    width: int, height: int, colour: Colour, ground: Colour = FELT, radius: int = 14, line: int = 0
) -> Sprite:
    return inked(rounded(width, height, radius, line), colour, ground)


@lru_cache(maxsize=64)
def emblem(name: str, size: int, colour: Colour, ground: Colour = FELT) -> Sprite:
    return inked(sign(name, size), colour, ground)
