"""A round in progress. It knows every card, so screens and pictures may not import this."""

from typing import Protocol, Self, TypeVar

from engine.cards import Cards
from engine.view import Move, Seat, View

__all__ = ["Round"]

V_co = TypeVar("V_co", bound=View, covariant=True)


class IllegalMove(ValueError):
    """The move is not among the legal ones."""


class Round(Protocol[V_co]):
    """One round as an immutable value. It never leaves the engine and the tables."""

    @property
    def seat(self) -> Seat | None:
        """The seat to act; None once the round is over."""

    @property
    def legal(self) -> tuple[Move, ...]:
        """The moves open to that seat; none once the round is over."""

    @property
    def hands(self) -> tuple[Cards, ...]: ...

    @property
    def face_up(self) -> Cards:
        """The cards outside the hands that everyone has seen."""

    @property
    def face_down(self) -> Cards:
        """All other cards outside the hands."""

    @property
    def scores(self) -> tuple[int, ...] | None: ...

    @property
    def places(self) -> tuple[int, ...] | None: ...

    @property
    def void(self) -> bool:
        """Whether the round ended without being played, so that the same dealer deals again."""

    def apply(self, move: Move) -> Self:
        """The round after the move. Raises `IllegalMove`."""

    def view(self, viewer: Seat | None) -> V_co: ...

    def open_view(self) -> V_co:
        """A spectator's view with all hands and gifts shown, for reviewing a finished round."""
