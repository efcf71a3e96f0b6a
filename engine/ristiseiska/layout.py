"""What fits on the table. Each suit is a tree that grows from its seven: a card waits for one other."""

from functools import cache

from engine.cards import ACE, DECK, KING, SUITS, Card, Cards, card, each, rank, suit, together


def of_rank(*ranks: int) -> Cards:
    return together(card(one, letter) for one in ranks for letter in SUITS)


SEVENS = of_rank(7)
SEVEN_OF_CLUBS = card(7, "C")
PILE_ENDS = of_rank(ACE, KING)
LOW_PILES = of_rank(ACE, 2, 3, 4, 5, 6)
RUNS_DOWN_FROM = of_rank(2, 3, 4, 5)


class Layout:
    """The trees under one `opening`. The lists are indexed by a card's `bit_length()`."""

    __slots__ = ("behind", "frees", "needs", "path", "runs_up_from")

    def __init__(self, opening: str) -> None:
        six_only = opening == "six_only"
        needed_rank = {6: 7, 8: 6, 5: 6 if six_only else 8}
        needed_rank |= {low: low + 1 for low in range(ACE, 5)} | {
            high: high - 1 for high in range(9, KING + 1)
        }
        self.runs_up_from = of_rank(*range(8 if six_only else 9, KING))
        self.needs: list[Card] = [0] * 53
        """The card that must be down first; 0 for a seven."""
        self.frees: list[Cards] = [0] * 53
        """The cards that fit once this one is down."""
        self.path: list[Cards] = [0] * 53
        """Every card from the seven to this one."""
        self.behind: list[Cards] = [0] * 53
        """Every card that cannot be played before this one."""
        for one in each(DECK ^ SEVENS):
            needed = self.needs[one.bit_length()] = card(needed_rank[rank(one)], suit(one))
            self.frees[needed.bit_length()] |= one
        for one in each(DECK):
            step = one
            while step:
                self.path[one.bit_length()] |= step
                self.behind[step.bit_length()] |= one & ~step
                step = self.needs[step.bit_length()]

    def fits(self, table: Cards) -> Cards:
        return (SEVENS | together(self.frees[one.bit_length()] for one in each(table))) & ~table

    def missing(self, one: Card, table: Cards) -> Cards:
        """The card, and all that must be laid before it."""
        return self.path[one.bit_length()] & ~table

    def with_runs(self, hand: Cards, fits: Cards) -> Cards:
        """The cards of the hand that fit, and all that a run from one of them reaches."""
        playable = step = hand & fits
        while step := ((step & RUNS_DOWN_FROM) >> 1 | (step & self.runs_up_from) << 1) & hand:
            playable |= step
        return playable

    def nearest_wait(self, hand: Cards, table: Cards) -> tuple[Card, Card]:
        """The card of a stuck hand that is nearest to fitting, and the card that it needs."""
        nearest = min(each(hand), key=lambda one: self.missing(one, table).bit_count())
        return nearest, self.needs[nearest.bit_length()]


layout_of = cache(Layout)


def last_of(run: Cards) -> Card:
    """The card of a play that ends up on top."""
    return run & -run if run & LOW_PILES else 1 << run.bit_length() - 1
