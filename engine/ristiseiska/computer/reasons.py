"""What speaks for a move, in words that a player could use at the table."""

from engine.cards import Card, each, first
from engine.ristiseiska.computer.card_facts import card_facts
from engine.ristiseiska.layout import Layout, finishes_a_pile, layout_of
from engine.ristiseiska.moves import CARD_OF
from engine.ristiseiska.view import RistiseiskaView
from engine.strategy import Reason
from engine.view import Move

REASONS = frozenset(
    {
        *(
            "goes-out",
            "only-play",
            "opens-own",
            "keeps-control",
            "bonus",
            "run",
            "frees-little",
            "holds-back",
        ),
        *("keeps-options", "give-far", "give-blocked", "give-spare"),
        *("stuck", "bluff", "challenge", "no-bonus", "saves-a-play"),
    }
)
"""Every code. Each has a text in every language."""


def reason(view: RistiseiskaView, move: Move) -> Reason:
    layout = layout_of(view.rules.opening)
    playable = view.hand & view.fits
    if move == "challenge":
        return Reason("challenge")
    if move in ("pass", "stop"):
        if not playable:
            return Reason("stuck" if move == "pass" else "no-bonus")
        return Reason("bluff" if move == "pass" else "saves-a-play", first(playable))
    card = CARD_OF[move]
    if view.asker is None:
        return for_playing(view, layout, move, card)
    facts = card_facts(layout, card, view.hand, view.table)
    return Reason(
        "give-far" if facts.spared > 0 else "give-blocked" if facts.own_ahead else "give-spare", card
    )


def for_playing(view: RistiseiskaView, layout: Layout, move: Move, card: Card) -> Reason:
    laid = view.cards_laid(move)
    if laid == view.hand:
        return Reason("goes-out", card)
    if len(view.legal) == 1:
        return Reason("only-play", card)
    facts = card_facts(layout, card, view.hand, view.table)
    if facts.help_behind:
        own = each(view.hand & layout.held_up_by[card])
        return Reason(
            "opens-own", max(own, key=lambda one: layout.missing(one, view.hand | view.table).bit_count())
        )
    if laid != card:
        return Reason("run", card)
    if finishes_a_pile(card):
        return Reason("bonus", card)
    if not facts.let_loose:
        following = layout.freed_by[card]
        return Reason("keeps-control", first(following))
    others = each(view.hand & view.fits ^ card)
    loose = {other: card_facts(layout, other, view.hand, view.table).let_loose for other in others}
    if loose and max(loose.values()) > facts.let_loose:
        return Reason("holds-back", max(loose, key=loose.__getitem__))
    return Reason("frees-little" if facts.let_loose <= 2 else "keeps-options", card)
