"""One round of Ristiseiska: whose move it is, which moves are legal, and what each does."""

from engine.cards import Card, Cards, together
from engine.ristiseiska.moves import CARD_OF, GIFTS, PLAYS
from engine.ristiseiska.scoring import final_places, final_scores
from engine.ristiseiska.seen import History, view_of
from engine.ristiseiska.setup import RoundSetup
from engine.ristiseiska.view import Phase, RistiseiskaView
from engine.round import IllegalMove
from engine.view import Move, Seat


class RistiseiskaRound:
    """A value: `apply` gives a new round.

    The methods under "Moves" hold the rules. They check nothing and change the round in place, so
    they are only ever called on a fresh `copy()`: once by `apply`, or to the end by a play-out.
    There is no `__init__`, because calling one would cost a tenth of a move: see `laid_out`.
    """

    __slots__ = (
        *("asker", "fits", "held", "history", "legal", "out", "pantti", "passes"),
        *("phase", "playable", "setup", "stock", "table", "turn", "turns"),
    )
    setup: RoundSetup
    held: list[Cards]
    stock: tuple[Card, ...]
    table: Cards
    fits: Cards
    phase: Phase
    turn: Seat
    """The seat to act, or the last that did."""
    playable: Cards
    """The cards that it could name in a `play`."""
    legal: tuple[Move, ...]
    asker: Seat
    pantti: Seat | None
    passes: int
    """How many have been made since a card was last played."""
    turns: int
    """How many have begun."""
    out: tuple[Seat, ...]
    history: History

    def copy(self) -> "RistiseiskaRound":
        new = RistiseiskaRound()
        new.setup = self.setup
        new.held = self.held.copy()
        new.stock = self.stock
        new.table = self.table
        new.fits = self.fits
        new.phase = self.phase
        new.turn = self.turn
        new.playable = self.playable
        new.asker = self.asker
        new.pantti = self.pantti
        new.passes = self.passes
        new.turns = self.turns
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
    def void(self) -> bool:
        return False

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
        return final_places(self.setup.rules, scores, self.out) if scores else None

    def view(self, viewer: Seat | None) -> RistiseiskaView:
        return view_of(self, viewer, all_open=False)

    def open_view(self) -> RistiseiskaView:
        return view_of(self, None, all_open=True)

    def list_moves(self) -> None:
        """Set `legal`. Play-outs go by `playable` and do without it."""
        phase = self.phase
        if phase == "turn" or phase == "bonus":
            cards, (clubs, diamonds, hearts, spades) = self.playable, PLAYS
        elif phase == "over":
            self.legal = ()
            return
        else:
            cards, (clubs, diamonds, hearts, spades) = self.held[self.turn], GIFTS
        if not cards:
            self.legal = ("pass",) if phase == "turn" else ("stop",)
            return
        low, high = cards & 0x3FFFFFF, cards >> 26
        self.legal = clubs[low & 0x1FFF] + diamonds[low >> 13] + hearts[high & 0x1FFF] + spades[high >> 13]
        if phase == "bonus":
            self.legal += ("stop",)
        elif self.setup.honour:
            if phase == "give":
                self.legal += ("challenge",)
            elif self.pass_can_be_challenged():
                self.legal += ("pass",)

    def giver(self) -> Seat | None:
        """Who would answer a pass by the seat to act."""
        setup = self.setup
        if self.passes >= setup.stall or self.turns <= setup.players:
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

    def apply(self, move: Move) -> "RistiseiskaRound":
        if move not in self.legal:
            raise IllegalMove(f"{move!r} is not legal; " + self._instead())
        new = self.copy()
        if move == "pass":
            new.pass_()
        elif move == "stop":
            new.stop()
        elif self.playable:
            new.play(CARD_OF[move])
        elif move == "challenge":
            new.challenge()
        else:
            new.give(CARD_OF[move])
        new.list_moves()
        return new

    def _instead(self) -> str:
        return f"seat {self.turn} can {', '.join(self.legal)}" if self.legal else "the round is over"

    # Moves

    def play(self, card: Card) -> None:
        setup, seat, held = self.setup, self.turn, self.held
        freed = setup.frees[card.bit_length()]
        if setup.runs and not card & self.fits:
            laid = setup.path[card.bit_length()] & held[seat]
            self.fits = self.fits & ~laid | freed
        else:
            laid = card
            self.fits = self.fits ^ card | freed
        self.table |= laid
        self.passes = 0
        self.history = (self.history, "play", seat, laid, None)
        hand = held[seat] = held[seat] ^ laid
        if not hand:
            if seat != self.pantti:
                self._go_out(seat)
            if not setup.first_out and held.count(0) == setup.players - 1:
                self.phase = "over"
            if self.phase != "over":
                self.next_turn(seat)
        elif freed:
            self.next_turn(seat)
        else:  # Only an ace or a king frees nothing.
            self.phase = "bonus"
            self.playable = setup.playable(hand, self.fits)

    def stop(self) -> None:
        self.history = (self.history, "stop", self.turn, 0, None)
        self.next_turn(self.turn)

    def pass_(self) -> None:
        seat, giver = self.turn, self.giver()
        self.passes += 1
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
        bluffed = self.held[self.asker] & self.fits
        self.history = (self.history, "caught" if bluffed else "cleared", self.turn, 0, self.asker)
        if bluffed:
            # The challenger is the nearest player with two cards, and so gives first.
            self.phase = "penalty"
        else:
            self.next_turn(self.asker)

    def next_turn(self, after: Seat) -> None:
        setup = self.setup
        seat = setup.left[after]
        while not (hand := self.held[seat]):
            seat = setup.left[seat]
        self.phase = "turn"
        self.turn = seat
        self.turns += 1
        self.playable = playable = hand & self.fits
        if playable and setup.runs:
            self.playable = setup.layout.with_runs(hand, playable)

    def _go_out(self, seat: Seat) -> None:
        self.out += (seat,)
        self.history = (self.history, "out", seat, 0, None)
        if self.setup.first_out:
            self.phase = "over"


def laid_out(
    setup: RoundSetup, hands: tuple[Cards, ...], stock: tuple[Card, ...], table: Cards
) -> RistiseiskaRound:
    """The cards in their places, before anyone has been given the turn."""
    round = RistiseiskaRound()
    round.setup, round.held, round.stock = setup, list(hands), stock
    round.table, round.fits = table, setup.layout.fits(table)
    round.phase, round.playable, round.legal = "turn", 0, ()
    round.turn = round.asker = round.passes = round.turns = 0
    round.pantti, round.out, round.history = None, (), None
    return round
