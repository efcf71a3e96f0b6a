"""The names of the moves, made once and looked up by the cards' bits."""

from engine.cards import DECK, Card, Cards, each, name
from engine.game import Move

__all__ = ["CARD_OF", "GIFTS", "GIVE", "PLAY", "PLAYS_HIGH", "PLAYS_LOW"]

PLAY: dict[Card, Move] = {one: f"play {name(one)}" for one in each(DECK)}
GIVE: dict[Card, Move] = {one: f"give {name(one)}" for one in each(DECK)}
CARD_OF: dict[Move, Card] = {move: one for moves in (PLAY, GIVE) for one, move in moves.items()}


class MoveLists(dict[Cards, tuple[Move, ...]]):
    """The moves for any cards of one part of the deck. The parts are small enough to remember them all."""

    def __init__(self, moves: dict[Card, Move], lowest_bit: int) -> None:
        self.moves, self.lowest_bit = moves, lowest_bit

    def __missing__(self, cards: Cards) -> tuple[Move, ...]:
        listed = self[cards] = tuple(self.moves[one] for one in each(cards << self.lowest_bit))
        return listed


PLAYS_LOW, PLAYS_HIGH = MoveLists(PLAY, 0), MoveLists(PLAY, 26)
"""Two suits each."""
GIFTS = tuple(MoveLists(GIVE, lowest_bit) for lowest_bit in (0, 13, 26, 39))
"""One suit each."""
