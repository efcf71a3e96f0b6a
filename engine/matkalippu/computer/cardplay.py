"""How the `normal` computer plays its cards. It reads its own hand and what is public, and nothing else.

`threats` are the cards that an opponent may still hold. `benchmarks.tune_matkalippu` tunes the weights.
"""

from collections.abc import Mapping
from math import inf

from engine.cards import Card, Cards, together
from engine.matkalippu.computer.weights import WEIGHTS
from engine.matkalippu.moves import CARD_OF
from engine.matkalippu.round import MatkalippuRound
from engine.matkalippu.tricks import ABOVE, BEATEN_BY, DECK, RISING, SUIT, SUIT_OF, playable, runs
from engine.matkalippu.view import MatkalippuView
from engine.view import Move

SUITS = tuple(SUIT.values())


def choose_card(round: MatkalippuRound, weights: Mapping[str, float] = WEIGHTS["cardplay"]) -> Card:
    seat, hands, setting, lacks = round.seat, round.hands, round.setting, round.lacks
    played, gone, led, best, best_seat = round.played, round.gone, round.led, round.best, round.best_seat
    declarer = setting.auction.declarer
    assert seat is not None and declarer is not None
    hand, trumps = hands[seat], setting.trumps
    left = setting.left_of[seat]
    threats = DECK & ~(gone | hand | setting.turned)
    if seat != declarer:
        threats &= ~lacks[declarer]
    else:
        threats &= ~(lacks[left] & lacks[setting.left_of[left]])
        if setting.auction.stock_taken:
            threats &= ~setting.aside
    if not led:
        return _attack(round, hand, threats) if seat == declarer else _defend(hand, threats, trumps, weights)
    allowed = playable(hand, led, setting.forced_trumps)
    beating = RISING[allowed & BEATEN_BY[trumps][best]]
    partner_wins = declarer not in (seat, best_seat)
    opponent_follows = len(played) % 3 == 1 and declarer in (seat, left)
    if beating and opponent_follows:
        threats &= ~lacks[left]
        if not hand & led:
            if not partner_wins or threats & ABOVE[best] or not threats & led:
                return beating[0]
        elif not partner_wins or threats & ABOVE[best] != threats & ABOVE[beating[-1]]:
            return _as_good_as_highest(beating, threats)
    elif beating and not partner_wins:
        return beating[0]
    return _least_needed(allowed, threats, trumps, seat == declarer, weights)


def _as_good_as_highest(holding: tuple[Card, ...], threats: Cards) -> Card:
    above = threats & ABOVE[holding[-1]]
    return next(card for card in holding if threats & ABOVE[card] == above)


def _attack(round: MatkalippuRound, hand: Cards, threats: Cards) -> Card:
    """The declarer draws trumps from the top and keeps on, since tricks in a row pay double."""
    trumps, auction = round.setting.trumps, round.setting.auction
    held, missing = RISING[hand & trumps], (threats & trumps).bit_count()
    if held and missing and not threats & ABOVE[held[-1]]:
        return held[-1]
    if len(held) >= 2 and 2 * len(held) >= missing:
        return held[-1]
    sides = [RISING[hand & suit] for suit in SUITS if suit != trumps and hand & suit]
    if not sides:
        return held[-1]
    if held and not missing and auction.bid:
        # The last trump is kept to regain the lead, unless the run can be had without losing it.
        masters = sum(not threats & ABOVE[card] for holding in sides for card in holding)
        if runs(round.winners, round.seat)[0] + 1 + masters >= auction.bid.tricks:
            return held[-1]
    return min(sides, key=lambda holding: (threats & ABOVE[holding[-1]]).bit_count())[-1]


def _defend(hand: Cards, threats: Cards, trumps: Cards, weights: Mapping[str, float]) -> Card:
    """Make the declarer ruff, or lead what gives nothing away. Winners wait: later they break the run."""
    choice, most = 0, -inf
    for suit in SUITS:
        holding = RISING[hand & suit]
        if not holding:
            continue
        card = holding[-1]
        above = threats & ABOVE[card]
        merit = weights["lead length"] * len(holding) + weights["lead card above"] * above.bit_count()
        if not threats & suit:
            card, merit = holding[0], weights["lead forcing"]
        elif not above:
            merit = 0
        elif len(holding) > 1 and threats & ABOVE[holding[-2]] == above:
            merit += weights["lead sequence"]
        elif above.bit_count() < len(holding):
            merit += weights["lead guarded honour"]
        if suit == trumps:
            merit += weights["lead trump"]
        if merit > most:
            choice, most = card, merit
    return choice


def _least_needed(
    allowed: Cards, threats: Cards, trumps: Cards, declaring: bool, weights: Mapping[str, float]
) -> Card:
    """A low card from a long suit, sparing winners and the small cards that guard a king or queen."""
    if allowed in RISING:
        return RISING[allowed][0]
    choice, least = 0, inf
    for suit in SUITS:
        holding = RISING[allowed & suit]
        if suit == trumps or not holding:
            continue
        card = holding[0]
        above = (threats & ABOVE[card]).bit_count()
        cost = weights["keep card above"] * above + weights["keep length"] * len(holding)
        if not above and declaring:
            cost += weights["keep declarer's winner"]
        elif not above:
            cost += weights["keep winner" if threats & suit else "keep winner of a dead suit"]
        elif (threats & ABOVE[holding[-1]]).bit_count() + 1 == len(holding):
            cost += weights["keep guard"]
        if cost < least:
            choice, least = card, cost
    return choice


def distinct_plays(view: MatkalippuView) -> tuple[Move, ...]:
    """The legal plays, with one standing for all cards of a suit that no live card lies between."""
    live = view.unseen | together(card for _, card in view.trick)
    lowest: dict[tuple[Cards, Cards], Move] = {}
    for move in view.legal:
        card = CARD_OF[move]
        lowest.setdefault((SUIT_OF[card], live & ABOVE[card]), move)
    return tuple(lowest.values())
