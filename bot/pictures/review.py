"""A step of a review: how the reader's chances ran, every hand face up, and the table."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.deck import ENGLISH_COURTS, Cut, small_face
from bot.pictures.felt import MARGIN, WIDTH, bare_table, emblem, slab
from bot.pictures.lettering import NAME_SIZE, Pen
from bot.pictures.palette import CHALK, FAINT, GOLD, PAPER, PLATE, RED, SHADE, Colour, Point, inked
from bot.pictures.png import encode
from engine.cards import Card, Cards, suit

INNER = WIDTH - 2 * MARGIN
GAP = 6
CHART = 132
CHART_LEFT, CHART_RIGHT, CHART_TOP, CHART_BOTTOM = 100, 684, 50, 128
TABLE, CAPTION = 76, 32
LAID = Cut(48, 66, 0)
FEW_HANDS = 4
"""More hands than this lie two abreast."""
NARROWEST = 27
SIGN = 30
"""The size of the tick and the cross."""


class OpenHand(NamedTuple):
    name: str
    cards: tuple[Card, ...]
    to_act: bool = False


class Box(NamedTuple):
    """How a hand is laid out: the widths of the whole and of its name, and its largest card."""

    width: int
    name: int
    card: Cut
    ground: Colour = PLATE
    above: int = 0
    """The room over each row of cards for the tick and the cross."""

    @property
    def room(self) -> int:
        """The width for the cards, without the gaps between suits."""
        return self.width - self.name - 4 * GAP

    @property
    def row_height(self) -> int:
        return self.above + self.card.height + 4

    def rows(self, hand: OpenHand) -> list[tuple[Card, ...]]:
        count = ceil(len(hand.cards) / (self.room // NARROWEST))
        length = ceil(len(hand.cards) / max(1, count))
        return [hand.cards[length * row : length * (row + 1)] for row in range(count)]

    def height(self, hand: OpenHand) -> int:
        return max(1, len(self.rows(hand))) * self.row_height + (GAP if self.above else 2)


WIDE = Box(INNER, 136, Cut(40, 56, 0))
NARROW = Box((INNER - GAP) // 2, 104, Cut(36, 50, 0))
OWN = Box(INNER, 96, Cut(58, 80, 0), SHADE, SIGN)


class Laid(NamedTuple):
    """One card on the table and who played it, or the two ends of an unbroken run."""

    name: str
    cards: tuple[Card, ...]


class Chances(NamedTuple):
    caption: str
    points: tuple[tuple[int, int, int], ...] = ()
    """For each choice and for the end, its step and the percentages with the best move and with the one played."""
    marked: tuple[int, ...] = ()
    step: int = 0
    steps: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewPicture:
    chances: Chances | None
    others: tuple[OpenHand, ...]
    """The other hands from the reader's left, and then any cards that nobody holds."""
    caption: str
    table: tuple[Laid, ...]
    own: OpenHand | None
    played: Cards
    better: Cards
    is_marked: bool
    four_colour: bool
    courts: str = ENGLISH_COURTS

    def png(self) -> bytes:
        box = WIDE if len(self.others) <= FEW_HANDS else NARROW
        abreast = (INNER + GAP) // (box.width + GAP)
        bands = [self.others[start : start + abreast] for start in range(0, len(self.others), abreast)]
        heights = [max(box.height(hand) for hand in band) + GAP for band in bands]
        top = MARGIN + (CHART + GAP) * bool(self.chances)
        table_height = TABLE + CAPTION * bool(self.caption)
        own_height = OWN.height(self.own) if self.own else 0
        picture = bare_table(top + sum(heights) + table_height + own_height + MARGIN)
        if self.chances:
            _chart(picture, self.chances)
        for band, height in zip(bands, heights, strict=True):
            for column, hand in enumerate(band):
                self._hand(picture, hand, box, (MARGIN + column * (box.width + GAP), top))
            top += height
        self._table(picture, top)
        if self.own:
            self._hand(picture, self.own, OWN, (MARGIN, top + table_height))
        return encode(picture)

    def _hand(self, picture: Image.Image, hand: OpenHand, box: Box, corner: Point) -> None:
        (left, top), height, rows = corner, box.height(hand), box.rows(hand)
        slab(box.width, height, box.ground).lay(picture, corner)
        pen, middle = Pen(NAME_SIZE, PAPER, box.ground), (left + box.name // 2, top + height // 2)
        if hand.to_act:
            pen = Pen(NAME_SIZE, SHADE, GOLD)
            slab(box.name - 10, 38, GOLD, box.ground, 10).centre(picture, middle)
        pen.write(picture, hand.name, middle, widest=box.name - 16)
        for number, row in enumerate(rows):
            step = min(box.card.width + 4, box.room // len(rows[0]))
            cut, x = Cut(step // 2 * 2 - 2, box.card.height, 0), left + box.name + step // 2
            y = top + (number + 1) * box.row_height - cut.height // 2 - 1
            places = [
                (card, (x + step * at + GAP * (len({suit(one) for one in row[: at + 1]}) - 1), y))
                for at, card in enumerate(row)
            ]
            for card, place in sorted(places, key=lambda one: bool(one[0] & (self.played | self.better))):
                self._card(picture, card, cut, place, box.ground)

    def _card(self, picture: Image.Image, card: Card, cut: Cut, middle: Point, ground: Colour) -> None:
        if card & (self.played | self.better):
            worse = self.is_marked and not card & self.better
            colour = RED if worse else GOLD
            slab(cut.width + 10, cut.height + 10, colour, ground, 9).centre(picture, middle)
            if self.is_marked:
                place = middle[0], middle[1] - cut.height // 2 - SIGN // 2 - 1
                emblem("disc", SIGN + 4, colour, ground).centre(picture, place)
                sign, ink = ("cross", PAPER) if worse else ("tick", SHADE)
                emblem(sign, SIGN - 8, ink, colour).centre(picture, place)
        small_face(card, cut, self.four_colour, self.courts).centre(picture, middle)

    def _table(self, picture: Image.Image, top: int) -> None:
        if self.caption:
            Pen(27).write(picture, self.caption, (WIDTH // 2, top + CAPTION // 2), widest=INNER)
        y, share = top + CAPTION * bool(self.caption) + (TABLE - GAP) // 2, INNER // max(1, len(self.table))
        for number, (name, cards) in enumerate(self.table):
            x, pen = MARGIN + share * number + share // 2, Pen(27, CHALK)
            if name:
                x += pen.width(name, share - 80) // 2
                pen.write(picture, name, (x - LAID.width // 2 - 8, y), "right", share - 80)
            if len(cards) > 1:
                Pen(30).write(picture, "–", (x, y))
            for at, card in enumerate(cards):
                middle = x + 36 * (2 * at + 1 - len(cards)), y
                small_face(card, LAID, self.four_colour, self.courts).centre(picture, middle)


def _chart(picture: Image.Image, chances: Chances) -> None:
    """The scale ends at the first quarter above the best chance, so that small chances still show their course."""
    slab(INNER, CHART, SHADE).lay(picture, (MARGIN, MARGIN))
    pen = Pen(25, CHALK, SHADE)
    if not chances.points:
        pen.write(picture, chances.caption, (WIDTH // 2, MARGIN + CHART // 2), widest=INNER - 32)
        return
    most = max(25, ceil(max(max(point[1:]) for point in chances.points) / 25) * 25)

    def at(step: int, percent: int) -> Point:
        x = CHART_LEFT + (CHART_RIGHT - CHART_LEFT) * step // chances.steps
        return x, CHART_BOTTOM - (CHART_BOTTOM - CHART_TOP) * percent // most

    pen.write(picture, chances.caption, (CHART_LEFT, MARGIN + 18), "left", CHART_RIGHT - CHART_LEFT)
    for level in (0, most):
        slab(CHART_RIGHT - CHART_LEFT, 2, FAINT, SHADE, 0).lay(picture, at(0, level))
        pen.write(picture, f"{level}%", (CHART_LEFT - 14, at(0, level)[1] - 2), "right")
    slab(4, CHART_BOTTOM - CHART_TOP + 16, PAPER, SHADE, 1).centre(picture, at(chances.step, most // 2))
    _line(picture, [at(step, percent) for step, *both in chances.points for percent in both])
    for step, _, played in chances.points:
        if step in chances.marked:
            emblem("disc", SIGN, RED, SHADE).centre(picture, at(step, played))
            Pen(24, PAPER, RED).write(picture, str(chances.marked.index(step) + 1), at(step, played))


def _line(picture: Image.Image, points: list[Point]) -> None:
    stencil = Image.new("L", (2 * WIDTH, 2 * (MARGIN + CHART)))
    pen, doubled = ImageDraw.Draw(stencil), [(2 * x, 2 * y) for x, y in points]
    pen.line(doubled, 255, 8)
    for point in doubled:
        pen.circle(point, 9, 255)
    inked(stencil.reduce(2), GOLD, SHADE).lay(picture, (0, 0))
