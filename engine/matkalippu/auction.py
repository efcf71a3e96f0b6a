"""Everything before the first card: the bids, the trump and the doubling."""

from dataclasses import dataclass
from typing import Literal

from engine.cards import SUITS
from engine.matkalippu.bids import BIDS, Bid
from engine.view import Move, Seat

Phase = Literal["auction", "trump", "double", "redouble", "play", "over"]

SIX_OWN = Bid(6, "own")
TRUMPS: tuple[Move, ...] = tuple(f"trump {letter}" for letter in SUITS)
SWITCHES: tuple[Move, ...] = ("bid 6 clubs", "bid 6 turned", "bid 6 stock")
ANSWERS: dict[Bid | None, tuple[Move, ...]] = {
    bid: (*tuple(BIDS)[index:], "pass") for index, bid in enumerate((None, *BIDS.values()))
}
"""The moves against each highest bid, or against none."""


@dataclass(slots=True, unsafe_hash=True)
class Auction:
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
        active, seat, phase = self.active, self.seat, self.phase
        passed, bid, declarer = self.passed, self.bid, self.declarer
        trump, doubling = self.trump, self.doubling
        assert seat is not None
        calls = self.calls + ((seat, move),)  # noqa: RUF005 (faster)
        if phase == "auction":
            if move == "pass":
                passed += (seat,)
            else:
                bid, declarer = BIDS[move], seat
            for seat in active:
                if seat != declarer and seat not in passed:
                    break
            else:
                phase, seat, trump = _once_contracted(active, bid, declarer)
        elif phase == "trump" and move in SWITCHES:
            bid = BIDS[move]
            phase, seat, trump = _once_contracted(active, bid, declarer)
        elif phase == "trump":
            phase, seat, trump = "double", _left_of(active, declarer), move[-1]
        elif move == "double":
            phase, seat, doubling = "redouble", declarer, 2
        elif phase == "double" and _left_of(active, seat) != declarer:
            seat = _left_of(active, seat)
        else:
            phase, seat, doubling = "play", active[0], 4 if move == "redouble" else doubling
        return Auction(active, seat, phase, calls, passed, bid, declarer, trump, doubling)


def _once_contracted(
    active: tuple[Seat, ...], bid: Bid | None, declarer: Seat | None
) -> tuple[Phase, Seat | None, str | None]:
    """The phase, the seat to act and the trump when the bidding has ended."""
    if bid is None:
        return "over", None, None
    if bid.kind in ("own", "stock"):
        return "trump", declarer, None
    return "double", _left_of(active, declarer), "C" if bid.kind == "clubs" else None


def _left_of(active: tuple[Seat, ...], seat: Seat | None) -> Seat:
    return active[active.index(seat) - 2]


def active_seats(players: int, dealer: Seat) -> tuple[Seat, ...]:
    """The three who are dealt in, forehand first."""
    return tuple((dealer + step) % players for step in (1, 2, 3))
