"""What the cards left in hand cost."""

from collections.abc import Sequence

from engine.cards import ACE, KING, Cards
from engine.ristiseiska.layout import of_rank
from engine.ristiseiska.rules import RistiseiskaRules
from engine.view import Seat, places_of

ACES = of_rank(ACE)
RANK_BITS = tuple(of_rank(*(rank for rank in range(ACE, KING + 1) if rank >> bit & 1)) for bit in range(4))
"""The cards whose rank has each binary digit set: four counts add up the ranks of any hand."""


def sum_of_ranks(cards: Cards) -> int:
    ones, twos, fours, eights = RANK_BITS
    low = (cards & ones).bit_count() + 2 * (cards & twos).bit_count()
    return low + 4 * (cards & fours).bit_count() + 8 * (cards & eights).bit_count()


def points(cards: Cards, scoring: str) -> int:
    if scoring == "cards":
        return cards.bit_count()
    ace = 14 if scoring == "ranks_ace_high" else 1
    return sum_of_ranks(cards & ~ACES) + ace * (cards & ACES).bit_count()


def final_scores(rules: RistiseiskaRules, hands: Sequence[Cards], pantti: Seat | None) -> tuple[int, ...]:
    if rules.ending == "last_loses":
        return tuple([1 if hand else 0 for hand in hands])
    scoring = rules.scoring
    scores = [points(hand, scoring) for hand in hands]
    if pantti is not None:
        scores[pantti] += rules.pantti_points
    return tuple(scores)


def final_places(rules: RistiseiskaRules, scores: tuple[int, ...], out: tuple[Seat, ...]) -> tuple[int, ...]:
    if rules.ending == "first_out":
        return places_of(scores, lowest_wins=True)
    # Those who never went out are the loser, and perhaps an empty-handed holder of the pantti.
    order = [*out, *sorted(set(range(len(scores))) - set(out), key=scores.__getitem__)]
    return tuple(order.index(seat) + 1 for seat in range(len(scores)))
