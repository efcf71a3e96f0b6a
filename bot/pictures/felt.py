"""The table top, and the counters and numbers that lie on it."""

from functools import lru_cache

from PIL import Image

from bot.pictures.deck import Cut, back, shadow
from bot.pictures.palette import (
    FELT_SHADES,
    GOLD,
    PAPER,
    SHADE,
    WOOD,
    Colour,
    Point,
    Sprite,
    indexed,
    sprite,
)
from bot.pictures.shapes import figures, paint, painted, rounded, sign

RAIL = 10


def felt(size: tuple[int, int], rail: bool = True) -> Image.Image:
    """A bare table to draw on."""
    return _felt(size, rail).copy()


@lru_cache(maxsize=8)
def _felt(size: tuple[int, int], rail: bool) -> Image.Image:
    lamp = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR)
    table = indexed(lamp.point([round((FELT_SHADES - 1) * (far / 255) ** 1.5) for far in range(256)]))
    if rail:
        width, height = size
        frame = Image.new("RGBA", size, WOOD)
        paint(frame, rounded(width - 2 * RAIL + 4, height - 2 * RAIL + 4, 20), GOLD)
        paint(frame, rounded(width - 2 * RAIL + 2, height - 2 * RAIL + 2, 19), SHADE)
        frame.paste(0, (RAIL + 2, RAIL + 2), rounded(width - 2 * RAIL - 4, height - 2 * RAIL - 4, 16))
        sprite(frame).lay(table, (0, 0))
    return table


@lru_cache(maxsize=96)
def counter(number: int, size: int, gold: bool = False) -> Sprite:
    """A round token with a number on it."""
    disc = painted(rounded(size, size, size // 2), SHADE if gold else PAPER)
    paint(disc, rounded(size - 4, size - 4, size // 2 - 2), GOLD if gold else SHADE)
    return sprite(paint(disc, figures(str(number), size // 2, size * 2 // 3), SHADE if gold else PAPER))


@lru_cache(maxsize=128)
def lettering(text: str, height: int, colour: Colour = PAPER) -> Sprite:
    return sprite(painted(figures(text, height), colour))


@lru_cache(maxsize=16)
def mark(name: str, size: int, colour: Colour = GOLD) -> Sprite:
    return sprite(painted(sign(name, size), colour))


def lay_stack(table: Image.Image, cut: Cut, corner: Point, layers: int = 3) -> None:
    """Face-down cards, the top one at this corner."""
    x, y = corner
    shadow(cut).centre(table, cut.middle((x + 2 * layers - 2, y + 2 * layers - 2)))
    for depth in reversed(range(layers)):
        back(cut).lay(table, (x + 2 * depth, y + 2 * depth))
