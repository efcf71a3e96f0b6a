"""Bids, trumps and doubles in words."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.locales import Words
from bot.screens.writing import SUIT_SIGNS
from engine.game import Seat
from engine.matkalippu.bids import BIDS, Bid
from engine.matkalippu.view import MatkalippuView


class Call(NamedTuple):
    seat: Seat
    verb: str
    """A move's first word, but a pass after the auction is `no-double` or `no-redouble`."""
    called: str
    """The bid or the suit."""


def calls(words: Words, view: MatkalippuView) -> Iterator[Call]:
    passes = 0
    for seat, move in view.calls:
        verb, _, suit = move.partition(" ")
        passes += verb == "pass"
        if verb == "pass" and passes > len(view.passed):
            verb = "no-redouble" if seat == view.declarer else "no-double"
        called = bid_text(words, BIDS[move]) if verb == "bid" else suit_text(words, suit) if suit else ""
        yield Call(seat, verb, called)


def bid_text(words: Words, bid: Bid) -> str:
    return f"{bid.tricks} {words('kind-' + bid.kind)}"


def suit_text(words: Words, letter: str) -> str:
    return f"{SUIT_SIGNS[letter]} {words('suit-' + letter)}"
