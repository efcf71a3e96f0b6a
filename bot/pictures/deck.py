"""The cards themselves: faces, backs, and what lies under and around them."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from PIL import Image, ImageDraw, ImageFilter

from bot.pictures.palette import (
    BLACK,
    BLUE,
    CHALK,
    DULL,
    FELT_DARK,
    GOLD,
    GREEN,
    NAVY,
    PAPER,
    RED,
    SHADE,
    Colour,
    Point,
    Sprite,
    mask_of,
    sprite,
)
from bot.pictures.shapes import FINE, figures, paint, painted, rounded, sign
from engine.cards import JACK, RANK_NAMES, WHOLE_SUIT, Card, Cards, rank, suit

Printed: TypeAlias = Literal["all", "left", "top"]

_TWO_COLOURS = {"C": BLACK, "D": RED, "H": RED, "S": BLACK}
_FOUR_COLOURS = {**_TWO_COLOURS, "C": GREEN, "D": BLUE}
ENGLISH_COURTS = "JQK"
SQUAT = 96
"""A card no higher than this has room for one sign of its suit, not two."""
_EDGE: Colour = (100, 100, 103)


class Cut(NamedTuple):
    """A size of card."""

    width: int
    height: int
    strip: int
    """The width of the strip that holds the rank and suit, which is all that a covered card needs to show."""

    @property
    def radius(self) -> int:
        return self.width // 10

    def middle(self, corner: Point) -> Point:
        return corner[0] + self.width // 2, corner[1] + self.height // 2


def rank_name(card: Card, courts: str) -> str:
    """`courts` has the reader's letters for the jack, the queen and the king."""
    return courts[rank(card) - JACK] if rank(card) >= JACK else RANK_NAMES[rank(card) - 1]


def ink(suit: str, four_colour: bool) -> Colour:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def recoloured(cards: Cards) -> bool:
    """Whether any of the cards looks different in a four-colour deck."""
    return bool(cards & (WHOLE_SUIT["C"] | WHOLE_SUIT["D"]))


@lru_cache(maxsize=16)
def _blank(cut: Cut, paper: Colour = PAPER) -> Image.Image:
    card = painted(rounded(cut.width, cut.height, cut.radius), _EDGE)
    return paint(card, rounded(cut.width - 2, cut.height - 2, cut.radius - 1), paper)


@lru_cache(maxsize=16)
def _outline(cut: Cut) -> Image.Image:
    """All faces of one cut share this mask, since a mask takes as much memory as the face itself."""
    return mask_of(_blank(cut))


def face(
    card: Card, cut: Cut, four_colour: bool, courts: str, showing: Printed = "all", dull: bool = False
) -> Sprite:
    """A card face up. A card in a fan is printed only where it shows: along its left side or its top."""
    return _face(
        card, rank_name(card, courts), cut, ink(suit(card), four_colour), showing, DULL if dull else PAPER
    )


@lru_cache(maxsize=640)
def _face(card: Card, name: str, cut: Cut, colour: Colour, showing: Printed, paper: Colour) -> Sprite:
    painting = _blank(cut, paper).copy()
    column = cut.strip // 2 + 1
    high = min(cut.strip * 9 // 10, cut.height * 36 // 100)
    top = cut.radius * 3 // 4
    index = figures(name, high, cut.strip - 6)
    paint(painting, index, colour, (column, top + high // 2))
    small = min(cut.strip - 7, high * (60 if showing == "all" else 80) // 100)
    if showing == "left" or (showing == "all" and cut.height > SQUAT):
        paint(painting, sign(suit(card), small), colour, (column, top + high * 5 // 4 + small // 2))
    if showing == "all":
        large = cut.width // 2 if cut.height > SQUAT else cut.width * 58 // 100
        x, y = cut.width - top - large // 2, cut.height - top - 2 - large // 2
        paint(painting, sign(suit(card), large), colour, (x, y))
        if rank(card) >= JACK:
            crown = cut.width // 3
            paint(painting, sign("crown", crown), GOLD, (cut.width - top - crown // 2, top + crown // 2))
    if showing == "top":
        large = min(cut.width * 56 // 100, cut.height * 38 // 100)
        paint(painting, sign(suit(card), large), colour, (cut.width - top - large // 2, cut.height // 2))
    return sprite(painting, _EDGE, _outline(cut))


def small_face(card: Card, cut: Cut, four_colour: bool, courts: str, dull: bool = False) -> Sprite:
    """A card too small for a corner index: its rank above its suit, as large as they go."""
    return _small_face(card, rank_name(card, courts), cut, ink(suit(card), four_colour), dull)


@lru_cache(maxsize=256)
def _small_face(card: Card, name: str, cut: Cut, colour: Colour, dull: bool) -> Sprite:
    painting = _blank(cut, DULL if dull else PAPER).copy()
    high, x = cut.height * 36 // 100, cut.width // 2
    index = figures(name, high, cut.width - 6)
    paint(painting, index, colour, (x, cut.height * 28 // 100))
    paint(painting, sign(suit(card), min(high + 2, cut.width - 6)), colour, (x, cut.height * 73 // 100))
    return sprite(painting, _EDGE, _outline(cut))


@lru_cache(maxsize=8)
def back(cut: Cut) -> Sprite:
    border = max(2, cut.width // 18)
    width, height = cut.width - 2 * border, cut.height - 2 * border
    lattice = Image.new("L", (width * FINE, height * FINE))
    pen, reach = ImageDraw.Draw(lattice), lattice.height
    for x in range(-reach, lattice.width + reach, 12 * FINE):
        for slant in (reach, -reach):
            pen.line((x, 0, x + slant, reach), 110, FINE + 1)
    painting = paint(_blank(cut).copy(), rounded(width, height, cut.radius // 2), NAVY)
    paint(painting, lattice.reduce(FINE), PAPER)
    medallion = cut.width // 4 * 2
    paint(painting, rounded(medallion + 6, medallion + 6, medallion // 2 + 3), NAVY)
    paint(painting, rounded(medallion, medallion, medallion // 2, 1), GOLD)
    return sprite(paint(painting, sign("rosette", medallion // 8 * 6), GOLD), _EDGE)


@lru_cache(maxsize=16)
def shadow(cut: Cut) -> Sprite:
    """A shadow to centre under a card. It is opaque, so it must be laid before any card that it touches."""
    stencil = Image.new("L", (cut.width + 16, cut.height + 16))
    stencil.paste(rounded(cut.width, cut.height, cut.radius), (9, 11))
    return sprite(painted(stencil.filter(ImageFilter.BoxBlur(1)), SHADE), FELT_DARK)


@lru_cache(maxsize=16)
def halo(cut: Cut) -> Sprite:
    """A thick frame, to be centred on a card that is singled out."""
    frame = painted(rounded(cut.width + 12, cut.height + 12, cut.radius + 6, 7), SHADE)
    return sprite(paint(frame, rounded(cut.width + 10, cut.height + 10, cut.radius + 5, 5), GOLD), SHADE)


@lru_cache(maxsize=48)
def place(cut: Cut, rank: str = "", suit: str = "", chalk: Colour = CHALK) -> Sprite:
    """An empty place, chalked with the card that belongs there if one does."""
    painting = painted(rounded(cut.width, cut.height, cut.radius, 2), chalk)
    if rank:
        size = cut.height * 28 // 100
        paint(painting, figures(rank, size), chalk, (cut.width // 2, cut.height * 31 // 100))
        paint(painting, sign(suit, size + 4), chalk, (cut.width // 2, cut.height * 69 // 100))
    return sprite(painting)


@lru_cache(maxsize=8)
def rim(cut: Cut) -> Sprite:
    """A gilt edge, to be laid on a card."""
    return sprite(
        painted(rounded(cut.width - 2, cut.height - 2, cut.radius - 1, max(3, cut.strip // 10)), GOLD), PAPER
    )
