"""What speaks for a move, in terms that the seat making it can check."""

from engine.cards import Card
from engine.matkalippu.bids import BIDS
from engine.matkalippu.moves import CARD_OF
from engine.matkalippu.tricks import ABOVE, BEATEN_BY, SUIT, SUIT_OF, winning
from engine.matkalippu.view import MatkalippuView
from engine.strategy import Reason
from engine.view import Move

REASONS = frozenset(
    {
        *("only-move", "too-weak", "bid-own", "bid-clubs", "bid-turned", "bid-stock", "best-trump"),
        *("double", "no-double", "redouble", "no-redouble"),
        *("draw-trumps", "cash", "force", "develop", "safe-lead"),
        *("win", "ruff", "press", "overtake", "partner-wins", "save", "discard"),
    }
)
"""Every code that `reason` gives."""


def reason(view: MatkalippuView, move: Move) -> Reason:
    card = CARD_OF.get(move, 0)
    if len(view.legal) == 1:
        return Reason("only-move", card)
    if card:
        return Reason(_follow(view, card) if view.trick else _lead(view, card), card)
    if move in BIDS:
        return Reason(f"bid-{BIDS[move].kind}")
    if view.phase == "trump":
        return Reason("best-trump")
    if view.phase == "auction":
        return Reason("too-weak")
    return Reason(f"no-{view.phase}" if move == "pass" else move)


def _lead(view: MatkalippuView, card: Card) -> str:
    assert view.trump and view.declarer is not None
    trumps, declaring = SUIT[view.trump], view.viewer == view.declarer
    unseen = view.unseen
    if declaring:
        if card & trumps and any(
            unseen & trumps & ~view.lacks[seat] for seat in view.active if seat != view.viewer
        ):
            return "draw-trumps"
    elif card & view.lacks[view.declarer] and unseen & trumps & ~view.lacks[view.declarer]:
        return "force"
    if not unseen & ABOVE[card]:
        return "cash"
    return "develop" if declaring else "safe-lead"


def _follow(view: MatkalippuView, card: Card) -> str:
    assert view.trump
    trumps = SUIT[view.trump]
    leader, best = winning(view.trick, trumps)
    beats, follows = card & BEATEN_BY[trumps][best], card & SUIT_OF[view.trick[0][1]]
    if view.declarer not in (view.viewer, leader):
        return "overtake" if beats else "partner-wins"
    if not beats:
        return "save" if follows else "discard"
    if not follows:
        return "ruff"
    return "win" if len(view.trick) == 2 or view.viewer != view.declarer else "press"
