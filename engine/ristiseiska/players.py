"""`easy` and `normal`: rules of thumb that need no search."""

from math import inf
from random import Random

from engine.cards import Card, Cards, each, together
from engine.game import Move
from engine.ristiseiska.honour import bluff_tempts, suspicion
from engine.ristiseiska.layout import PILE_ENDS, layout_of
from engine.ristiseiska.moves import CARD_OF, GIVE, PLAY
from engine.ristiseiska.prospects import awaited, free_cards, prospect
from engine.ristiseiska.scoring import points
from engine.ristiseiska.view import RistiseiskaView

__all__ = ["easy", "normal"]

BLUFFS = 0.25
"""How often `normal` gives in to a tempting bluff. Always would be easy to read."""


def choices(view: RistiseiskaView) -> list[Card]:
    return each(together(CARD_OF.get(move, 0) for move in view.legal))


def relief(view: RistiseiskaView, cards: Cards) -> float:
    """How much dearer than average these cards would be to keep, where ranks are scored."""
    scale = view.rules.scale
    return points(cards, scale) / 7 - cards.bit_count() if scale.startswith("ranks") else 0


def worth_playing(view: RistiseiskaView, card: Card) -> float:
    """Open what your own far cards wait behind, and hold back what only frees others."""
    facts = prospect(layout_of(view.rules.opening), card, view.hand, view.table)
    if view.cards_laid(PLAY[card]) == view.hand:
        return inf
    worth = 3.0 * facts.help_behind + facts.own_behind - facts.let_loose - facts.others_behind
    return worth + facts.own_ahead + relief(view, view.cards_laid(PLAY[card]))


def worth_giving(view: RistiseiskaView, card: Card) -> float:
    """Give the card that needs most help, best of all one that you can keep from ever fitting."""
    facts = prospect(layout_of(view.rules.opening), card, view.hand, view.table)
    worth = 2.0 * facts.spared + facts.ahead + bool(facts.own_ahead) - 3 * bool(facts.own_behind)
    return worth - 0.3 * facts.others_behind + relief(view, card)


def saves_the_bonus(view: RistiseiskaView, card: Card) -> bool:
    """Whether a spare card is worth more as the next turn's play than as one card fewer now."""
    layout = layout_of(view.rules.opening)
    if card & PILE_ENDS or prospect(layout, card, view.hand, view.table).help_behind:
        return False
    waiting_for = awaited(layout, view.hand, view.table).bit_count()
    return waiting_for > 0 and free_cards(layout, view.hand, view.table) <= 2 * waiting_for


def normal(view: RistiseiskaView, rng: Random) -> Move:
    cards = choices(view)
    if not cards:
        return view.legal[0]
    if view.asker is not None:
        if "challenge" in view.legal and rng.random() < suspicion(view):
            return "challenge"
        return GIVE[max(cards, key=lambda card: worth_giving(view, card))]
    if bluff_tempts(view) and rng.random() < BLUFFS:
        return "pass"
    card = max(cards, key=lambda card: worth_playing(view, card))
    return "stop" if view.phase == "bonus" and saves_the_bonus(view, card) else PLAY[card]


def easy(view: RistiseiskaView, rng: Random) -> Move:
    """A beginner holds nothing back, takes every bonus, trusts every pass and gives away a high card."""
    cards = choices(view)
    if not cards:
        return view.legal[0]
    if view.asker is not None:
        return GIVE[max(cards, key=lambda card: points(card, "ranks_ace_high") + rng.uniform(0, 8))]
    return PLAY[max(cards, key=lambda card: view.cards_laid(PLAY[card]).bit_count() + rng.random())]
