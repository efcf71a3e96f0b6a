"""When to bluff under `honour`, and when to doubt a pass."""

from engine.cards import Cards, each, together
from engine.ristiseiska.computer.card_facts import card_facts
from engine.ristiseiska.computer.known_cards import KnownCards
from engine.ristiseiska.layout import layout_of
from engine.ristiseiska.moves import CARD_OF
from engine.ristiseiska.view import RistiseiskaView
from engine.view import Seat


def bluff_tempts(view: RistiseiskaView) -> bool:
    """Whether someone is about to go out, and every play would only free the cards of others."""
    if "pass" not in view.legal or len(view.legal) == 1 or view.hand.bit_count() <= 2:
        return False
    if not any(0 < count <= 2 for count in view.counts):
        return False
    layout = layout_of(view.rules.opening)
    playable = together(CARD_OF.get(move, 0) for move in view.legal)
    options = [card_facts(layout, card, view.hand, view.table) for card in each(playable)]
    return all(facts.let_loose >= 2 and not facts.own_behind for facts in options)


def was_caught(view: RistiseiskaView, seat: Seat) -> bool:
    return any(event.kind == "caught" and event.other == seat for event in view.events)


def surely_held(known_cards: KnownCards, holder: Seat | None) -> Cards:
    """The cards that can be nowhere else."""
    elsewhere = together(cards for seat, cards in enumerate(known_cards.may_hold) if seat != holder)
    return together(known_cards.may_hold) & ~elsewhere


def suspicion(view: RistiseiskaView) -> float:
    """How readily the giver should challenge, from 0 to 1. A wrong challenge wastes the gift."""
    if view.asker is None:
        return 0.0
    known_cards = KnownCards(view)
    could_hold = known_cards.may_hold[view.asker] & view.fits
    if not could_hold:
        return 0.0
    if could_hold & surely_held(known_cards, view.asker):
        return 1.0
    # The less likely it is that a hand of this size has nothing, the less a pass is believed.
    share = view.counts[view.asker] / known_cards.may_hold[view.asker].bit_count()
    has_a_play = 1 - (1 - share) ** could_hold.bit_count()
    bluffs = 0.4 if was_caught(view, view.asker) else 0.03
    return bluffs * has_a_play / (bluffs * has_a_play + 1 - has_a_play)
