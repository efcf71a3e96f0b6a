"""How many tricks a hand is worth.

The weights are a least-squares fit to the tricks that `normal` computers took in 60,000 deals among
themselves. An estimate is out by about one trick.
"""

from math import exp

from engine.cards import SUITS, Card, Cards
from engine.matkalippu.bids import Bid
from engine.matkalippu.tricks import CLUBS, DIAMONDS, HEARTS, HEIGHT, RISING, SPADES, SUIT

TEN, JACK, QUEEN, KING, ACE = range(4, 9)
TRUMP_LENGTH = (-3.0, -2.2, -0.8, 0.63, 1.85, 2.96, 4.0, 4.9, 5.8, 6.7)
TRUMP_HONOURS = {ACE: 1.03, KING: 0.69, QUEEN: 0.38, JACK: 0.19, TEN: 0.09}
SIDE_HONOURS = {KING: 0.66, QUEEN: 0.33, JACK: 0.18}
"""With a higher card missing."""
STOCK_TRICKS = 4.3
"""What nine unseen cards take on average under their best trump."""
IN_A_ROW = 0.7
"""The share of made contracts that are paid double for a run."""


def _as_trumps(holding: tuple[Card, ...]) -> float:
    return TRUMP_LENGTH[len(holding)] + sum(TRUMP_HONOURS.get(HEIGHT[card], 0) for card in holding)


def _as_side_suit(holding: tuple[Card, ...]) -> float:
    tricks = 0.48 * max(0, len(holding) - 2)
    for above, card in enumerate(reversed(holding)):
        if HEIGHT[card] + above == ACE:
            tricks += 0.66 if above else 1.08
        else:
            tricks += SIDE_HONOURS.get(HEIGHT[card], 0) / (2 if len(holding) == 1 else 1)
    return tricks


_SIDE = {cards: _as_side_suit(holding) for cards, holding in RISING.items()}
_GAIN_AS_TRUMPS = {cards: _as_trumps(holding) - _SIDE[cards] for cards, holding in RISING.items()}


def tricks_by_trump(hand: Cards) -> dict[str, float]:
    """What a declarer with these nine cards can expect under each trump."""
    c, d, h, s = hand & CLUBS, hand & DIAMONDS, hand & HEARTS, hand & SPADES
    base, gain = _SIDE[c] + _SIDE[d] + _SIDE[h] + _SIDE[s], _GAIN_AS_TRUMPS
    return {"C": base + gain[c], "D": base + gain[d], "H": base + gain[h], "S": base + gain[s]}


def best_trump(hand: Cards) -> str:
    return max(SUITS, key=tricks_by_trump(hand).__getitem__)


def defence(hand: Cards, trump: str | None) -> float:
    """How many tricks a defender with these nine cards takes off the declarer's count."""
    tricks = 0.0
    for letter, suit in SUIT.items():
        holding = RISING[hand & suit]
        guarded = [HEIGHT[card] for card in holding if HEIGHT[card] + len(holding) > ACE]
        if letter == trump:
            tricks += 0.48 * sum(height >= QUEEN for height in guarded)
            tricks += 0.35 * (len(holding) >= 3) + 0.9 * (len(holding) >= 4)
        else:
            tricks += 0.22 * (ACE in guarded) + 0.13 * (KING in guarded)
    return tricks


def chance(estimate: float, tricks: int) -> float:
    """How likely a hand of this estimate is to take at least so many tricks."""
    return 1 / (1 + exp(1.7 * (tricks - 0.55 - estimate)))


def expected_chips(estimate: float, bid: Bid) -> float:
    """From each other player, undoubled."""
    made = chance(estimate, bid.tricks)
    overtricks = sum(chance(estimate, tricks) for tricks in range(bid.tricks + 1, 10))
    return bid.stake * (made * (1 + IN_A_ROW) - (1 - made) + overtricks)
