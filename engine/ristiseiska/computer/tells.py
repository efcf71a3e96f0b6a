"""What the way someone has played suggests about their hand.

People open the suits in which they have far cards, sit on cards that only free others, and give away what
is hardest to play. Each such tell has a weight, learnt from self-play.
"""

from collections import Counter
from math import exp

from engine.cards import DECK, Card, Cards, each
from engine.ristiseiska.computer.bluffing import was_caught
from engine.ristiseiska.computer.known_cards import moments
from engine.ristiseiska.computer.opponent_style import CARELESS, USUAL_STYLES, style_odds
from engine.ristiseiska.computer.weights import kind_of, tell_weights
from engine.ristiseiska.layout import layout_of
from engine.ristiseiska.view import RistiseiskaView
from engine.view import Seat

TRUSTED, DOUBTED = 0.03, 0.4
"""Under `honour`, the odds of passing on a card that fits: at first, and once caught."""


def tells(view: RistiseiskaView, seat: Seat) -> dict[Card, list[str]]:
    """For each unseen card, the names of what speaks for or against this seat holding it."""
    layout = layout_of(view.rules.opening)
    unseen = DECK & ~view.table & ~view.hand
    found: dict[Card, list[str]] = {card: [] for card in each(unseen)}
    history = list(moments(view))
    played_later = sum(event.cards for event in view.events if event.kind == "play" and event.seat == seat)
    declined: Counter[Card] = Counter()
    passed_on: Cards = 0
    own_turns = [event.kind for event in view.events if event.seat == seat and event.kind in ("play", "pass")]
    for (kind, actor, cards, other), table, fits in history:
        if actor == seat and kind == "play":
            own_turns.pop(0)
            played_later ^= cards
            first = cards & fits
            choice = "chosen" if played_later & fits else "forced" if own_turns[:1] == ["pass"] else "played"
            how = f"{kind_of(layout, first)} {choice} after {min(declined[first], 2)}"
            for card in each(layout.held_up_by[first] & unseen):
                steps = layout.missing(card, table | cards).bit_count()
                found[card].append(f"{how}, {'next' if steps == 1 else 'near' if steps <= 3 else 'far'}")
            declined.update(each(fits))
        elif actor == seat and kind in ("pass", "stop"):
            if kind == "pass":
                own_turns.pop(0)
                passed_on |= fits
            declined.update(each(fits))
        elif kind == "give" and seat in (actor, other) and not (cards and other == seat):
            given = layout.missing(cards, table).bit_count()
            for card in found:
                steps = layout.missing(card, table).bit_count()
                beyond = layout.held_up_by[card].bit_count()
                if not cards:
                    role = "gave" if actor == seat else "got"
                    found[card].append(f"{role}, {min(steps, 7)} away, {min(beyond, 2)} beyond")
                elif card & layout.held_up_by[cards]:
                    found[card].append("gave me one before it")
                elif card & layout.path_to[cards]:
                    found[card].append(f"gave me one {min(given - steps, 3)} behind it")
                else:
                    farther = max(-2, min(steps - given, 3))
                    found[card].append(f"gave me another, {farther} farther, {min(beyond, 2)} beyond")
    for card in each(view.fits & unseen):
        how = "passed on" if card & passed_on else f"declined {min(declined[card], 4)}"
        found[card].append(f"{kind_of(layout, card)} {how}")
    return found


def likelihoods(view: RistiseiskaView, seat: Seat) -> dict[Card, float]:
    """How well each unseen card would explain the seat's play. Only the ratios between seats matter."""
    weights = tell_weights()
    # Careless play tells nothing.
    heed = min(1.0, (1 - style_odds(view, seat)[CARELESS]) / (1 - USUAL_STYLES[CARELESS]))
    odds = {
        card: exp(heed * max(-6.0, min(sum(weights.get(name, 0.0) for name in names), 6.0)))
        for card, names in tells(view, seat).items()
    }
    if view.asker == seat and "challenge" in view.legal:
        for card in each(view.fits & ~view.hand):
            odds[card] = DOUBTED if was_caught(view, seat) else TRUSTED
    return odds
