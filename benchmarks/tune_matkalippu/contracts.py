"""Contracts to play out, which no bidding has picked."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import NamedTuple

from engine.cards import SUITS, Cards
from engine.matkalippu.computer.cardplay import choose_card
from engine.matkalippu.computer.weights import WEIGHTS
from engine.matkalippu.game import MATKALIPPU as GAME
from engine.matkalippu.moves import PLAY
from engine.matkalippu.round import MatkalippuRound
from engine.matkalippu.tricks import SUIT


class Contract(NamedTuple):
    round: MatkalippuRound
    declarer: int
    trump: str

    @property
    def hand(self) -> Cards:
        return self.round.hands[self.declarer]

    def played(self, weights: Mapping[str, float] | None = None, seat: int | None = None) -> MatkalippuRound:
        """By `normal`, which at that one seat goes by these weights."""
        round = self.round
        while round.seat is not None:
            own = weights if round.seat == seat else WEIGHTS["cardplay"]
            round = round.apply(round.legal[0] if len(round.legal) == 1 else PLAY[choose_card(round, own)])
        return round


def contracts(trump_for: Callable[[Cards], str | None], rng: Random) -> Iterator[Contract]:
    """Undoubled `6 own` from any seat, on each hand for which a trump is named."""
    while True:
        deal, declarer = GAME.deal(3, 2, rng), rng.randrange(3)
        if trump := trump_for(deal.hands[declarer]):
            round = GAME.start(GAME.rules(), deal)
            calls = ("bid 6 own" if seat == declarer else "pass" for seat in range(3))
            for call in (*calls, f"trump {trump}", "pass", "pass"):
                round = round.apply(call)
            yield Contract(round, declarer, trump)


def longest(hand: Cards) -> str:
    return max(SUITS, key=lambda letter: (hand & SUIT[letter]).bit_count())
