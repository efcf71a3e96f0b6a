"""One deal of Matkalippu, from the first bid to the payment."""

from dataclasses import dataclass

from engine.cards import Card, Cards, suit, together
from engine.matkalippu.auction import Auction
from engine.matkalippu.moves import CARD_OF, plays
from engine.matkalippu.payment import Payment, settle
from engine.matkalippu.rules import MatkalippuRules
from engine.matkalippu.tricks import BEATEN_BY, SUIT, SUIT_OF, Trick, playable, runs
from engine.matkalippu.view import MatkalippuView
from engine.round import IllegalMove
from engine.rulebook import Deal
from engine.view import Move, Seat, places_of


@dataclass(slots=True, unsafe_hash=True)
class Setting:
    """What no played card changes. It is kept apart so that playing a card copies little."""

    rules: MatkalippuRules
    dealer: Seat
    left_of: tuple[Seat, ...]
    """The next active seat after each active seat."""
    auction: Auction
    aside: Cards
    """The stock, or the hand that the declarer put away for it."""
    top: Card
    """The card that a `turned` bid shows."""
    trumps: Cards = 0
    """The whole trump suit, once play has begun."""
    forced_trumps: Cards = 0
    """The same under `must_trump`."""

    @property
    def turned(self) -> Card:
        bid = self.auction.bid
        return self.top if self.trumps and bid and bid.kind == "turned" else 0


@dataclass(slots=True, unsafe_hash=True)
class MatkalippuRound:
    """Never changed once made. It is not frozen only because that would slow every play-out."""

    seat: Seat | None
    legal: tuple[Move, ...]
    hands: tuple[Cards, ...]
    setting: Setting
    played: tuple[Card, ...] = ()
    gone: Cards = 0
    """The played cards as one set."""
    winners: tuple[Seat, ...] = ()
    led: Cards = 0
    """The whole suit led to the trick in progress."""
    best: Card = 0
    """The card that is winning that trick."""
    best_seat: Seat = 0
    lacks: tuple[Cards, ...] = ()
    """The whole suits that each seat has shown to be out of, once play has begun."""

    @classmethod
    def start(cls, rules: MatkalippuRules, deal: Deal) -> "MatkalippuRound":
        players = len(deal.hands)
        auction = Auction.open(players, deal.dealer)
        forehand, _, last = auction.active
        left_of = tuple(forehand if seat == last else (seat + 1) % players for seat in range(players))
        setting = Setting(rules, deal.dealer, left_of, auction, together(deal.stock), deal.stock[0])
        return cls(forehand, auction.legal, deal.hands, setting)

    def apply(self, move: Move) -> "MatkalippuRound":
        seat, setting = self.seat, self.setting
        if seat is None or move not in self.legal:
            raise IllegalMove(move)
        trumps = setting.trumps
        if not trumps:
            return self._call(move)
        card, held = CARD_OF[move], list(self.hands)
        held[seat] ^= card
        # Play-outs spend their time here, and filling in a blank round is faster than the constructor.
        new = object.__new__(MatkalippuRound)
        new.setting, new.hands, new.gone = setting, tuple(held), self.gone | card
        new.played = self.played + (card,)  # noqa: RUF005 (faster)
        new.winners, new.lacks, new.led = self.winners, self.lacks, self.led or SUIT_OF[card]
        if not self.led or card & BEATEN_BY[trumps][self.best]:
            new.best, new.best_seat = card, seat
        else:
            new.best, new.best_seat = self.best, self.best_seat
        if not card & new.led:
            lacks = list(self.lacks)
            lacks[seat] |= new.led | (0 if card & trumps else setting.forced_trumps)
            new.lacks = tuple(lacks)
        if len(new.played) % 3:
            seat = setting.left_of[seat]
        else:
            seat, new.led, new.best = new.best_seat, 0, 0
            new.winners += (seat,)
        new.legal = plays(playable(held[seat], new.led, setting.forced_trumps))
        new.seat = seat if new.legal else None
        return new

    def _call(self, move: Move) -> "MatkalippuRound":
        hands = self.hands
        old = self.setting
        rules, dealer, left_of, aside, top = old.rules, old.dealer, old.left_of, old.aside, old.top
        auction = old.auction.after(move)
        if auction.phase == "play":
            trumps, forehand = SUIT[auction.trump or suit(top)], auction.active[0]
            setting = Setting(
                rules, dealer, left_of, auction, aside, top, trumps, trumps if rules.must_trump else 0
            )
            return MatkalippuRound(forehand, plays(hands[forehand]), hands, setting, lacks=(0,) * len(hands))
        if auction.phase == "trump" and auction.stock_taken and auction.seat is not None:
            seat = auction.seat
            hands, aside = (*hands[:seat], aside, *hands[seat + 1 :]), hands[seat]
        setting = Setting(rules, dealer, left_of, auction, aside, top)
        return MatkalippuRound(auction.seat, auction.legal, hands, setting)

    @property
    def face_up(self) -> Cards:
        return self.gone | self.setting.turned

    @property
    def face_down(self) -> Cards:
        return self.setting.aside & ~self.setting.turned

    @property
    def void(self) -> bool:
        return self.seat is None and not self.played

    @property
    def payment(self) -> Payment | None:
        auction = self.setting.auction
        if self.seat is not None or auction.bid is None:
            return None
        taken = self.winners.count(auction.declarer)
        _, longest_run = runs(self.winners, auction.declarer)
        return settle(self.setting.rules, auction.bid, auction.doubling, taken, longest_run)

    @property
    def scores(self) -> tuple[int, ...] | None:
        if self.seat is not None:
            return None
        players, declarer, payment = len(self.hands), self.setting.auction.declarer, self.payment
        each = 0 if payment is None else payment.chips if payment.made else -payment.chips
        return tuple(each * (players - 1) if seat == declarer else -each for seat in range(players))

    @property
    def places(self) -> tuple[int, ...] | None:
        scores = self.scores
        return None if scores is None else places_of(scores, lowest_wins=False)

    def view(self, viewer: Seat | None) -> MatkalippuView:
        return self._view(viewer, shown=self.seat is None)

    def open_view(self) -> MatkalippuView:
        return self._view(None, shown=True)

    def _view(self, viewer: Seat | None, shown: bool) -> MatkalippuView:
        setting, auction = self.setting, self.setting.auction
        left_of = setting.left_of
        leaders = (auction.active[0], *self.winners)
        laid = [
            tuple(
                zip((leader, left_of[leader], left_of[left_of[leader]]), self.played[3 * at :], strict=False)
            )
            for at, leader in enumerate(leaders)
        ]
        run, longest_run = runs(self.winners, auction.declarer)
        return MatkalippuView(
            viewer=viewer,
            dealer=setting.dealer,
            seat=self.seat,
            hand=0 if viewer is None else self.hands[viewer],
            legal=self.legal if viewer == self.seat else (),
            counts=tuple(hand.bit_count() for hand in self.hands),
            hands=self.hands if shown else None,
            scores=self.scores,
            places=self.places,
            rules=setting.rules,
            phase="over" if self.seat is None else auction.phase,
            active=auction.active,
            calls=auction.calls,
            passed=auction.passed,
            bid=auction.bid,
            declarer=auction.declarer,
            trump=suit(setting.turned) if setting.turned else auction.trump,
            turned=setting.turned,
            put_away=setting.aside if viewer == auction.declarer and auction.stock_taken else 0,
            aside=setting.aside if shown else 0,
            doubling=auction.doubling,
            trick=laid[-1],
            tricks=tuple(map(Trick, laid, self.winners)),
            lacks=self.lacks or (0,) * len(self.hands),
            run=run,
            longest_run=longest_run,
            payment=self.payment,
        )
