"""Dealing the unseen cards anew, in keeping with what a seat has seen."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from engine.cards import Card, Cards, each, together
from engine.game import Deal, Seat
from engine.matkalippu.round import MatkalippuRound
from engine.matkalippu.tricks import DECK, PLAY, SUIT, SUIT_OF, playable, plays
from engine.matkalippu.view import MatkalippuView

__all__ = ["redeal"]


@dataclass(frozen=True, slots=True)
class Unseen:
    """What a view says of the cards that it does not show."""

    cards: Cards
    known: tuple[Cards, ...]
    """The hands that it does show, by seat."""
    played: tuple[Cards, ...]
    hidden: tuple[tuple[Seat, int, Cards], ...]
    """Each other hand: its seat, its size and the cards that it may hold."""

    @classmethod
    def of(cls, view: MatkalippuView) -> "Unseen":
        known = view.hands or tuple(view.hand if seat == view.viewer else 0 for seat in range(view.players))
        forced_trumps = SUIT[view.trump] if view.trump and view.rules.must_trump else 0
        played, lacks = [0] * view.players, [0] * view.players
        for trick in (*(trick.plays for trick in view.tricks), view.trick):
            for seat, card in trick:
                played[seat] |= card
                led = SUIT_OF[trick[0][1]]
                if not card & led:
                    lacks[seat] |= led if card & forced_trumps else led | forced_trumps
        cards = DECK & ~together((*known, *played, view.turned, view.put_away))
        hidden = tuple(
            (seat, view.counts[seat], cards & ~lacks[seat])
            for seat in view.active
            if view.counts[seat] and not known[seat]
        )
        return cls(cards, known, tuple(played), tuple(sorted(hidden, key=lambda hand: hand[2].bit_count())))

    def hands(self, rng: Random) -> tuple[Cards, ...]:
        """The hand with the fewest possible cards draws first. If it leaves too few, all draw again."""
        while True:
            hands, left = list(self.known), self.cards
            for seat, size, possible in self.hidden:
                pool = each(possible & left)
                if len(pool) < size:
                    break
                hands[seat] = sum(rng.sample(pool, size))
                left ^= hands[seat]
            else:
                return tuple(hands)


def redeal(view: MatkalippuView, rng: Random) -> MatkalippuRound:
    unseen, round = _study(view)
    hands = unseen.hands(rng)
    aside = DECK & ~together(hands) & ~round.gone
    top: Card = view.turned or rng.choice(each(aside))
    setting, legal = round.setting._replace(aside=aside, top=top), round.legal
    if view.phase == "play" and view.seat is not None:
        legal = plays(playable(hands[view.seat], round.led, setting.forced_trumps))
    return round._replace(hands=hands, legal=legal, setting=setting)


@lru_cache(maxsize=4)
def _study(view: MatkalippuView) -> tuple[Unseen, MatkalippuRound]:
    """A search redeals one view many times, so its moves are replayed once, on any deal that allows them."""
    unseen = Unseen.of(view)
    hands = [hand | played for hand, played in zip(unseen.hands(Random(0)), unseen.played, strict=True)]
    stock = DECK & ~together(hands)
    if view.phase != "auction" and view.bid and view.bid.kind == "stock" and view.declarer is not None:
        hands[view.declarer], stock = stock, hands[view.declarer]
    top_first = sorted(each(stock), key=lambda card: card != view.turned)
    round = MatkalippuRound.start(view.rules, Deal(view.dealer, tuple(hands), tuple(top_first)))
    for _, move in view.calls:
        round = round.apply(move)
    for trick in (*(trick.plays for trick in view.tricks), view.trick):
        for _, card in trick:
            round = round.apply(PLAY[card])
    return unseen, round
