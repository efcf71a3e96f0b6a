"""The one palette that all pictures share, and sprites in it.

A sprite is painted once in full colour and reduced to the palette. A picture is then only a few pastes
of one byte a pixel, which is also the quickest kind of PNG to encode.
"""

from functools import cache
from typing import TypeAlias

from PIL import Image

Colour: TypeAlias = tuple[int, int, int]
Point: TypeAlias = tuple[int, int]

FELT_LIGHT: Colour = (32, 120, 80)
FELT: Colour = (24, 104, 68)
FELT_DARK: Colour = (12, 72, 48)
SHADE: Colour = (8, 44, 32)
PLATE: Colour = (12, 60, 44)
FAINT: Colour = (64, 140, 104)
CHALK: Colour = (164, 216, 188)
WOOD: Colour = (112, 68, 36)
DARK_WOOD: Colour = (64, 36, 20)
DULL: Colour = (220, 224, 216)
PAPER: Colour = (252, 252, 244)
GOLD: Colour = (252, 204, 72)
NAVY: Colour = (32, 56, 116)
BLACK: Colour = (24, 24, 32)
RED: Colour = (204, 28, 40)
BLUE: Colour = (16, 92, 212)
GREEN: Colour = (8, 128, 56)

FELT_SHADES = 14
"""The palette starts with this many shades of felt, from the lightest to the darkest."""


def _ramp(start: Colour, end: Colour, steps: int = 7) -> list[int]:
    return [
        round(a + (b - a) * step / (steps - 1))
        for step in range(steps)
        for a, b in zip(start, end, strict=True)
    ]


# Smooth edges need the blends between every two colours that touch.
_TOUCHING = [
    *((PAPER, ink) for ink in (BLACK, RED, BLUE, GREEN, NAVY, GOLD, FELT)),
    *((SHADE, ink) for ink in (FELT, PAPER, GOLD, WOOD, CHALK)),
    *((GOLD, ink) for ink in (FELT, WOOD, NAVY)),
    *((DULL, ink) for ink in (BLACK, RED, BLUE, GREEN)),
    *((PLATE, ink) for ink in (PAPER, GOLD, CHALK, RED)),
    (FELT, CHALK),
    (FELT, FAINT),
    (WOOD, DARK_WOOD),
    (GOLD, RED),
]
_PALETTE = bytes(
    _ramp(FELT_LIGHT, FELT_DARK, FELT_SHADES) + [value for pair in _TOUCHING for value in _ramp(*pair)]
)


class Sprite:
    """A small image in the palette, with the mask of its shape. Sprites are cached, so nothing may draw on one."""

    def __init__(self, pixels: Image.Image, mask: Image.Image) -> None:
        self.width, self.height = pixels.size
        self._pixels, self._mask = pixels, mask

    def lay(self, picture: Image.Image, corner: Point) -> None:
        picture.paste(self._pixels, corner, self._mask)

    def centre(self, picture: Image.Image, middle: Point) -> None:
        self.lay(picture, (middle[0] - self.width // 2, middle[1] - self.height // 2))


def indexed(indices: Image.Image) -> Image.Image:
    """A greyscale image, read as places in the palette."""
    picture = indices.copy()
    picture.putpalette(_PALETTE)
    return picture


def mask_of(painting: Image.Image) -> Image.Image:
    return painting.getchannel("A").point([0] * 64 + [255] * 192, "1")


def sprite(painting: Image.Image, ground: Colour = FELT, mask: Image.Image | None = None) -> Sprite:
    """An RGBA painting in the palette. Its soft edges are blended with the ground that it will lie on."""
    flat = Image.new("RGB", painting.size, ground)
    flat.paste(painting, mask=painting)
    pixels = flat.quantize(palette=indexed(Image.new("L", (1, 1))), dither=Image.Dither.NONE)
    return Sprite(pixels, mask or mask_of(painting))


@cache
def _blends(ink: Colour, ground: Colour) -> bytes:
    """For each strength of the ink on this ground, the nearest place in the palette."""
    blends = Image.frombytes("RGB", (256, 1), bytes(_ramp(ground, ink, 256)))
    return blends.quantize(palette=indexed(Image.new("L", (1, 1))), dither=Image.Dither.NONE).tobytes()


def inked(stencil: Image.Image, ink: Colour, ground: Colour = FELT) -> Sprite:
    """A sprite of one colour. It is much quicker to make than a painted one, which matters for names."""
    pixels = Image.frombytes("P", stencil.size, stencil.tobytes().translate(_blends(ink, ground)))
    return Sprite(pixels, stencil.point([0] * 32 + [255] * 224, "1"))
