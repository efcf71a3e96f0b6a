"""The lesson of Ristiseiska. Five play it, so that a hand is only ten cards."""

from collections.abc import Iterator
from typing import ClassVar

from engine import cards
from engine.cards import Card
from engine.lesson import Lesson, Remark
from engine.ristiseiska.view import RistiseiskaView
from engine.rulebook import Deal

HANDS = (
    "2C 4C 5C 2D 5D 6D KD 2H 10H KS",
    "9C 10C 8D 9D 10D 4H 5H 8H 8S 9S 10S",
    "AC JC QC 4D JD QD 9H JH 7S JS QS",
    "3C 7C 8C 3D 3H 6H QH KH 2S 3S",
    "6C KC AD 7D AH 7H AS 4S 5S 6S",
)
OPENING = "play 7C, play 7D, play 6D, play 8D, play 7S, pass, give 9H, play 7H"
"""Every six on the table has its eight, so the same cards fit under either `opening`."""
FITS_AS = {7: "seven", 6: "six", 8: "eight", 5: "five"}


class RistiseiskaLesson(Lesson[RistiseiskaView]):
    deal = Deal(0, tuple(map(cards.parse, HANDS)))
    examples: ClassVar[dict[int, str]] = {1: OPENING, 2: OPENING}

    def remarks(self, view: RistiseiskaView) -> Iterator[Remark]:
        if view.seat is None:
            yield Remark("out", seat=view.out[0])
            yield Remark("scoring")
            return
        yield Remark("goal")
        yield Remark("seven", cards.card(7, "C"))
        if view.asker is not None:
            yield Remark("give", seat=view.asker)
        if view.phase == "bonus":
            yield Remark("bonus", view.last_card)
        if gift := _gift_since_last_move(view):
            yield gift
        if view.asker is None:
            yield from _what_fits(view)


def _gift_since_last_move(view: RistiseiskaView) -> Remark | None:
    for event in reversed(view.events):
        if event.seat == view.viewer and event.kind != "pass":
            return None
        if event.kind == "give" and event.other == view.viewer:
            return Remark("stuck", event.cards, event.seat)
    return None


def _what_fits(view: RistiseiskaView) -> Iterator[Remark]:
    fitting = cards.each(view.hand & view.fits)
    for card in sorted(fitting, key=lambda card: abs(cards.rank(card) - 7)):
        yield _why_it_fits(card)
    for card in cards.each(view.hand & ~view.fits):
        if cards.rank(card) == 5 and _is_down(view, 6, card):
            yield Remark("five-waits", card)
    if view.phase == "turn" and len(fitting) == 1:
        yield Remark("must-play", fitting[0])
    for event in view.events[-view.players :]:
        if event.kind == "play":
            yield _why_it_fits(event.cards)


def _why_it_fits(card: Card) -> Remark:
    return Remark(FITS_AS.get(cards.rank(card), "pile-up" if cards.rank(card) > 8 else "pile-down"), card)


def _is_down(view: RistiseiskaView, rank: int, of_the_suit: Card) -> bool:
    return bool(view.table & cards.card(rank, cards.suit(of_the_suit)))
