"""Dealing the cards, and checking that a written deal is possible."""

from random import Random

from engine.cards import each, name, together
from engine.matkalippu.auction import active_seats
from engine.matkalippu.tricks import CARDS, DECK, HAND_SIZE
from engine.rulebook import Deal, ImpossibleDeal
from engine.view import Seat

PLAYERS = range(3, 6)


def shuffled(players: int, dealer: Seat, rng: Random) -> Deal:
    pack = rng.sample(CARDS, len(CARDS))
    hands = [0] * players
    for index, seat in enumerate(active_seats(players, dealer)):
        hands[seat] = together(pack[index * HAND_SIZE : (index + 1) * HAND_SIZE])
    return Deal(dealer, tuple(hands), tuple(pack[-HAND_SIZE:]))


def check(deal: Deal) -> None:
    """Raises `ImpossibleDeal`."""
    players = len(deal.hands)
    if players not in PLAYERS:
        raise ImpossibleDeal(f"the game takes {PLAYERS[0]} to {PLAYERS[-1]} players, not {players}")
    if deal.dealer not in range(players):
        raise ImpossibleDeal(f"the dealer must be a seat from 0 to {players - 1}, not {deal.dealer}")
    active = active_seats(players, deal.dealer)
    for seat, hand in enumerate(deal.hands):
        due = HAND_SIZE if seat in active else 0
        if hand.bit_count() != due:
            raise ImpossibleDeal(
                f"seat {seat} must hold {due} cards when seat {deal.dealer} deals, not {hand.bit_count()}"
            )
    if len(deal.stock) != HAND_SIZE:
        raise ImpossibleDeal(f"the stock must have {HAND_SIZE} cards, not {len(deal.stock)}")
    dealt = 0
    for cards in (*deal.hands, *deal.stock):
        if cards & ~DECK:
            raise ImpossibleDeal(f"{name(each(cards & ~DECK)[0])} is not in the pack, which runs from 6 to A")
        if cards & dealt:
            raise ImpossibleDeal(f"{name(each(cards & dealt)[0])} is dealt twice")
        dealt |= cards
