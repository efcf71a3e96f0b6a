"""Everything before the first card: the bids, the trump and the doubling."""

from typing import Literal, NamedTuple

from engine.cards import SUITS
from engine.game import Move, Seat
from engine.matkalippu.bids import BIDS, Bid

__all__ = ["Auction", "Phase"]

Phase = Literal["auction", "trump", "double", "redouble", "play", "over"]

SIX_OWN = Bid(6, "own")
TRUMPS: tuple[Move, ...] = tuple(f"trump {letter}" for letter in SUITS)
SWITCHES: tuple[Move, ...] = ("bid 6 clubs", "bid 6 turned", "bid 6 stock")
ANSWERS: dict[Bid | None, tuple[Move, ...]] = {
    bid: (*tuple(BIDS)[index:], "pass") for index, bid in enumerate((None, *BIDS.values()))
}
"""The moves against each highest bid, or against none."""


class Auction(NamedTuple):
    """All of it is public. `after` trusts its move: the round has checked it against `legal`."""

    active: tuple[Seat, ...]
    """Forehand first."""
    seat: Seat | None
    phase: Phase = "auction"
    calls: tuple[tuple[Seat, Move], ...] = ()
    passed: tuple[Seat, ...] = ()
    bid: Bid | None = None
    declarer: Seat | None = None
    trump: str | None = None
    """None under a `turned` bid: the auction never sees a card."""
    doubling: int = 1

    @classmethod
    def open(cls, players: int, dealer: Seat) -> "Auction":
        active = active_seats(players, dealer)
        return cls(active, seat=active[0])

    @property
    def legal(self) -> tuple[Move, ...]:
        match self.phase:
            case "auction":
                return ANSWERS[self.bid] if self.calls else ("bid 6 own", "pass")
            case "trump":
                return TRUMPS + SWITCHES if self.bid == SIX_OWN else TRUMPS
            case "double" | "redouble":
                return (self.phase, "pass")
        return ()

    @property
    def stock_taken(self) -> bool:
        """Whether the declarer has won the stock, and not only bid for it."""
        return self.phase != "auction" and self.bid is not None and self.bid.kind == "stock"

    def after(self, move: Move) -> "Auction":
        seat = self.seat
        assert seat is not None
        called = self._replace(calls=(*self.calls, (seat, move)))
        match self.phase, move:
            case "auction", "pass":
                return called._replace(passed=(*self.passed, seat))._ask_next()
            case "auction", _:
                return called._replace(bid=BIDS[move], declarer=seat)._ask_next()
            case "trump", _ if move in SWITCHES:
                return called._replace(bid=BIDS[move])._settle_trump()
            case "trump", _:
                return called._ask_defenders(trump=move[-1])
            case _, "double":
                return called._replace(phase="redouble", seat=self.declarer, doubling=2)
            case "double", _ if self._left_of(seat) != self.declarer:
                return called._replace(seat=self._left_of(seat))
        doubling = 4 if move == "redouble" else self.doubling
        return called._replace(phase="play", seat=self.active[0], doubling=doubling)

    def _left_of(self, seat: Seat | None) -> Seat:
        return self.active[self.active.index(seat) - 2]

    def _ask_next(self) -> "Auction":
        for seat in self.active:
            if seat != self.declarer and seat not in self.passed:
                return self._replace(seat=seat)
        return self._settle_trump()

    def _settle_trump(self) -> "Auction":
        if self.bid is None:
            return self._replace(phase="over", seat=None)
        if self.bid.kind in ("own", "stock"):
            return self._replace(phase="trump", seat=self.declarer)
        return self._ask_defenders(trump="C" if self.bid.kind == "clubs" else None)

    def _ask_defenders(self, trump: str | None) -> "Auction":
        return self._replace(phase="double", seat=self._left_of(self.declarer), trump=trump)


def active_seats(players: int, dealer: Seat) -> tuple[Seat, ...]:
    """The three who are dealt in, forehand first."""
    return tuple((dealer + step) % players for step in (1, 2, 3))
