"""Small things that lie on the felt."""

from functools import lru_cache

from PIL import Image

from bot.pictures.deck import Cut, back, shadow
from bot.pictures.palette import (
    GOLD,
    PAPER,
    SHADE,
    Colour,
    Point,
    Sprite,
    sprite,
)
from bot.pictures.shapes import figures, paint, painted, rounded, sign


@lru_cache(maxsize=96)
def counter(number: int, size: int, gold: bool = False) -> Sprite:
    """A round token with a number on it."""
    disc = painted(rounded(size, size, size // 2), SHADE if gold else PAPER)
    paint(disc, rounded(size - 4, size - 4, size // 2 - 2), GOLD if gold else SHADE)
    return sprite(paint(disc, figures(str(number), size // 2, size * 2 // 3), SHADE if gold else PAPER))


@lru_cache(maxsize=16)
def mark(name: str, size: int, colour: Colour = GOLD) -> Sprite:
    return sprite(painted(sign(name, size), colour))


def lay_stack(table: Image.Image, cut: Cut, corner: Point, layers: int = 3) -> None:
    """Face-down cards, the top one at this corner."""
    x, y = corner
    shadow(cut).centre(table, cut.middle((x + 2 * layers - 2, y + 2 * layers - 2)))
    for depth in reversed(range(layers)):
        back(cut).lay(table, (x + 2 * depth, y + 2 * depth))
