"""The Ristiseiska table: a row to a suit, each seven between its two piles."""

from dataclasses import dataclass

from PIL import Image

from bot.pictures.deck import Cut, face, halo, place, recoloured, shadow
from bot.pictures.felt import felt
from bot.pictures.png import encode
from bot.pictures.released.counters import counter, lay_stack
from engine.cards import SUITS, Card, Cards, card
from engine.ristiseiska.view import RistiseiskaView

SIZE = (720, 528)
TOP_CARD = Cut(92, 112, 44)
COVERED = Cut(92, 112, 26)
PEEK = 29
STOCK = Cut(64, 92, 0)
GAP = 12
FIRST_ROW = 22
DOWN, SEVEN, UP = range(6, 0, -1), range(7, 8), range(8, 14)


@dataclass(frozen=True, slots=True)
class RistiseiskaPicture:
    table: Cards
    last_card: Card
    stock: int
    four_colour: bool

    def png(self) -> bytes:
        picture = felt(SIZE)
        left = (SIZE[0] - TOP_CARD.width) // 2
        for row, suit in enumerate(SUITS):
            top = FIRST_ROW + row * (TOP_CARD.height + GAP)
            for outward, ranks in ((-1, DOWN), (0, SEVEN), (1, UP)):
                self._pile(picture, suit, ranks, left + outward * (TOP_CARD.width + GAP), top, outward)
        if self.stock:
            corner = 18, (SIZE[1] - STOCK.height) // 2
            lay_stack(picture, STOCK, corner, min(self.stock, 3))
            counter(self.stock, 52).centre(picture, STOCK.middle(corner))
        return encode(picture)

    def _pile(self, picture: Image.Image, suit: str, ranks: range, left: int, top: int, outward: int) -> None:
        laid = _laid(self.table, suit, ranks)
        if not laid:
            place(TOP_CARD, str(ranks[0]), suit).lay(picture, (left, top))
            return
        corners = [(left + outward * PEEK * depth, top) for depth in range(len(laid))]
        if _finished(laid):
            corners = corners[:1]
            lay_stack(picture, TOP_CARD, corners[0])
        else:
            for corner in corners:
                shadow(TOP_CARD).centre(picture, TOP_CARD.middle(corner))
            for covered, corner in zip(laid[:-1], corners, strict=False):
                face(covered, COVERED, self.four_colour, "right" if outward < 0 else "left").lay(
                    picture, corner
                )
            face(laid[-1], TOP_CARD, self.four_colour).lay(picture, corners[-1])
        if laid[-1] == self.last_card:
            halo(TOP_CARD).centre(picture, TOP_CARD.middle(corners[-1]))


def _laid(table: Cards, suit: str, ranks: range) -> list[Card]:
    return [one for rank in ranks if (one := card(rank, suit)) & table]


def _finished(pile: list[Card]) -> bool:
    return len(pile) == len(UP)


def table_picture(view: RistiseiskaView, four_colour: bool = False) -> RistiseiskaPicture:
    """The same for every viewer. It changes only when a card is laid or drawn."""
    # A suit's seven stays face up, so the whole table tells which suits show.
    return RistiseiskaPicture(view.table, view.last_card, view.stock, four_colour and recoloured(view.table))
