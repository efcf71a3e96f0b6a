"""Dealing the unseen cards anew, in keeping with the suits that seats lack, their calls and their plays."""

from collections.abc import Iterator
from dataclasses import replace
from math import exp
from random import Random

from engine.cards import Cards, each, together
from engine.matkalippu.bids import BIDS, Bid
from engine.matkalippu.computer.bidding import doubling_margin, needed_for
from engine.matkalippu.computer.strength import tricks_by_trump
from engine.matkalippu.computer.tells import unlikely_cards
from engine.matkalippu.moves import PLAY, plays
from engine.matkalippu.round import MatkalippuRound
from engine.matkalippu.tricks import DECK, playable
from engine.matkalippu.view import MatkalippuView
from engine.rulebook import Deal
from engine.view import Seat

FIRST_SWAPS, SWAPS = 200, 25
TRUST = 4
"""Each trick by which a hand belies its calls makes it e to this power less likely. People do bluff."""
UNLIKELY_CARD = 0.6
"""Holding a card that the seat's play speaks against counts as this many tricks."""


def redeals(view: MatkalippuView, rng: Random) -> Iterator[MatkalippuRound]:
    """A random walk (Metropolis) over the possible deals, one swap of two unseen cards at a time."""
    round = any_round(view, rng)
    seats = _hidden_seats(view)
    bidders = [_Bidder(view, seat) for seat in seats]
    # The last pile is the unseen part of the stock.
    piles = [*(round.hands[seat] for seat in seats), round.face_down & ~view.put_away & ~view.aside]
    lacks = [*(view.lacks[seat] for seat in seats), 0]
    doubts = [*(bidder.doubt(pile) for bidder, pile in zip(bidders, piles, strict=False)), 0.0]
    places = [[index, card] for index, pile in enumerate(piles) for card in each(pile)]
    swaps = FIRST_SWAPS if seats else 0
    while True:
        for _ in range(swaps):
            first, second = places[int(rng.random() * len(places))], places[int(rng.random() * len(places))]
            (a, given), (b, taken) = (first, second) if first < second else (second, first)
            if a == b or given & lacks[b] or taken & lacks[a]:
                continue
            pile_a, pile_b = piles[a] ^ given ^ taken, piles[b] ^ given ^ taken
            doubt_a, doubt_b = bidders[a].doubt(pile_a), bidders[b].doubt(pile_b) if b < len(seats) else 0
            if rng.random() < exp(TRUST * (doubts[a] + doubts[b] - doubt_a - doubt_b)):
                piles[a], piles[b], doubts[a], doubts[b] = pile_a, pile_b, doubt_a, doubt_b
                first[1], second[1] = second[1], first[1]
        swaps = min(swaps, SWAPS)
        yield _with_hands(round, dict(zip(seats, piles, strict=False)), rng)


def any_round(view: MatkalippuView, rng: Random) -> MatkalippuRound:
    """The view's moves, replayed on a deal that allows them."""
    held = _possible_hands(view, rng)
    hands = [hand | _played_by(view, seat) for seat, hand in enumerate(held)]
    stock = DECK & ~together(hands)
    if view.phase != "auction" and view.bid and view.bid.kind == "stock" and view.declarer is not None:
        hands[view.declarer], stock = stock, hands[view.declarer]
    top_first = sorted(each(stock), key=lambda card: card != view.turned)
    round = MatkalippuRound.start(view.rules, Deal(view.dealer, tuple(hands), tuple(top_first)))
    for _, move in view.calls:
        round = round.apply(move)
    for _, card in view.plays:
        round = round.apply(PLAY[card])
    return round


class _Bidder:
    """What one seat's calls and plays say of its hand."""

    def __init__(self, view: MatkalippuView, seat: Seat) -> None:
        self.played = _played_by(view, seat)
        self.unlikely = unlikely_cards(view, seat)
        self.bid: Bid | None = None
        self.declined = False
        """Whether the seat passed before anyone had bid, when any hand worth six tricks would have opened."""
        self.doubled = view.bid if (seat, "double") in view.calls else None
        self.trump = None if view.turned else view.trump
        self.named_trump = self.trump if seat == view.declarer else None
        opened = False
        for caller, move in view.calls:
            opened = opened or move in BIDS
            if caller == seat:
                self.bid = BIDS.get(move, self.bid)
                self.declined = self.declined or not opened

    def doubt(self, hand: Cards) -> float:
        """By how many tricks the hand, with the cards played from it, belies them."""
        dealt, bid, doubt = hand | self.played, self.bid, UNLIKELY_CARD * (hand & self.unlikely).bit_count()
        if bid or self.declined:
            tricks = tricks_by_trump(dealt)
            best = max(tricks.values())
            if bid is None:
                doubt += max(0, best - needed_for(Bid(6, "own")))
            else:
                trump = self.named_trump or ("C" if bid.kind == "clubs" else None)
                chosen = tricks[trump] if trump else best
                doubt += best - chosen if bid.kind == "stock" else max(0, needed_for(bid) - chosen)
        if self.doubled:
            doubt += max(0, -doubling_margin(dealt, self.doubled, self.trump))
        return doubt


def _hidden_seats(view: MatkalippuView) -> list[Seat]:
    return [] if view.hands else [seat for seat in view.active if seat != view.viewer and view.counts[seat]]


def _played_by(view: MatkalippuView, seat: Seat) -> Cards:
    return together(card for player, card in view.plays if player == seat)


def _possible_hands(view: MatkalippuView, rng: Random) -> list[Cards]:
    """The seat with the fewest possible cards draws first. If it leaves another too few, all draw again."""
    known = view.hands or [view.hand if seat == view.viewer else 0 for seat in range(view.players)]
    unseen = view.unseen
    seats = sorted(_hidden_seats(view), key=lambda seat: (unseen & ~view.lacks[seat]).bit_count())
    while True:
        hands, left = list(known), unseen
        for seat in seats:
            pool = each(left & ~view.lacks[seat])
            if len(pool) < view.counts[seat]:
                break
            hands[seat] = sum(rng.sample(pool, view.counts[seat]))
            left ^= hands[seat]
        else:
            return hands


def _with_hands(round: MatkalippuRound, new: dict[Seat, Cards], rng: Random) -> MatkalippuRound:
    hands = tuple(new.get(seat, hand) for seat, hand in enumerate(round.hands))
    aside = DECK & ~together(hands) & ~round.gone
    setting, legal = round.setting, round.legal
    top = setting.top if setting.trumps else rng.choice(each(aside))
    if setting.trumps and round.seat is not None:
        legal = plays(playable(hands[round.seat], round.led, setting.forced_trumps))
    return replace(round, hands=hands, legal=legal, setting=replace(setting, aside=aside, top=top))
