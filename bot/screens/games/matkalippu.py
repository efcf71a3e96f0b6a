"""Matkalippu in words."""

from collections.abc import Iterable

from bot.locales import Words
from bot.pictures.matkalippu import table_picture
from bot.pictures.picture import Picture
from bot.screens.games.face import Choice, Face
from bot.screens.parts import dotted
from bot.screens.writing import SUIT_SIGNS, card_text, hand_text, signed, unbroken
from engine import cards
from engine.cards import Card, Cards
from engine.game import Move, Seat
from engine.matkalippu.bids import BIDS, Bid
from engine.matkalippu.payment import Payment
from engine.matkalippu.view import MatkalippuView

MOST_CALLS = 4


class MatkalippuFace(Face[MatkalippuView]):
    most_buttons = 9

    @staticmethod
    def score(words: Words, points: int) -> str:
        return words("chips", signed=signed(points), count=abs(points))

    def picture(self, four_colour: bool = False) -> Picture:
        return table_picture(self.view, four_colour)

    def table(self) -> list[str]:
        view, words = self.view, self.words
        if view.bid is None or view.declarer is None:
            return [words("no-bid"), *self._aside()]
        key = "highest-bid" if view.phase == "auction" else "contract"
        bid = words(
            key, name=self.names[view.declarer], bid=self._bid(view.bid), stake=view.bid.stake * view.doubling
        )
        told = [dotted(bid, words("doubling", times=view.doubling) if view.doubling > 1 else None)]
        if view.trump:
            turned = words("turned", card=card_text(view.turned)) if view.turned else None
            told.append(dotted(words("trump", suit=self._suit(view.trump)), turned))
        if view.tricks:
            taken, last = view.taken(view.declarer), view.tricks[-1]
            told.append(
                words("progress", taken=taken, needed=view.bid.tricks, run=view.run, best=view.longest_run)
            )
            told.append(words("last-trick", plays=self._plays(last.plays), name=self.names[last.winner]))
        if view.trick:
            told.append(words("this-trick", plays=self._plays(view.trick)))
        return [*told, *self._aside()]

    def seat_note(self, seat: Seat) -> str:
        view, words = self.view, self.words
        if seat not in view.active:
            return words("seat-sitting-out")
        if view.phase == "auction" or view.declarer is None:
            return words("seat-passed") if seat in view.passed else words("cards", count=view.counts[seat])
        role = words("seat-declarer") if seat == view.declarer else None
        return dotted(role, words("tricks", count=view.taken(seat)))

    def heading(self) -> str:
        view = self.view
        assert view.seat is not None
        task = "turn" if view.phase == "play" else view.phase
        return self.words(f"heading-{task}{'-you' if view.legal else ''}", name=self.names[view.seat])

    def advice(self) -> str | None:
        view = self.view
        if view.phase == "trump" and any(move in BIDS for move in view.legal):
            return self.words("advice-switch")
        if view.put_away and view.phase == "trump":
            return self.words("advice-stock", cards=hand_text(self.in_order(view.put_away)))
        if view.phase != "play":
            return self.words(f"advice-{view.phase}")
        if not view.trick:
            return self.words("advice-lead")
        led = cards.suit(view.trick[0][1])
        if view.hand & cards.WHOLE_SUIT[led]:
            return self.words("advice-follow", suit=self._suit(led))
        return self.words("advice-any-card" if self.playable() == view.hand else "advice-must-trump")

    def recent(self) -> list[str]:
        if self.view.tricks:
            return []
        return [self._tell(seat, move) for seat, move in self.view.calls[-MOST_CALLS:]]

    def choices(self) -> list[Choice]:
        if self.view.phase == "play":
            return [
                Choice(f"play {cards.name(card)}", card_text(card)) for card in self.in_order(self.playable())
            ]
        return [
            self._choice(move) for move in sorted(self.view.legal, key=lambda m: (m == "pass", m in BIDS))
        ]

    def outcome(self) -> list[str]:
        view, payment = self.view, self.view.payment
        if payment is None or view.declarer is None:
            return [self.words("outcome-passed-out")]
        key = "outcome-made" if payment.made else "outcome-failed"
        headline = self.words(
            key, name=self.names[view.declarer], bid=self._bid(payment.bid), tricks=payment.tricks
        )
        last = view.tricks[-1]
        trick = self.words("last-trick", plays=self._plays(last.plays), name=self.names[last.winner])
        return [headline, self._sum(payment), trick, *self._aside()]

    def left_with(self, seat: Seat) -> str:
        return self.seat_note(seat)

    def in_order(self, hand: Cards) -> list[Card]:
        return sorted(cards.each(hand), key=lambda card: (cards.suit(card), cards.rank(card) == cards.ACE))

    def _aside(self) -> list[str]:
        aside = self.in_order(self.view.aside)
        return [self.words("aside", cards=hand_text(aside))] if aside else []

    def _sum(self, payment: Payment) -> str:
        words, bid = self.words, payment.bid
        factors = [str(bid.base_price)]
        if bid.kind != "own":
            factors.append(f"2 ({words('kind-' + bid.kind)})")
        if payment.doubling > 1:
            factors.append(f"{payment.doubling} ({words('doubling', times=payment.doubling)})")
        if payment.in_a_row:
            factors.append(f"2 ({words('sum-in-a-row')})")
        terms = " × ".join(factors)
        if payment.overtrick_chips:
            terms += (
                f" + {payment.overtrick_chips} ({words('sum-overtricks', count=payment.tricks - bid.tricks)})"
            )
        total = str(payment.chips) if terms == factors[0] else f"{terms} = {payment.chips}"
        return words("sum-made" if payment.made else "sum-failed", bid=self._bid(bid), sum=total)

    def _bid(self, bid: Bid) -> str:
        return f"{bid.tricks} {self.words('kind-' + bid.kind)}"

    def _suit(self, letter: str) -> str:
        return f"{SUIT_SIGNS[letter]} {self.words('suit-' + letter)}"

    def _plays(self, plays: Iterable[tuple[Seat, Card]]) -> str:
        return ", ".join(unbroken(f"{self.names[seat]} {card_text(card)}") for seat, card in plays)

    def _tell(self, seat: Seat, move: Move) -> str:
        verb, _, suit = move.partition(" ")
        called = self._bid(BIDS[move]) if verb == "bid" else self._suit(suit) if suit else ""
        return self.words(f"call-{verb}", name=self.names[seat], called=called)

    def _choice(self, move: Move) -> Choice:
        words = self.words
        verb, _, suit = move.partition(" ")
        if bid := BIDS.get(move):
            label = words("button-bid", bid=self._bid(bid), stake=bid.stake)
            return Choice(move, label, "success", words("choose-bid"), words(f"kind-{bid.kind}-about"))
        if suit:
            return Choice(move, self._suit(suit))
        if verb == "pass":
            return Choice(move, words("button-pass-call"), "secondary")
        assert self.view.bid is not None
        return Choice(
            move, words(f"button-{verb}", stake=self.view.bid.stake * self.view.doubling * 2), "danger"
        )
