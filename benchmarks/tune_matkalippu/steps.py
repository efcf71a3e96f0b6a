"""The card play and the bidding, a step at a time from their stored weights."""

from collections.abc import Mapping
from itertools import islice
from random import Random

from benchmarks.tune_matkalippu.contracts import contracts, longest
from engine.arena import estimate
from engine.matkalippu.computer.bidding import MARGINS, Margins, choose_call
from engine.matkalippu.computer.weights import WEIGHTS
from engine.matkalippu.deal import worth_a_bid
from engine.matkalippu.game import MATKALIPPU as GAME
from engine.matkalippu.round import MatkalippuRound

MARGIN_STEP = 0.1
STEPS = (0.5, 2)
CONVINCING = 1.5
"""A step in the card play is taken when its gain is this many times the 95% margin, because many are tried."""


def tune_cardplay(deals: int, rng: Random) -> dict[str, dict[str, float]]:
    """One pass. A seat tries each weight halved and doubled, on the same deals as with the weight as it is."""
    drawn = islice(contracts(lambda hand: longest(hand) if worth_a_bid(hand) else None, rng), deals)
    trials = [(one, rng.randrange(3)) for one in drawn]

    def chips(weights: Mapping[str, float]) -> list[int]:
        return [one.played(weights, seat).scores[seat] for one, seat in trials]

    best = dict(WEIGHTS["cardplay"])
    before = chips(best)
    for name in list(best):
        for step in STEPS:
            after = chips(tried := best | {name: best[name] * step})
            gain = estimate([new - old for new, old in zip(after, before, strict=True)])
            print(f"{name} at {tried[name]:g}: {gain.mean:+.3f} ± {gain.margin:.3f} chips a deal", flush=True)
            if gain.mean > CONVINCING * gain.margin:
                best, before = tried, after
                break
    return {"cardplay": best}


def tune_bidding(deals: int, rng: Random) -> dict[str, dict[str, float]]:
    """Each margin moves while that gains chips. A call that it changes is played out both ways."""
    rules, calls = GAME.rules(skip_dead_deals=True), []
    for _ in range(deals):
        now = GAME.start(rules, GAME.deal_under(rules, 3, 2, rng))
        while now.seat is not None and not now.setting.trumps:
            calls.append(now)
            now = now.apply(GAME.quick_move(now, rng))

    def made(margins: Margins) -> list[str]:
        return [choose_call(one.setting.auction, one.hands[one.seat], margins) for one in calls]

    def chips(before: MatkalippuRound, call: str) -> int:
        return GAME.play_out(before.apply(call), rng)[0].scores[before.seat]

    best, before = MARGINS, made(MARGINS)
    for name in Margins._fields:
        for step in (MARGIN_STEP, -MARGIN_STEP):
            while True:
                after = made(tried := best._replace(**{name: round(getattr(best, name) + step, 2)}))
                changes = zip(calls, after, before, strict=True)
                gain = estimate(
                    [0 if new == old else chips(one, new) - chips(one, old) for one, new, old in changes]
                )
                print(
                    f"{name} at {getattr(tried, name):g}: {gain.mean:+.4f} ± {gain.margin:.4f} chips a call",
                    flush=True,
                )
                if gain.mean <= gain.margin:
                    break
                best, before = tried, after
            if getattr(best, name) != getattr(MARGINS, name):
                break
    return {"bidding": best._asdict()}
