"""The `easy` computer."""

from random import Random

from engine.cards import Card
from engine.ristiseiska.computer.normal import choices
from engine.ristiseiska.layout import layout_of
from engine.ristiseiska.moves import GIVE, PLAY
from engine.ristiseiska.scoring import points
from engine.ristiseiska.view import RistiseiskaView
from engine.view import Move


def easy(view: RistiseiskaView, rng: Random) -> Move:
    """A beginner holds nothing back, takes every bonus, trusts every pass and gives away a high card."""
    cards = choices(view)
    if not cards:
        return view.legal[0]
    if view.asker is not None:
        return GIVE[max(cards, key=lambda card: points(card, "ranks_ace_high") + rng.uniform(0, 8))]
    layout = layout_of(view.rules.opening)

    def appeal(card: Card) -> float:
        # They notice their own cards behind a play, but not whom else it helps.
        own_behind = (layout.held_up_by[card] & view.hand).bit_count()
        return view.cards_laid(PLAY[card]).bit_count() + 0.2 * own_behind + rng.random()

    return PLAY[max(cards, key=appeal)]
