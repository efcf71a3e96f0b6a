"""The names of the moves, made once and looked up by the cards' bits."""

from engine.cards import DECK, WHOLE_SUIT, Card, each, name
from engine.view import Move

PLAY: dict[Card, Move] = {one: f"play {name(one)}" for one in each(DECK)}
GIVE: dict[Card, Move] = {one: f"give {name(one)}" for one in each(DECK)}
CARD_OF: dict[Move, Card] = {move: one for moves in (PLAY, GIVE) for one, move in moves.items()}


def lists_by_suit(moves: dict[Card, Move]) -> list[list[tuple[Move, ...]]]:
    """For each suit, the moves for every set of its cards, at the index that the set's 13 bits make."""
    by_suit = []
    for suit in WHOLE_SUIT.values():
        lists: list[tuple[Move, ...]] = [()]
        for one in each(suit):
            lists += [(*lower, moves[one]) for lower in lists]
        by_suit.append(lists)
    return by_suit


PLAYS, GIFTS = lists_by_suit(PLAY), lists_by_suit(GIVE)
