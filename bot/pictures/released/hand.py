"""A player's hand as a low strip of cards."""

from dataclasses import dataclass

from PIL import Image

from bot.pictures.deck import Cut, face, recoloured, rim
from bot.pictures.felt import felt
from bot.pictures.png import encode
from engine.cards import Card, Cards, together

SIZE = (720, 200)
MARGIN = 12
ONE_ROW = 15
"""The most cards whose large indices fit side by side."""
LARGE = Cut(108, 152, 42)
MEDIUM = Cut(84, 116, 36)
NARROW = Cut(70, 116, 25)


@dataclass(frozen=True, slots=True)
class HandPicture:
    cards: tuple[Card, ...]
    raised: Cards
    four_colour: bool

    def png(self) -> bytes:
        strip = felt(SIZE, rail=False)
        if len(self.cards) <= ONE_ROW:
            self._fan(strip, self.cards, LARGE, top=38, lift=26)
        else:
            half = (len(self.cards) + 1) // 2
            cut = MEDIUM if _step(half, MEDIUM) >= MEDIUM.strip else NARROW
            self._fan(strip, self.cards[:half], cut, top=24, lift=18)
            self._fan(strip, self.cards[half:], cut, top=122, lift=18)
        return encode(strip)

    def _fan(self, strip: Image.Image, cards: tuple[Card, ...], cut: Cut, top: int, lift: int) -> None:
        step = _step(len(cards), cut)
        left = (SIZE[0] - cut.width - step * (len(cards) - 1)) // 2
        for position, card in enumerate(cards):
            corner = left + step * position, top - (lift if card & self.raised else 0)
            # The second row would cut through the large pips.
            whole = cut is LARGE and (step > cut.width or position == len(cards) - 1)
            face(card, cut, self.four_colour, "all" if whole else "left").lay(strip, corner)
            if card & self.raised:
                # Inside the card's edge, so that it does not cover the neighbour's index.
                rim(cut).centre(strip, cut.middle(corner))


def _step(cards: int, cut: Cut) -> int:
    """From one card to the next: side by side if there is room, or else in a close fan."""
    room = (SIZE[0] - 2 * MARGIN - cut.width) // max(1, cards - 1)
    return cut.width + 6 if room >= cut.width + 6 else min(room, cut.strip * 3 // 2)


def hand_picture(cards: tuple[Card, ...], raised: Cards = 0, four_colour: bool = False) -> HandPicture:
    """The cards in the order given, with the raised ones standing out."""
    held = together(cards)
    return HandPicture(cards, raised & held, four_colour and recoloured(held))
