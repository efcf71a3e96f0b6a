"""A match: rounds of any game, one after another, until its length is reached."""

from dataclasses import dataclass, replace
from typing import Self

from engine.game import AnyGame, Length, Seat, places_of

__all__ = ["Match"]

VOID_ROUNDS_THAT_COUNT = 10
"""The tenth void round in a row counts, so that every match ends."""


@dataclass(frozen=True, slots=True)
class Match:
    game: AnyGame
    players: int
    length: Length
    dealer: Seat = 0
    """Who deals the round in progress, or the next one."""
    sheet: tuple[tuple[int, ...], ...] = ()
    """The scores of each round that has counted."""
    void_in_a_row: int = 0

    @property
    def rounds(self) -> int | None:
        """How many rounds the match has; None when it is played to a target."""
        if self.length.target is not None:
            return None
        return self.length.rounds or self.game.usual_rounds(self.players)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(scores[seat] for scores in self.sheet) for seat in range(self.players))

    @property
    def places(self) -> tuple[int, ...]:
        return places_of(self.totals, self.game.lowest_wins)

    @property
    def over(self) -> bool:
        if self.length.target is not None:
            return max(self.totals) >= self.length.target
        return len(self.sheet) == self.rounds

    def after(self, scores: tuple[int, ...], void: bool = False) -> Self:
        """The match once a round has ended with these scores."""
        if void and self.void_in_a_row + 1 < VOID_ROUNDS_THAT_COUNT:
            return replace(self, void_in_a_row=self.void_in_a_row + 1)
        dealer = (self.dealer + 1) % self.players
        return replace(self, dealer=dealer, sheet=(*self.sheet, scores), void_in_a_row=0)
