"""What each of a review's reasons claims of a move, `it`, beside the `other`. Both cases have the same named card."""

from engine.cards import DECK, each


def needs(it, cards):
    """The others' cards that must be laid before these can."""
    return [one for one in each(it.theirs) if cards & it.waiting_for(one)]


def awaited_behind(it):
    """The others' cards that the hand waits for, and that themselves wait for the card."""
    return [one for one in needs(it, it.hand) if one & it.waiting_for(it.card)]


CONTRASTS = {
    "challenge-sure": lambda it, _: (
        it.move == "challenge" and it.fitting(it.named & it.round.hands[it.round.asker])
    ),
    "saves-a-play": lambda it, _: it.keeps_a_play(),
    "goes-out": lambda it, _: not it.kept,
    "sheds-more": lambda it, other: it.kept.bit_count() < other.kept.bit_count(),
    "opens-own": lambda it, other: (
        it.named & it.kept & it.waiting_for(it.card) and not it.hand & it.waiting_for(other.card)
    ),
    "opens-more": lambda it, other: (
        it.named & it.kept & it.waiting_for(it.card) and len(awaited_behind(it)) > len(awaited_behind(other))
    ),
    "holds-back": lambda it, other: (
        it.named & it.kept and it.let_through(it.laid) < it.let_through(other.laid)
    ),
    "bonus": lambda it, _: it.after.phase == "bonus" and len(it.after.legal) > 1,
    "keeps-safe": lambda it, _: it.keeps_a_play() and not it.let_through(it.named),
    "gift-fits": lambda it, _: it.keeps_a_play() and not it.fitting(it.card),
    "keeps-key": lambda it, other: (
        it.named & it.hand & it.waiting_for(other.card) and not it.hand & it.waiting_for(it.card)
    ),
    "gift-farther": lambda it, other: len(needs(it, it.card)) > len(needs(it, other.card)),
    "gift-blocked": lambda it, _: not it.card & it.reach(DECK & ~it.kept),
    "waits-for-fewer": lambda it, other: (
        len(needs(it, it.kept)) + bool(it.kept & it.waiting_for(it.card))
        < len(needs(it, other.kept)) + bool(other.kept & it.waiting_for(other.card))
    ),
}
