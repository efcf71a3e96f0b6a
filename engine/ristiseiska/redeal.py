"""Dealing the unseen cards anew, in keeping with all that a seat knows."""

from collections.abc import Iterator
from random import Random

from engine.cards import DECK, Card, Cards, each, together
from engine.ristiseiska.round import RistiseiskaRound
from engine.ristiseiska.setup import Setup
from engine.ristiseiska.view import RistiseiskaView

__all__ = ["redeals"]


def without_hands(view: RistiseiskaView) -> RistiseiskaRound:
    """The round as far as the view shows it."""
    round = RistiseiskaRound(Setup(view.rules, view.players, view.dealer), (), (), view.table)
    round.phase, round.pantti, round.out = view.phase, view.pantti, view.out
    round.turn, round.asker = view.seat or 0, view.asker or 0
    for event in view.events:
        round.history = (round.history, *event)
        if event.kind in ("play", "pass"):
            round.had_turn |= 1 << event.seat
            round.passes = round.passes + 1 if event.kind == "pass" else 0
    return round


def with_hands(bare: RistiseiskaRound, hands: list[Cards], stock: list[Card]) -> RistiseiskaRound:
    round = bare.copy()
    round.held, round.stock = hands, tuple(stock)
    if round.phase in ("turn", "bonus"):
        round.look(hands[round.turn])
    round.bluffed = hands[round.asker] & round.fits != 0
    return round


def redeals(view: RistiseiskaView, rng: Random) -> Iterator[RistiseiskaRound]:
    bare = without_hands(view)
    while True:
        cards = each(DECK & ~view.table & ~together(view.hands or (view.hand,)))
        rng.shuffle(cards)
        hands = view.hands or [
            view.hand if seat == view.viewer else together(cards.pop() for _ in range(count))
            for seat, count in enumerate(view.counts)
        ]
        yield with_hands(bare, list(hands), cards)
