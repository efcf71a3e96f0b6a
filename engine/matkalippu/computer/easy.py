"""The `easy` computer. It bids on picture cards, never counts, and takes its partner's tricks."""

from random import Random

from engine.cards import SUITS, Card, each
from engine.matkalippu.moves import CARD_OF, PLAY
from engine.matkalippu.tricks import BEATEN_BY, HEIGHT, SUIT, winning
from engine.matkalippu.view import MatkalippuView
from engine.view import Move


def easy(view: MatkalippuView, rng: Random) -> Move:
    if view.phase == "play":
        return PLAY[_card(view, rng)]
    longest = max(SUITS, key=lambda letter: (view.hand & SUIT[letter]).bit_count())
    if view.phase == "trump":
        return f"trump {longest}"
    pictures = sum(HEIGHT[card] > 4 for card in each(view.hand))
    if view.phase != "auction":
        return view.legal[0] if pictures >= 6 and rng.random() < 0.5 else "pass"
    hope = (view.hand & SUIT[longest]).bit_count() + pictures / 2 + rng.uniform(-1.5, 0.5)
    wishes = {
        "bid 6 own": hope > 6,
        "bid 6 clubs": hope > 6 and longest == "C",
        "bid 6 turned": pictures >= 7,
        "bid 6 stock": pictures <= 1,
        "bid 7 own": hope > 7,
    }
    return next((move for move in view.legal if wishes.get(move)), "pass")


def _card(view: MatkalippuView, rng: Random) -> Card:
    cards = sorted((CARD_OF[move] for move in view.legal), key=HEIGHT.__getitem__)
    if rng.random() < 0.25 or view.trump is None:
        return rng.choice(cards)
    if not view.trick:
        return cards[-1]
    trumps = SUIT[view.trump]
    _, best = winning(view.trick, trumps)
    winners = [card for card in cards if card & BEATEN_BY[trumps][best]]
    return winners[-1] if winners else cards[0]
