"""One round of Ristiseiska: whose move it is, which moves are legal, and what each does."""

from functools import lru_cache
from typing import Self

from engine.cards import Card, Cards, each, together
from engine.game import IllegalMove, Move, Seat
from engine.ristiseiska.layout import CARD_OF, GIVE, PILE_ENDS, PLAY, SEVEN_OF_CLUBS, SEVENS
from engine.ristiseiska.scoring import final_places, final_scores
from engine.ristiseiska.seen import History, view_of
from engine.ristiseiska.setup import Setup
from engine.ristiseiska.view import Phase, RistiseiskaView

__all__ = ["RistiseiskaRound"]


@lru_cache(maxsize=1 << 14)
def plays(cards: Cards) -> tuple[Move, ...]:
    return tuple([PLAY[one] for one in each(cards)])


class RistiseiskaRound:
    """A value: `apply` gives a new round.

    The methods under "Moves" hold the rules. They check nothing and change the round in place, so
    they are only ever called on a fresh `copy()`: once by `apply`, or to the end by a play-out.
    """

    __slots__ = (
        *("asker", "bluffed", "fits", "had_turn", "held", "history", "out", "pantti", "passes"),
        *("phase", "playable", "setup", "stock", "table", "turn"),
    )
    void = False

    def __init__(self, setup: Setup, hands: tuple[Cards, ...], stock: tuple[Card, ...], table: Cards) -> None:
        self.setup = setup
        self.held = list(hands)
        self.stock = stock
        self.table = table
        self.fits = setup.layout.fits(table) if table else SEVEN_OF_CLUBS
        self.phase: Phase = "turn"
        self.turn: Seat = 0
        """The seat to act, or the last that did."""
        self.playable: Cards = 0
        """The cards that it could name in a `play`."""
        self.asker: Seat = 0
        self.bluffed = False
        """Whether the asker had a play."""
        self.pantti: Seat | None = None
        self.passes = 0
        """How many have been made since a card was last played."""
        self.had_turn = 0
        """One bit to a seat."""
        self.out: tuple[Seat, ...] = ()
        self.history: History = None

    def copy(self) -> Self:
        new = object.__new__(type(self))
        new.setup = self.setup
        new.held = self.held.copy()
        new.stock = self.stock
        new.table = self.table
        new.fits = self.fits
        new.phase = self.phase
        new.turn = self.turn
        new.playable = self.playable
        new.asker = self.asker
        new.bluffed = self.bluffed
        new.pantti = self.pantti
        new.passes = self.passes
        new.had_turn = self.had_turn
        new.out = self.out
        new.history = self.history
        return new

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, RistiseiskaRound):
            return NotImplemented
        return self.stock == other.stock and self.open_view() == other.open_view()

    def __hash__(self) -> int:
        return hash((self.hands, self.table))

    @property
    def seat(self) -> Seat | None:
        return None if self.phase == "over" else self.turn

    @property
    def hands(self) -> tuple[Cards, ...]:
        return tuple(self.held)

    @property
    def face_up(self) -> Cards:
        return self.table

    @property
    def face_down(self) -> Cards:
        return together(self.stock)

    @property
    def scores(self) -> tuple[int, ...] | None:
        return final_scores(self.setup.rules, self.held, self.pantti) if self.phase == "over" else None

    @property
    def places(self) -> tuple[int, ...] | None:
        scores = self.scores
        return scores and final_places(self.setup.rules, scores, self.out)

    def view(self, viewer: Seat | None) -> RistiseiskaView:
        return view_of(self, viewer, all_open=False)

    def open_view(self) -> RistiseiskaView:
        return view_of(self, None, all_open=True)

    @property
    def legal(self) -> tuple[Move, ...]:
        phase = self.phase
        if phase == "turn":
            if not self.playable:
                return ("pass",)
            if self.setup.honour and self.pass_can_be_challenged():
                return (*plays(self.playable), "pass")
            return plays(self.playable)
        if phase == "bonus":
            return (*plays(self.playable), "stop")
        if phase == "over":
            return ()
        gifts = tuple([GIVE[one] for one in each(self.held[self.turn])])
        return (*gifts, "challenge") if phase == "give" and self.setup.honour else gifts

    def giver(self) -> Seat | None:
        """Who would answer a pass by the seat to act."""
        setup = self.setup
        if self.passes >= setup.stall or not self.had_turn >> self.turn & 1:
            return None
        reach = setup.giver_reach
        for seat in setup.before[self.turn]:
            if not reach:
                break
            if hand := self.held[seat]:
                if hand & hand - 1:
                    return seat
                reach -= 1
        return None

    def pass_can_be_challenged(self) -> bool:
        if self.phase != "turn" or not self.setup.honour or self.giver() is None:
            return False
        return not (self.setup.first_out and self.pantti is not None and not self.held[self.pantti])

    def apply(self, move: Move) -> Self:
        if move not in self.legal:
            raise IllegalMove(f"{move!r} is not legal; " + self._instead())
        new = self.copy()
        if card := CARD_OF.get(move):
            if self.playable:
                new.play(card)
            else:
                new.give(card)
        elif move == "pass":
            new.pass_()
        elif move == "stop":
            new.stop()
        else:
            new.challenge()
        return new

    def _instead(self) -> str:
        return f"seat {self.turn} can {', '.join(self.legal)}" if self.legal else "the round is over"

    # Moves

    def play(self, card: Card) -> None:
        setup, seat, index = self.setup, self.turn, card.bit_length()
        laid = setup.path[index] & ~self.table
        self.fits = (self.fits if self.table else SEVENS) & ~laid | setup.frees[index]
        self.table |= laid
        self.passes = 0
        self.had_turn |= 1 << seat
        self.history = (self.history, "play", seat, laid, None)
        hand = self.held[seat] = self.held[seat] ^ laid
        if not hand:
            if seat != self.pantti:
                self._go_out(seat)
            if not setup.first_out and self.held.count(0) == len(self.held) - 1:
                self.phase = "over"
            if self.phase != "over":
                self.next_turn(seat)
        elif card & PILE_ENDS:
            self.phase = "bonus"
            self.look(hand)
        else:
            self.next_turn(seat)

    def stop(self) -> None:
        self.history = (self.history, "stop", self.turn, 0, None)
        self.next_turn(self.turn)

    def pass_(self) -> None:
        seat, giver = self.turn, self.giver()
        self.bluffed = self.playable != 0
        self.passes += 1
        self.had_turn |= 1 << seat
        self.history = (self.history, "pass", seat, 0, None)
        if self.stock:
            self.held[seat] |= self.stock[0]
            self.history = (self.history, "draw", seat, self.stock[0], None)
            self.stock = self.stock[1:]
        if self.setup.pantti and self.pantti != seat:
            holder, self.pantti = self.pantti, seat
            self.history = (self.history, "pantti", seat, 0, holder)
            if holder is not None and not self.held[holder]:
                self._go_out(holder)
                if self.phase == "over":
                    return
        if giver is None:
            self.next_turn(seat)
        else:
            self.phase, self.turn, self.asker, self.playable = "give", giver, seat, 0

    def give(self, card: Card) -> None:
        giver, asker, held = self.turn, self.asker, self.held
        held[giver] ^= card
        held[asker] |= card
        self.history = (self.history, "give", giver, card, asker)
        if self.phase == "penalty":
            for seat in self.setup.before[giver]:
                if seat == asker:
                    break
                if held[seat].bit_count() >= 2:
                    self.turn = seat
                    return
        self.next_turn(asker)

    def challenge(self) -> None:
        self.history = (self.history, "caught" if self.bluffed else "cleared", self.turn, 0, self.asker)
        if self.bluffed:
            # The challenger is the nearest player with two cards, and so gives first.
            self.phase = "penalty"
        else:
            self.next_turn(self.asker)

    def next_turn(self, after: Seat) -> None:
        left, held = self.setup.left, self.held
        seat = left[after]
        while not held[seat]:
            seat = left[seat]
        self.phase = "turn"
        self.turn = seat
        self.look(held[seat])

    def look(self, hand: Cards) -> None:
        """Find what the seat to act can play."""
        playable = hand & self.fits
        self.playable = self.setup.layout.with_runs(playable, hand) if self.setup.runs else playable

    def _go_out(self, seat: Seat) -> None:
        self.out += (seat,)
        self.history = (self.history, "out", seat, 0, None)
        if self.setup.first_out:
            self.phase = "over"
