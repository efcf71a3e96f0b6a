"""What sets a better move apart: a fact that is true of it, and false of the move that was played.

`tests/support/engine/matkalippu/contrasts.py` states what each code claims.
"""

from collections.abc import Iterator

from engine.cards import Card, Cards, each
from engine.matkalippu.bids import BIDS
from engine.matkalippu.computer.bidding import estimates
from engine.matkalippu.computer.reasons import promoted_by, sure_trump_tricks, threats_to
from engine.matkalippu.computer.strength import tricks_by_trump
from engine.matkalippu.moves import CARD_OF
from engine.matkalippu.tricks import ABOVE, BEATEN_BY, HAND_SIZE, HEIGHT, RISING, SUIT, SUIT_OF, winning
from engine.matkalippu.view import MatkalippuView
from engine.strategy import Reason
from engine.view import Move


def contrasts(view: MatkalippuView, better: Move, played: Move) -> Iterator[Reason]:
    """The most telling comes first."""
    if view.phase != "play":
        yield from map(Reason, _between_calls(view, better, played))
        return
    good, mine = CARD_OF[better], CARD_OF[played]
    if view.trick:
        yield from _between_answers(view, good, mine)
    else:
        yield from _between_leads(view, good, mine)
    yield from _between_cards(view, good, mine)


def _between_calls(view: MatkalippuView, better: Move, played: Move) -> Iterator[str]:
    expected = estimates(view.hand)

    def overbids(move: Move) -> bool:
        return move in BIDS and expected[BIDS[move].kind] < BIDS[move].tricks - 0.5

    if overbids(played) and not overbids(better):
        yield "overbid"
    if better in BIDS and not overbids(better):
        if played == "pass":
            yield "worth-a-bid"
        elif BIDS[better].stake > (BIDS[played].stake if played in BIDS else 1):
            yield "higher-stake"
    if better.startswith("trump") and played.startswith("trump"):
        tricks, good, mine = tricks_by_trump(view.hand), better[-1], played[-1]
        if (view.hand & SUIT[good]).bit_count() > (view.hand & SUIT[mine]).bit_count():
            yield "longer-trump"
        elif tricks[good] > tricks[mine]:
            yield "stronger-trump"
    if view.bid and view.phase == "double":
        beats_it = sure_trump_tricks(view) > HAND_SIZE - view.bid.tricks
        if beats_it == (better == "double"):
            yield "sure-double" if beats_it else "loose-double"


def _between_leads(view: MatkalippuView, good: Card, mine: Card) -> Iterator[Reason]:
    assert view.trump and view.declarer is not None
    trumps, threats, declaring = SUIT[view.trump], threats_to(view), view.viewer == view.declarer
    opponents = [seat for seat in view.active if seat != view.viewer and view.declarer in (seat, view.viewer)]
    may_trump = [view.lacks[seat] for seat in opponents if view.unseen & trumps & ~view.lacks[seat]]
    if declaring and good & trumps and not mine & trumps and threats & trumps:
        yield Reason("draws-trumps")
    if any(mine & lacks for lacks in may_trump) and not any(good & lacks for lacks in may_trump):
        yield Reason("escapes-ruff")
    if not threats & BEATEN_BY[trumps][good] and threats & BEATEN_BY[trumps][mine]:
        yield Reason("sure-trick")
    if not threats & ABOVE[good] and (over := threats & ABOVE[mine]):
        yield Reason("tops-suit", RISING[over][-1])
    if not declaring and good & view.lacks[view.declarer] & ~trumps and not mine & view.lacks[view.declarer]:
        yield Reason("forces")
    if threats & ABOVE[good] and not mine & SUIT_OF[good] and (promoted := promoted_by(view, good)):
        yield Reason("develops", promoted)


def _between_answers(view: MatkalippuView, good: Card, mine: Card) -> Iterator[Reason]:
    assert view.trump
    beaten_by, threats = BEATEN_BY[SUIT[view.trump]], threats_to(view)
    ahead, best = winning(view.trick, SUIT[view.trump])
    partner_is_ahead = view.declarer not in (view.viewer, ahead)
    if good & beaten_by[best] and not mine & beaten_by[best]:
        yield Reason("takes-over" if partner_is_ahead else "beats", best)
    if partner_is_ahead and mine & beaten_by[best] and not good & beaten_by[best]:
        yield Reason("spares-partner", best)
    both_lead = mine & beaten_by[best] and good & beaten_by[best]
    if both_lead and not threats & beaten_by[good] and threats & beaten_by[mine]:
        yield Reason("sure-trick")


def _between_cards(view: MatkalippuView, good: Card, mine: Card) -> Iterator[Reason]:
    assert view.trump
    trumps, over_mine = SUIT[view.trump], view.unseen & ABOVE[mine]
    discarding = bool(view.trick) and not (good | mine) & (SUIT_OF[view.trick[0][1]] | trumps)
    if mine & trumps and not good & trumps:
        yield Reason("keeps-trump", mine)
    if (view.unseen & ABOVE[good]).bit_count() > over_mine.bit_count():
        if not over_mine:
            yield Reason("keeps-top", mine)
        elif over_mine.bit_count() == 1:
            yield Reason("keeps-second", over_mine)
    for card in each(view.hand & SUIT_OF[mine] & ABOVE[mine] & ~good):
        if good & ABOVE[card]:  # nobody spends a higher card to guard a lower one
            continue
        if _is_guarded(view, card, view.hand ^ good) and not _is_guarded(view, card, view.hand ^ mine):
            yield Reason("keeps-guard", card)
    if good & ABOVE[mine] and (between := threats_to(view) & ABOVE[mine] & ~ABOVE[good]):
        winning_so_far = winning(view.trick, trumps)[1] if view.trick else 0
        if not winning_so_far or mine & BEATEN_BY[trumps][winning_so_far]:
            yield Reason("harder-to-top", RISING[between][-1])
    leaves_void = [not view.hand & SUIT_OF[card] & ~card and not card & trumps for card in (good, mine)]
    if view.hand & trumps and leaves_void == [True, False]:
        yield Reason("makes-void")
    if mine & ABOVE[good] or (discarding and HEIGHT[mine] > HEIGHT[good]):
        yield Reason("keeps-higher", mine)


def _is_guarded(view: MatkalippuView, card: Card, hand: Cards) -> bool:
    """Whether the hand has a lower card of the suit to give to each higher one that is still out."""
    lower = hand & SUIT_OF[card] & ~ABOVE[card] & ~card
    return lower.bit_count() >= (view.unseen & ABOVE[card]).bit_count()
