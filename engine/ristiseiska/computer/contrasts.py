"""What sets a better move apart: a fact that is true of it, and false of the move that was played.

`tests/support/engine/ristiseiska/contrasts.py` states what each code claims.
"""

from collections.abc import Iterator

from engine.cards import Card
from engine.ristiseiska.computer.card_facts import card_facts
from engine.ristiseiska.computer.reasons import farthest_behind, reason
from engine.ristiseiska.layout import finishes_a_pile, layout_of
from engine.ristiseiska.moves import CARD_OF
from engine.ristiseiska.view import RistiseiskaView
from engine.strategy import Reason
from engine.view import Move


def contrasts(view: RistiseiskaView, better: Move, played: Move) -> Iterator[Reason]:
    """The most telling comes first."""
    good, mine = CARD_OF.get(better, 0), CARD_OF.get(played, 0)
    if view.asker is not None:
        if good and mine:
            yield from _between_gifts(view, good, mine)
        elif (why := reason(view, better)).code == "challenge-sure":
            yield why
    elif not good:
        yield Reason("saves-a-play", view.cards_laid(played) & view.fits)
    elif view.cards_laid(better) == view.hand:
        yield Reason("goes-out")
    else:
        if mine:
            yield from _between_plays(view, good, mine)
        if view.cards_laid(better).bit_count() > (view.cards_laid(played).bit_count() if mine else 0):
            yield Reason("sheds-more")


def _between_plays(view: RistiseiskaView, good: Card, mine: Card) -> Iterator[Reason]:
    layout = layout_of(view.rules.opening)
    of_good, of_mine = (card_facts(layout, card, view.hand, view.table) for card in (good, mine))
    if good & layout.held_up_by[mine]:  # a longer run of the same pile
        return
    if of_good.help_behind > of_mine.help_behind and not mine & layout.held_up_by[good]:
        yield Reason("opens-more" if of_mine.own_behind else "opens-own", farthest_behind(view, layout, good))
    if of_mine.let_loose > of_good.let_loose:
        yield Reason("holds-back", mine)
    fits_next = view.hand & view.fits & ~layout.missing(good, view.table)
    if finishes_a_pile(good) and not finishes_a_pile(mine) and fits_next:
        yield Reason("bonus")
    if mine & view.fits and not of_mine.let_loose and not of_mine.help_behind:
        yield Reason("keeps-safe", mine)


def _between_gifts(view: RistiseiskaView, good: Card, mine: Card) -> Iterator[Reason]:
    layout = layout_of(view.rules.opening)
    of_good, of_mine = (card_facts(layout, card, view.hand, view.table) for card in (good, mine))
    if mine & view.fits and not good & view.fits:
        yield Reason("gift-fits", mine)
    if of_mine.own_behind and not of_good.own_behind:
        yield Reason("keeps-key", farthest_behind(view, layout, mine))
    if of_good.ahead > of_mine.ahead:
        yield Reason("gift-farther")
    if of_good.own_ahead and not of_mine.own_ahead:
        yield Reason("gift-blocked")
    if of_good.spared > of_mine.spared:
        yield Reason("waits-for-fewer")
